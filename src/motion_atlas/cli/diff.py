"""How two built atlases differ."""

import json
from pathlib import Path
from typing import Any

from motion_atlas.atlas.labels.matching import all_names
from motion_atlas.atlas.stored import Stored
from motion_atlas.errors import abridged
from motion_atlas.export.diff.difference import compare_atlases

_MOST_LISTED = 10  # clips


def diff(first: Path, second: Path, count: int, plot: Path | None, as_json: bool) -> None:
    atlases = Stored(first), Stored(second)
    difference = compare_atlases(*atlases, count)
    if plot:
        from motion_atlas.export.diff.tanglegram import plot_tanglegram  # matplotlib is slow to load

        names = [
            " ".join([str(clip), *(all_names(atlases[0].labels[row], "english") * isinstance(clip, int))[:1]])
            for clip, row in zip(difference.ids, difference.rows[0], strict=True)
        ]
        titles = [f"{side}: {folder.resolve().name}" for side, folder in zip("AB", (first, second), strict=True)]
        plot_tanglegram(difference.trees, names, titles, plot)
    answer = difference.to_json()
    print(json.dumps(answer, ensure_ascii=False) if as_json else "\n".join(_in_words(answer, first, second)))


def _in_words(answer: dict[str, Any], first: Path, second: Path) -> list[str]:
    clips, correlation, neighbors, trees = (answer[key] for key in ("clips", "correlation", "neighbors", "trees"))
    lines = [f"{first} (A) and {second} (B) have {clips} clips in common."]
    lines += [f"Only {side} has {abridged(only)}." for side in "AB" if (only := answer[f"only_in_{side.lower()}"])]
    lines += [f"Their settings differ in {abridged(list(answer['settings']))}."] * bool(answer["settings"])
    sample = f", over a sample of {correlation['clips']} clips" * (correlation["clips"] < clips)
    lines += [
        "",
        "Their distances have no correlation, since those of one atlas are all equal."
        if correlation["pearson"] is None
        else f"Their distances correlate at {correlation['pearson']:.3f} "
        f"(Pearson; by rank, {correlation['spearman']:.3f}){sample}.",
        f"{neighbors['nearest_kept']} of {clips} clips keep their nearest neighbour, "
        f"and {neighbors['share_kept']:.0%} of the nearest {neighbors['count']} stay.",
        f"{trees['clades_shared']} of {trees['clades']} clades are in both trees.",
    ]
    changed = [each for each in neighbors["changed"] if each["lost"]]
    if changed:
        lines += ["", f"The neighbours of {len(changed)} clips changed. These changed most:"]
    for each in changed[:_MOST_LISTED]:
        lines.append(f"  {each['id']} lost {abridged(each['lost'])} and gained {abridged(each['gained'])}.")
    return lines + ["Add --json to list them all."] * (len(changed) > _MOST_LISTED)
