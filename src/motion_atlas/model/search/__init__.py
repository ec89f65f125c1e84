"""Searching inside the motion, in real time and on the common body."""
