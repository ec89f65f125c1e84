"""Which files in a folder are clips, and what each is called."""

from motion_atlas.atlas.collection.discovery import ClipFile, Found, find_clips, linkable_folder, match_key, name_in

__all__ = ["ClipFile", "Found", "find_clips", "linkable_folder", "match_key", "name_in"]
