"""From clips to the short, low-dimensional sequences that DTW compares."""
