"""Rotation maths. Quaternions are xyzw on the last axis; matrices act on column vectors."""

import numpy as np

from motion_atlas.arrays import Floats, dot, length, planar, unit

IDENTITY = (0.0, 0.0, 0.0, 1.0)


def to_matrix(quaternions: Floats, out: Floats | None = None) -> Floats:
    """Unit quaternions (..., 4) as rotation matrices (..., 3, 3)."""
    if out is None:
        out = planar((*quaternions.shape[:-1], 3, 3), quaternions.dtype)
    *vector, w = np.multiply(np.moveaxis(quaternions, -1, 0), 2**0.5, order="C")
    for i, j, k in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        np.subtract(1, vector[j] ** 2 + vector[k] ** 2, out=out[..., i, i])
        symmetric, skew = vector[i] * vector[j], vector[k] * w
        np.subtract(symmetric, skew, out=out[..., i, j])
        np.add(symmetric, skew, out=out[..., j, i])
    return out


def from_matrix(matrices: Floats) -> Floats:
    """Rotation matrices (..., 3, 3) as unit quaternions (..., 4) with w >= 0."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = np.moveaxis(matrices, (-2, -1), (0, 1))
    # Row i is the quaternion times 4 times its own component i; the largest is the best conditioned.
    scaled = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    best = np.einsum("ii...->i...", scaled).argmax(axis=0)
    quaternions = unit(np.moveaxis(np.take_along_axis(scaled, best[None, None], axis=0)[0], 0, -1))
    return np.where(quaternions[..., 3:] < 0, -quaternions, quaternions)


def to_6d(quaternions: Floats) -> Floats:
    """The first column of each rotation matrix, then the second: (..., 6)."""
    x, y, z, w = np.multiply(np.moveaxis(quaternions, -1, 0), 2**0.5, order="C")
    xy, zw, zz = x * y, z * w, z * z
    return np.stack([1 - (y * y + zz), xy + zw, x * z - y * w, xy - zw, 1 - (zz + x * x), y * z + x * w], axis=-1)


def from_rotation_vector(vectors: Floats) -> Floats:
    """Axis times angle in radians (..., 3) as quaternions (..., 4)."""
    half = length(vectors)[..., None] / 2
    return np.concatenate([vectors * np.sinc(half / np.pi) / 2, np.cos(half)], axis=-1)


def angle_between(a: Floats, b: Floats) -> Floats:
    """The angle in radians, 0 to pi, that turns one unit quaternion into the other."""
    # From the chord: the arccosine of the dot product loses half its digits near zero.
    chord = length(a - b * np.copysign(1.0, dot(a, b))[..., None])
    return 4 * np.arcsin(chord / 2)


def slerp(a: Floats, b: Floats, fraction: Floats) -> Floats:
    """Turn `fraction` (...) of the shorter way from unit quaternions `a` to `b` (..., 4)."""
    cosine = dot(a, b)
    arc = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1.0)), 1e-9)
    sine = np.sin(arc)
    blend = a * (np.sin((1 - fraction) * arc) / sine)[..., None]
    blend += b * np.copysign(np.sin(fraction * arc) / sine, cosine)[..., None]
    return blend


def unwrap(quaternions: Floats) -> Floats:
    """Choose between q and -q so that neighbours along the first axis share a hemisphere."""
    flips = np.logical_xor.accumulate(dot(quaternions[1:], quaternions[:-1]) < 0)
    unwrapped = quaternions.copy()
    unwrapped[1:][flips] *= -1
    return unwrapped


def multiply(a: Floats, b: Floats) -> Floats:
    """The rotation `b` followed by `a`."""
    ax, ay, az, aw = np.moveaxis(a, -1, 0)
    bx, by, bz, bw = np.moveaxis(b, -1, 0)
    x = aw * bx + ax * bw + ay * bz - az * by
    y = aw * by - ax * bz + ay * bw + az * bx
    z = aw * bz + ax * by - ay * bx + az * bw
    return np.stack([x, y, z, aw * bw - ax * bx - ay * by - az * bz], axis=-1)


def from_euler(angles: Floats, order: str) -> Floats:
    """Radians (..., axis) about the axes in `order`, such as "zxy", each carried along by those before it."""
    halves = np.moveaxis(angles, -1, 0) * 0.5
    sines, cosines = np.sin(halves), np.cos(halves)
    parts = [np.zeros_like(sines[0])] * 3 + [cosines[0]]
    parts["xyz".index(order[0])] = sines[0]
    # A turn about one axis has two zeros, which halves the work of `multiply`.
    for axis, sine, cosine in zip(order[1:], sines[1:], cosines[1:], strict=True):
        i = "xyz".index(axis)
        for a, b in ((i, 3), ((i + 1) % 3, (i + 2) % 3)):
            parts[a], parts[b] = parts[a] * cosine + parts[b] * sine, parts[b] * cosine - parts[a] * sine
    return np.stack(parts, axis=-1)
