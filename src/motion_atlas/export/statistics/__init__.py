"""Whether the motion agrees with the columns of the labels."""
