"""The phrases that clips share: an arc for each pair of clips, and the strongest phrases as bodies."""

import string
from itertools import count

import numpy as np

from motion_atlas.atlas.finding import without_copies
from motion_atlas.export.figures.lettering import LINE, shortened, width_of
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.sheet import Drawing, Sheet
from motion_atlas.export.figures.silhouette import Silhouette, silhouettes
from motion_atlas.export.figures.strips import PAIR_COLORS, draw_row, in_file
from motion_atlas.figure_style import INK, NEUTRAL
from motion_atlas.model.key_poses import key_poses, matching_poses
from motion_atlas.model.search.moments import RATE, mirror_image

_MOST_ARCS = 400
_CARD_WIDTH, _GUTTER = 80.0, 7.0
_POSES, _STATURE = 5, 15.0
_CARD_HEIGHT = 2 * (LINE + 1.5 + 1.2 * _STATURE) + 4  # at most
_MOST_ROWS = 3


def shared_phrases(material: Material) -> Drawing:
    sheet, originals = material.sheet(), np.array(material.queries.originals)
    phrases = without_copies(material.contents.phrases, originals.tolist())
    phrases = phrases[originals[phrases["row"]] != originals[phrases["other_row"]]]
    if not len(phrases):
        sheet.text(sheet.left, sheet.top + LINE / 2, "No two clips share a phrase.")
        return sheet.finish(sheet.top + LINE, "No two clips share a phrase, leaving flagged copies aside.")

    sheet.legend(material.palette.heading, material.palette.legend)
    firsts = np.unique(phrases["row"].astype(np.int64) * material.count + phrases["other_row"], return_index=True)[1]
    links = phrases[np.sort(firsts)[:_MOST_ARCS]]
    columns, rise = max(int(sheet.inner / _CARD_WIDTH), 1), 0.16 * sheet.inner + 6
    rows = np.clip((sheet.bottom - sheet.top - 1.6 * rise - 4 * LINE) // _CARD_HEIGHT, 1, _MOST_ROWS)
    shown = _examples(links, min(columns * int(rows), len(string.ascii_lowercase)))
    bottom = _draw_arcs(material, sheet, links, shown, rise)

    cards = [_bodies(material, links[link]) for link in shown]
    width = (sheet.inner - _GUTTER * (columns - 1)) / columns
    stature = min(in_file(shapes, 0, width, _STATURE)[1] for shapes in cards)
    for start in range(0, len(cards), columns):
        tops = [bottom + 4] * columns
        for side in range(2):
            floors = []
            for column, shapes in enumerate(cards[start : start + columns]):
                left, letter = sheet.left + column * (width + _GUTTER), string.ascii_lowercase[start + column]
                _heading(material, sheet, links[shown[start + column]], side, letter, (left, tops[column], width))
                places = in_file(shapes, left, width, stature)[0]
                floors.append(
                    draw_row(sheet, shapes[side], places, tops[column] + LINE + 1, stature, PAIR_COLORS[side])
                )
            bottom = max(floors)
            tops = [bottom + 1] * columns
    return sheet.finish(
        bottom,
        "Shared phrases, which are stretches of movement that two clips have in common.",
        f"Phrases found: {len(phrases)}. Pairs of clips that share one: {len(firsts)}.",
        "The clips stand along the line in the order of their ids, and an arc joins each such pair.",
        f"Only the strongest {len(links)} arcs are drawn." * (len(links) < len(firsts)),
        "Darker arcs are stronger phrases.",
        "An arc below the line joins a phrase to its mirror image." * bool(links["mirrored"].any()),
        "The lettered arcs are the strongest with no clip in common.",
        "Each is shown by key poses of the first clip, above the closest poses of the second.",
        "Flagged copies, and phrases that a clip only repeats, are left out.",
        material.palette.sentence("The line's colours"),
        material.doubt([*links[shown]["row"], *links[shown]["other_row"]]),
    )


def _examples(links: np.ndarray, most: int) -> list[int]:
    chosen, seen = list[int](), set[int]()
    for place, pair in enumerate(links[["row", "other_row"]].tolist()):
        if len(chosen) < most and seen.isdisjoint(pair):
            chosen.append(place)
            seen.update(pair)
    return chosen


def _draw_arcs(material: Material, sheet: Sheet, links: np.ndarray, shown: list[int], rise: float) -> float:
    """Returns where the diagram ends."""
    pitch = sheet.inner / material.count
    places = sheet.left + (np.arange(material.count) + 0.5) * pitch
    starts, ends, is_below = places[links["row"]], places[links["other_row"]], links["mirrored"]
    heights = (np.abs(ends - starts) / np.abs(ends - starts).max()) ** 0.6 * rise * np.where(is_below, 0.6, 1)
    top = sheet.top + heights[~is_below].max(initial=0) + LINE
    edges = sheet.left + np.arange(material.count + 1) * pitch
    gap = 0.15 * (pitch > 1)
    sheet.boxes(
        [(edges[row] + gap, top, edges[row + 1] - gap, top + 1.6) for row in range(material.count)],
        material.palette.colors,
        antialiased=bool(gap),
    )

    numbers, foot = [name.number for name in material.names], top + 1.6
    if all(numbers):
        needed = (max(map(width_of, numbers)) + 1) / pitch
        step = next(digit * 10**power for power in count() for digit in (1, 2, 5) if digit * 10**power >= needed)
        for x, number in zip(places[step - 1 :: step], numbers[step - 1 :: step], strict=True):
            if abs(sheet.within(x, number) - x) < 0.5:
                sheet.text(sheet.within(x, number), foot + 0.6 * LINE, number, "center", NEUTRAL)
        foot += 1.15 * LINE

    turn, levels, lifts = np.linspace(0, np.pi, 41), np.where(is_below, foot, top), np.where(is_below, 1, -1) * heights
    x = (starts + ends)[:, None] / 2 + np.outer((ends - starts) / 2, np.cos(turn))
    arcs = np.stack([x, levels[:, None] + np.outer(lifts, np.sin(turn))], axis=2)
    weights = (links["strength"] / links["strength"].max()) ** 0.8
    sheet.lines(
        arcs[::-1],
        [str(round(0.88 - 0.45 * weight, 2)) for weight in weights[::-1].tolist()],
        0.3 + 0.3 * weights[::-1],
    )
    sheet.lines(arcs[shown], INK, 0.9)
    taken: list[np.ndarray] = []
    for letter, link in zip(string.ascii_lowercase, shown, strict=False):
        spot = arcs[link, len(turn) // 2] + (0, np.sign(lifts[link]) * 1.7)
        while any((np.abs(spot - other) < (1.9, LINE)).all() for other in taken):
            spot[0] += 0.5 if places.mean() > x[link].mean() else -0.5
        taken.append(spot)
        sheet.dots([(sheet.within(spot[0], letter), spot[1])], "white", 2.6, zorder=4)
        sheet.text(sheet.within(spot[0], letter), spot[1], letter, "center")
    return foot + heights[is_below].max(initial=-LINE) + LINE


def _bodies(material: Material, phrase: np.void) -> list[list[Silhouette]]:
    own, other = (np.array([phrase[f"{side}first"], phrase[f"{side}last"]]) / RATE for side in ("", "other_"))
    row, other_row = int(phrase["row"]), int(phrase["other_row"])
    moments, other_moments = map(material.contents.moments.moments, (row, other_row))
    times = key_poses(moments, _POSES, *own)
    poses = (mirror_image(moments) if phrase["mirrored"] else moments)[:, [round(time * RATE) for time in times]]
    other_times = matching_poses(poses, other_moments, np.interp(times, own, other), *other)
    return silhouettes(material.poses(row, times), material.poses(other_row, other_times))


def _heading(material: Material, sheet: Sheet, phrase: np.void, side: int, letter: str, box: tuple[float, ...]) -> None:
    (left, top, width), prefix = box, "other_" * side
    span = f"{phrase[f'{prefix}first'] / RATE:.1f}\N{EN DASH}{phrase[f'{prefix}last'] / RATE:.1f} s"
    span = "mirrored, " * bool(side and phrase["mirrored"]) + span
    name = shortened(str(material.names[phrase[f"{prefix}row"]]), width - width_of(span) - 6)
    if not side:
        sheet.lines([[(left, top - 1), (left + width, top - 1)]], NEUTRAL, 0.3)
        sheet.text(left, top + LINE / 2, letter, size=9)
    sheet.text(left + 4, top + LINE / 2, name)
    sheet.text(left + width, top + LINE / 2, span, "right", NEUTRAL)
