"""The similarity tree from the distance matrix, and how sure its clades are."""
