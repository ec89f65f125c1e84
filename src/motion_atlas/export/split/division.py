"""A division into train and test that no tie crosses."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from motion_atlas.export.split.ties import Ties, groups_of
from motion_atlas.export.spreadsheets import write_csv
from motion_atlas.names import ClipId, natural_order

TEST_SHARE = 0.2

_OF_ALL = 10  # the test part's size weighs as much as so many classes
_TRIES, _GROUPS_TRIED = 100, 10_000  # orders of the groups, and fewer where that would pass so many groups in all


class Split(NamedTuple):
    parts: list[str]  # "train" or "test", for each clip
    groups: list[int]  # from 1; clips of one group belong on one side of any split
    kept_together: list[str]  # kinds of tie
    not_kept_together: list[str]  # those that would have joined all clips into one group

    def write(self, path: Path, ids: Sequence[ClipId]) -> None:
        """As split.csv."""
        write_csv(path, ("id", "split", "group"), zip(ids, self.parts, self.groups, strict=True))

    def describe(self, classes: Sequence[str]) -> dict[str, Any]:
        """The `split` of evaluation.json."""
        counts = Counter(zip(classes, self.parts, strict=True))
        return {
            **{part: self.parts.count(part) for part in ("train", "test")},
            "groups": max(self.groups),
            "kept_together": self.kept_together,
            "not_kept_together": self.not_kept_together,
            "classes": {
                name: {part: counts[name, part] for part in ("train", "test")}
                for name in sorted(set(classes) - {""}, key=natural_order)
            },
        }


def divide(ties: Ties, classes: Sequence[str], seed: int) -> Split:
    """Put about a fifth of the clips, and of each class, into the test part, in whole groups.

    A kind of tie that would leave nothing to divide, as when all clips are by one performer, is given up.

    Args:
        ties: From `find_ties`. The first kind is never given up.
        classes: Each clip's class, or "".
        seed: Chooses among divisions that are equally good.

    Example:
        >>> divide({"performer": ["ann", "ann", "bo"]}, ["walk", "run", "walk"], seed=0).parts
        ['train', 'train', 'test']
    """
    kept, given_up = list(ties)[:1], list[str]()
    for kind in list(ties)[1:]:
        if any(ties[kind]):
            leaves_several = any(groups_of([ties[each] for each in (*kept, kind)]))
            (kept if leaves_several else given_up).append(kind)
    groups = np.unique(groups_of([ties[kind] for kind in kept]), return_inverse=True)[1].tolist()
    tested = _test_groups(groups, classes, seed)
    parts = ["test" if group in tested else "train" for group in groups]
    return Split(parts, [group + 1 for group in groups], kept, given_up)


def _test_groups(groups: list[int], classes: Sequence[str], seed: int) -> set[int]:
    """The best of several tries, each of which takes a group whenever that brings the shares closer to their aim."""
    sizes = Counter(classes)
    contents: dict[int, Counter[str | None]] = defaultdict(Counter)  # None counts all clips
    for group, name in zip(groups, classes, strict=True):
        contents[group].update([None, name] if sizes[name] > 1 else [None])
    totals = Counter([None] * len(groups) + [*classes])

    def added_cost(group: int, taken: Counter[str | None], of_all: float = _OF_ALL) -> float:
        """To the sum of each class's squared miss over its size."""
        return sum(
            (of_all if name is None else 1) * count * ((count + 2 * taken[name]) / totals[name] - 2 * TEST_SHARE)
            for name, count in contents[group].items()
        )

    def attempt(order: list[int], weights: tuple[float, ...]) -> tuple[float, set[int]]:
        cost, chosen, taken = 0.0, set[int](), Counter[str | None]()
        for of_all, group in product(weights, order):
            if group not in chosen and added_cost(group, taken, of_all) < 0:
                cost += added_cost(group, taken)
                chosen.add(group)
                taken.update(contents[group])
        return cost, chosen

    if len(contents) < 2:
        return set()
    random, tries = np.random.default_rng(seed), np.clip(_GROUPS_TRIED // len(contents), 1, _TRIES)
    orders = (random.permutation(len(contents)).tolist() for _ in range(tries))
    # Small groups do better if the classes are served first, and the size of the whole only afterwards.
    attempts = (attempt(order, weights) for order in orders for weights in ((_OF_ALL,), (0, _OF_ALL)))
    _, best = min(attempts, key=lambda each: each[0])
    return best or {min(contents, key=lambda group: added_cost(group, Counter()))}
