"""Room on a map for boxes that may not overlap, each as near its own point as can be."""

import numpy as np

from motion_atlas.arrays import Floats

_ROUNDS = 420
_PULL = 0.12  # back towards where a box is wanted, at first
_SLACK = 0.15
_SPOTS, _NEAR_SPOTS, _MOST_DOTS = 8000, 600, 600  # that are looked at


def place(wanted: Floats, sizes: Floats, area: Floats, dots: Floats, texts: Floats) -> Floats | None:
    """The centres (box, xy) of boxes of `sizes` (box, xy) in an area that starts at the origin, or None if too full.

    Boxes that overlap push each other apart the shorter way, against a pull back that fades. Until it has, they
    also step off each other's `dots` (box, xy). So do the `texts` at their feet, of sizes (box, xy), for longer.
    """
    if (sizes > area).any():
        return None
    halves, reach = sizes / 2, (sizes[:, None] + sizes) / 2 + _SLACK
    from_dots = np.repeat(halves[:, None], len(sizes), axis=1) * (0.7, 1) + 0.6
    reach[np.diag_indices(len(sizes))] = from_dots[np.diag_indices(len(sizes))] = 0
    centres = wanted + np.random.default_rng(0).normal(0, 0.01, wanted.shape)  # so that copies part
    to_texts = (halves - texts / 2) * (0, 1)
    for pull in np.linspace(_PULL, -2 * _PULL, _ROUNDS):
        centres = (centres + max(pull, 0) * (wanted - centres)).clip(halves, area - halves)
        pushes, deepest = _pushes(centres[:, None] - centres, reach)
        steps, covered = _pushes((centres + to_texts)[:, None] - dots, texts[:, None] / 2 + 0.5)
        if pull <= 0 and deepest <= _SLACK and (covered <= _SLACK or pull < -_PULL):
            return centres
        centres += pushes + steps * (pull >= -_PULL)
        if pull > 0:
            centres += _pushes(centres[:, None] - dots, from_dots)[0]
    return None


def _pushes(offsets: Floats, reach: Floats) -> tuple[Floats, float]:
    """Both are (box, obstacle, xy). Returns each box's step, and the deepest overlap."""
    overlaps, steps = reach - np.abs(offsets), np.zeros((len(offsets), 2))
    depths = np.minimum(overlaps[..., 0], overlaps[..., 1])
    boxes, others = np.nonzero(depths > 0)
    ways = overlaps[boxes, others].argmin(axis=1)
    np.add.at(steps, (boxes, ways), 0.55 * depths[boxes, others] * np.sign(offsets[boxes, others, ways]))
    return steps, float(depths.max())


def clear_spots(wanted: Floats, sizes: Floats, area: Floats, dots: Floats) -> Floats:
    """The same for a few boxes among many `dots` (dot, xy): each in turn takes a near spot that hides few of them."""
    step = np.sqrt(area.prod() / _SPOTS)
    spots = np.argwhere(np.ones((area / step).astype(int))) * step
    dots, centres = dots[:: 1 + len(dots) // _MOST_DOTS], np.zeros_like(wanted)
    for box, half in enumerate(sizes / 2):
        taken = (np.abs(spots[:, None] - centres[:box]) < half + sizes[:box] / 2).all(axis=2).any(axis=1)
        free = spots[~taken & (spots >= half).all(axis=1) & (spots <= area - half).all(axis=1)]
        distances = np.hypot(*(free - wanted[box]).T)
        near = np.argsort(distances, kind="stable")[:_NEAR_SPOTS]
        hidden = (np.abs(free[near, None] - dots) < half).all(axis=2).sum(axis=1)
        centres[box] = free[near[(distances[near] + 2 * half[1] * np.sqrt(hidden)).argmin()]]
    return centres
