"""Clips for training and clips for testing, with nothing in common."""
