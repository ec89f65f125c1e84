"""The maths of moving skeletons, in no particular file format. Readers produce it, and clips are sampled from it."""
