"""A glTF document's cross-references, buffers and accessors, all checked against their bounds."""

from typing import Any

import meshopt
import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.resources import Resources

DRACO = "KHR_draco_mesh_compression"
MAX_UNSTORED_ELEMENTS = 1_000_000  # in an accessor with no data in the file to bound its count

MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")
_MESHOPT_BEST_RATIO = 1100  # the codec spends at least a byte on every 1,024
_COMPONENT_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def dequantize(values: np.ndarray) -> Floats:
    """Normalised integers as the -1 to 1, or 0 to 1, that they stand for."""
    return np.maximum(values / np.iinfo(values.dtype).max, -1.0)


def _unpack(stored: memoryview, packing: dict[str, Any]) -> memoryview:
    count, stride, transform = packing["count"], packing["byteStride"], packing.get("filter", "NONE")
    if not 0 < count * stride <= _MESHOPT_BEST_RATIO * len(stored):
        raise AtlasError("a meshopt-compressed buffer claims more data than it can hold")
    decoded = meshopt.decode_gltf_buffer(
        bytes(stored), count, stride, packing["mode"], None if transform == "NONE" else transform
    )
    return memoryview(decoded.tobytes())


class Document:
    def __init__(self, json: dict[str, Any], binary: memoryview, resources: Resources) -> None:
        self.json = json
        self._binary, self._resources = binary, resources
        self._buffers: dict[int, memoryview] = {}
        self._views: dict[int, memoryview] = {}

    def index(self, kind: str, index: Any) -> int:
        """`index`, if the document has such an entry in its list `kind`."""
        if not isinstance(index, int) or not 0 <= index < len(self.json.get(kind, ())):
            raise AtlasError(f"it refers to {kind}[{index}], which does not exist")
        return index

    def get(self, kind: str, index: Any) -> dict[str, Any]:
        return self.json[kind][self.index(kind, index)]

    def packing(self, view: int) -> dict[str, Any] | None:
        """How meshopt compressed a buffer view, if it did."""
        extensions = self.get("bufferViews", view).get("extensions", {})
        return next((each for name, each in extensions.items() if name in MESHOPT), None)

    def image(self, index: Any) -> bytes:
        """The content of an image, whether the file holds it or links to it."""
        image = self.get("images", index)
        return bytes(self.view(image["bufferView"])) if "bufferView" in image else self._resources.read(image["uri"])

    def view(self, index: int) -> memoryview:
        if index not in self._views:
            view, packed = self.get("bufferViews", index), self.packing(index)
            self._views[index] = _unpack(self._stored(index, packed), packed) if packed else self._stored(index, view)
        return self._views[index]

    def _stored(self, view: int, place: dict[str, Any]) -> memoryview:
        index, start, size = place["buffer"], place.get("byteOffset", 0), place["byteLength"]
        if index not in self._buffers:
            buffer = self.get("buffers", index)
            stored = self._resources.read(buffer["uri"]) if "uri" in buffer else self._binary if index == 0 else b""
            self._buffers[index] = memoryview(stored)
        if min(start, size) < 0 or start + size > len(self._buffers[index]):
            raise AtlasError(f"buffer view {view} reaches past the end of its buffer")
        return self._buffers[index][start : start + size]

    def accessor(self, index: int) -> np.ndarray:
        """An accessor's elements as (count, width), in the type that they are stored in."""
        accessor = self.get("accessors", index)
        count, width = accessor["count"], _WIDTHS[accessor["type"]]
        dtype = np.dtype(_COMPONENT_TYPES[accessor["componentType"]])
        if count < 1:
            raise AtlasError(f"accessor {index} is empty")
        if "bufferView" in accessor:
            values = self._elements(index, accessor, count, width, dtype)
        elif count <= MAX_UNSTORED_ELEMENTS:
            values = np.zeros((count, width), dtype)
        else:
            raise AtlasError(f"accessor {index} claims {count:,} elements, and the file holds none of them")
        if sparse := accessor.get("sparse"):
            index_type = np.dtype(_COMPONENT_TYPES[sparse["indices"]["componentType"]])
            rows = self._elements(index, sparse["indices"], sparse["count"], 1, index_type)[:, 0]
            values = values.copy()
            values[rows] = self._elements(index, sparse["values"], sparse["count"], width, dtype)
        return values

    def floats(self, index: int) -> Floats:
        """An accessor's elements as (count, width) finite numbers."""
        values = self.accessor(index)
        if values.dtype.kind != "f" and self.get("accessors", index).get("normalized"):
            return dequantize(values)
        if not np.isfinite(values).all():
            raise AtlasError(f"accessor {index} holds NaN or infinite values")
        return values.astype(float)

    def _elements(self, accessor: int, place: dict[str, Any], count: int, width: int, dtype: np.dtype) -> np.ndarray:
        data = self.view(place["bufferView"])
        size, offset = width * dtype.itemsize, place.get("byteOffset", 0)
        stride = self.get("bufferViews", place["bufferView"]).get("byteStride") or size
        if offset < 0 or stride < size or offset + (count - 1) * stride + size > len(data):
            raise AtlasError(f"accessor {accessor} reaches past the end of its buffer")
        return np.ndarray((count, width), dtype, data, offset, (stride, dtype.itemsize))
