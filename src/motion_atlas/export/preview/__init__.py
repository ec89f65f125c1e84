"""Light copies of the motion and the avatars, so that a page can play every dancer at once."""
