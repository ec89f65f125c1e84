"""glTF 2.0 files, read straight from their JSON and buffers."""

from motion_atlas.readers.gltf.file import GltfFile

__all__ = ["GltfFile"]
