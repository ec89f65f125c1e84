"""How well a measure of similarity works: against labels, under distortion, and as a map and a tree."""
