"""A place on a finished map for a take that was not in the collection."""

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.model.matrix import nearest

_CONSULTED = 5  # neighbours
_AROUND = 32  # points on the map that could be closer to the guest than its nearest clip is
_TURNS = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_REACHES = (0.2, 0.3, 0.45, 0.6, 0.8, 1.0)  # of the room around the nearest clip


def place_guest(distances_to_collection: Floats, points: Floats) -> tuple[float, float]:
    """Where a new take stands: beside its nearest clip, on the side of its next nearest. No point is moved.

    A mean of the neighbours' places would often fall among strangers. A copy of a clip gets that clip's place.

    Parameters:
        distances_to_collection: (clip,), from the take to each clip.
        points: (clip, 2), either map, within the unit square.

    Example:
        >>> x, y = place_guest(model.distances(model.features(clip), features)[0], points)
    """
    distances, points = np.asarray(distances_to_collection, float), np.asarray(points, float)
    hosts = nearest(distances, -1, _CONSULTED)
    host, gaps = points[hosts[0]], length(points - points[hosts[0]])
    apart = np.flatnonzero(gaps > 0)
    around = apart[nearest(gaps[apart], -1, _AROUND)] if len(apart) else apart
    room = gaps[around[:3]].mean() if len(around) else 0.5
    # A take that is far closer to one clip than to the others stands that much closer to it.
    likeness = min(2 * distances[hosts[0]] / (distances[hosts[-1]] or 1), 1)
    steps = np.multiply.outer(_REACHES, np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])).reshape(-1, 2)
    places = (host + likeness * room * steps).clip(0, 1)

    to_hosts, to_others = (length(places[:, None] - points[rows]) for rows in (hosts, around))
    is_misleading = to_others.min(axis=1, initial=np.inf) < to_hosts[:, 0]
    is_hidden = to_hosts[:, 0] < 1e-9  # by an edge of the map
    x, y = places[np.lexsort((np.log(to_hosts + room).sum(axis=1), is_hidden, is_misleading))[0]].tolist()
    return x, y
