"""The binary chunk of the copy. Values are copied one accessor at a time, so their neighbours stay behind."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import meshopt
import numpy as np

from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.publish.output import Json, Output, filled, pick

MAX_COPIED_BYTES = 1_000_000_000  # a small file can refer to the same bytes over and over
VERTICES, INDICES = 34962, 34963  # the targets of a buffer view

_MESHOPT = "EXT_meshopt_compression"
_UNSIGNED_INT = 5125


class _Layout(NamedTuple):
    """What arrays must have in common to share a buffer view."""

    row_size: int
    target: int | None
    meshopt_mode: str | None


class Storage:
    def __init__(self, document: Document, output: Output) -> None:
        self._document, self._output = document, output
        self._binary = bytearray()
        self._pools: dict[_Layout, tuple[int, bytearray]] = {}

    def accessor(self, index: int, target: int | None = None) -> int:
        """Copy an accessor, and return its index in the copy."""
        return self._output.once("accessors", (index, target), lambda: self._copy_accessor(index, target))

    def draco(self, view: int) -> int:
        """Copy a Draco stream, which ends where any other data in its buffer view starts."""
        return self.blob(self._document.view(view)[: min(self._accessor_starts[view], default=None)])

    def blob(self, content: bytes | memoryview) -> int:
        """Store bytes in a buffer view of their own, and return its index."""
        return self._output.add("bufferViews", self._append(content))

    def finish(self) -> bytes:
        """Describe the buffers in the JSON, and return the binary chunk."""
        unpacked_size = 0
        for (row_size, target, mode), (index, content) in self._pools.items():
            view = self._output.json["bufferViews"][index]
            view |= filled(target=target, byteStride=target == VERTICES and row_size)
            if mode:
                rows = np.frombuffer(content, np.uint8).reshape(-1, row_size)
                values = rows if mode == "ATTRIBUTES" else rows.view(f"<u{row_size}")
                packing = self._append(meshopt.encode_gltf_buffer(values, mode))
                packing |= {"mode": mode, "byteStride": row_size, "count": len(rows)}
                view |= {"buffer": 1, "byteOffset": unpacked_size, "byteLength": len(content)}
                view["extensions"] = {_MESHOPT: packing}
                unpacked_size += len(content) + -len(content) % 4
            else:
                view |= self._append(content)
        if self._binary:
            self._output.add("buffers", {"byteLength": len(self._binary)})
        if unpacked_size:
            self._output.add("buffers", {"byteLength": unpacked_size, "extensions": {_MESHOPT: {"fallback": True}}})
            self._output.declare(_MESHOPT, required=True)
        return bytes(self._binary)

    def _copy_accessor(self, index: int, target: int | None) -> Json:
        source = self._document.get("accessors", index)
        copy = pick(source, "componentType", "type", "count", "normalized", "min", "max")
        if "bufferView" in source:  # sparse values are merged in, since those that they replace are not ours
            packing = self._document.packing(source["bufferView"])
            copy |= self._store(self._document.accessor(index), target, packing["mode"] if packing else None)
        elif "sparse" in source:  # a morph target, mostly zeros
            values = self._document.accessor(index)
            if len(rows := np.flatnonzero(values.any(axis=1)).astype("<u4")):
                indices = self._store(rows[:, None]) | {"componentType": _UNSIGNED_INT}
                copy["sparse"] = {"count": len(rows), "indices": indices, "values": self._store(values[rows])}
        return copy

    def _store(self, values: np.ndarray, target: int | None = None, meshopt_mode: str | None = None) -> Json:
        rows = np.ascontiguousarray(values).view(np.uint8)
        if target == VERTICES:  # each must start on a multiple of four bytes
            rows = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4)))
        if meshopt_mode == "ATTRIBUTES" and rows.shape[1] % 4:
            meshopt_mode = None
        layout = _Layout(rows.shape[1], target, meshopt_mode)
        if layout not in self._pools:
            self._pools[layout] = self._output.add("bufferViews", {}), bytearray()
        view, content = self._pools[layout]
        place = {"bufferView": view, "byteOffset": len(content)}
        content += rows.tobytes()
        self._check_size()
        return place

    def _append(self, content: bytes | bytearray | memoryview) -> Json:
        place = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(content)}
        self._binary += content
        self._binary += bytes(-len(content) % 4)
        self._check_size()
        return place

    def _check_size(self) -> None:
        if len(self._binary) + sum(len(content) for _, content in self._pools.values()) > MAX_COPIED_BYTES:
            raise AtlasError(
                f"its copy for the site is over {MAX_COPIED_BYTES:,} bytes; set publish_originals to false"
            )

    @cached_property
    def _accessor_starts(self) -> dict[int, list[int]]:
        starts = defaultdict(list)
        for accessor in self._document.json["accessors"]:
            for place in (accessor, *pick(accessor.get("sparse", {}), "indices", "values").values()):
                starts[place.get("bufferView")].append(place.get("byteOffset", 0))
        return starts
