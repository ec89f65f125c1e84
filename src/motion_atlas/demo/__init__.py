"""A synthetic collection, for a first build and for tests."""

from motion_atlas.demo.collection import DemoClip, demo_clips

__all__ = ["DemoClip", "demo_clips"]
