"""The copy of a glTF file that a site publishes. It is written afresh, so what is not listed here stays private."""

from motion_atlas.readers.gltf.publish.scene import published_copy

__all__ = ["published_copy"]
