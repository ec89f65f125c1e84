"""A glTF document's cross-references, buffers and accessors, all checked against their bounds."""

from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError

MAX_UNSTORED_ELEMENTS = 1_000_000  # in an accessor with no data in the file to bound its count

_COMPONENT_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def dequantize(values: np.ndarray) -> Floats:
    """Normalised integers as the -1 to 1, or 0 to 1, that they stand for."""
    return np.maximum(values / np.iinfo(values.dtype).max, -1.0)


class Document:
    def __init__(self, json: dict[str, Any], binary: memoryview) -> None:
        self.json = json
        self._binary = binary

    def index(self, kind: str, index: Any) -> int:
        """`index`, if the document has such an entry in its list `kind`."""
        if not isinstance(index, int) or not 0 <= index < len(self.json.get(kind, ())):
            raise AtlasError(f"it refers to {kind}[{index}], which does not exist")
        return index

    def get(self, kind: str, index: Any) -> dict[str, Any]:
        return self.json[kind][self.index(kind, index)]

    def view(self, index: int) -> memoryview:
        view = self.get("bufferViews", index)
        if any("meshopt" in name for name in view.get("extensions", {})):
            raise AtlasError("it uses meshopt compression; export it with Draco or with no compression")
        if view["buffer"] != 0 or "uri" in self.get("buffers", 0):
            raise AtlasError("its data is in another file; export it as one self-contained GLB")
        start, size = view.get("byteOffset", 0), view["byteLength"]
        if min(start, size) < 0 or start + size > len(self._binary):
            raise AtlasError(f"buffer view {index} reaches past the end of its buffer")
        return self._binary[start : start + size]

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
