"""What is learned from a collection, and the distances that follow from it."""
