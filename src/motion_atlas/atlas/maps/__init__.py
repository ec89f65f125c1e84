"""Coordinates from the distance matrix: the UMAP fits, and the faithful map."""
