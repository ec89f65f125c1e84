"""The figures, measured as a journal would."""

import re
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import ete4
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text
from scipy.spatial.distance import pdist, squareform

from motion_atlas.atlas.fitted import Fitted
from motion_atlas.atlas.labels import match_labels, read_label_files
from motion_atlas.atlas.queries import Queries
from motion_atlas.atlas.tree.clustering import cluster, describe_tree
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import AtlasError
from motion_atlas.export.figures.itol import itol_annotations
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.placement import place
from motion_atlas.export.figures.plots import FIGURES, portrait, write_figures
from motion_atlas.export.figures.pose import pose_at
from motion_atlas.export.figures.silhouette import STATURE, silhouettes
from motion_atlas.export.figures.strips import closest_pair
from motion_atlas.export.figures.tables import leaf_name, newick
from motion_atlas.figure_style import NEUTRAL, figure_style, render
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.phrases import PHRASE
from motion_atlas.settings import DEFAULTS, resolve
from motions import demo_animation

pytestmark = pytest.mark.filterwarnings("error:Glyph")

LONG = "A Hillock That Reaches Only Up to the Shoulder"
OF_THE_COLLECTION = [name for name in FIGURES if name != "pair"]


@pytest.fixture(scope="module")
def fitted():
    """Clip 5 is a copy of clip 1."""
    clips = {number: sample_clip(demo_animation(source)) for number, source in enumerate((1, 2, 3, 7, 1), 1)}
    contents = Fitted(clips, resolve({"dtw_engine": "simd", "bootstrap": 0, "preset": "standard"}))
    contents.labels = [label(row) for row in range(len(clips))]
    contents.coordinates = dict.fromkeys(("map", "faithful_map"), np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0.0)]))
    return contents


def label(row):
    english = LONG if row % 7 == 1 else f"Dance $x$ {row}"
    return {"english": english, "thai": "ผาลาเพียงไหล่", "pronounce": "Pa-la", "style": f"style {row % 20}"}


def collection(fitted, count, ids=None):
    """Made-up distances between any number of clips, which borrow the bodies of a few."""
    random, ids = np.random.default_rng(count), ids or list(range(1, count + 1))
    points = random.random((count, 2))
    matrix = squareform(pdist(points) + 1).astype(np.float32)
    pairs = [(row, other) for row in range(min(count, 30)) for other in range(row + 1, count, 1 + count // 3)]
    phrases = [(row, 0, 30, other, 2, 33, row % 3 == 2, 0.5, 99 - row) for row, other in pairs]
    return SimpleNamespace(
        ids=ids,
        settings=fitted.settings,
        matrix=matrix,
        same_within=1e-3,
        labels=[label(row) for row in range(count)],
        audit=[{"quality": "warning" if row % 10 == 9 else "verified", "findings": []} for row in range(count)],
        coordinates=dict.fromkeys(("map", "faithful_map"), points),
        tree=Tree(ids, cluster(matrix, "average"), random.random(count - 1).tolist()),
        moments=MomentIndex.of(fitted.moments.moments(row % 4) for row in range(count)),
        phrases=np.array(phrases, PHRASE),
        clip=lambda row: fitted.clip(row % 4),
    )


def material(contents, **changes):
    return Material(contents, DEFAULTS | changes, ["y"] * len(contents.ids), "By the dancers.")


def texts_of(figure):
    return [text for text in figure.findobj(Text) if text.get_visible() and text.get_text()]


def drawn(source, name):
    with figure_style():
        figure, caption = FIGURES[name](source)
    return [text.get_text() for text in figure.axes[0].texts], caption


def check_for_print(source, names):
    for name in names:
        with figure_style():
            figure = FIGURES[name](source).figure
            renderer, texts = FigureCanvasAgg(figure).get_renderer(), figure.axes[0].texts
            boxes = np.array([text.get_window_extent(renderer).extents for text in texts]) * 25.4 / figure.dpi
        width, height = figure.get_size_inches() * 25.4
        assert width == pytest.approx(source.settings["figure_width"]) and height <= 230.01, name
        assert min(text.get_fontsize() for text in texts_of(figure)) >= 7, name
        assert (boxes[:, :2] >= 0).all() and (boxes[:, 2:] <= (width, height)).all(), name
        # A text's box has room for accents, which lines of one paragraph share.
        shared = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(boxes[:, None, :2], boxes[:, :2])
        clashes = np.argwhere(np.triu((shared > (0.1, 1)).all(axis=2), 1))
        assert not [(texts[one].get_text(), texts[other].get_text()) for one, other in clashes], name


@pytest.mark.parametrize("width", [85, 180])
def test_every_figure_of_a_few_clips_is_fit_to_print(fitted, width):
    check_for_print(material(fitted, figure_width=width, figure_names="both", figure_title=LONG * 2), FIGURES)


@pytest.mark.parametrize("width", [85, 180])
@pytest.mark.parametrize("count", [1, 60, 3000])
def test_any_number_of_clips_is_fit_to_print(fitted, count, width):
    changes = {"figure_color_by": "Style"} if count > 60 else {"figure_names": "both"}
    names = [name for name in OF_THE_COLLECTION if name != "faithful-map"]
    check_for_print(material(collection(fitted, count), figure_width=width, **changes), names)


def test_a_tree_names_every_clip_while_they_fit_and_else_counts_them(fitted):
    texts, caption = drawn(material(collection(fitted, 60), figure_width=85), "dendrogram")
    assert {text.rstrip("†") for text in texts} >= set(map(str, range(1, 61)))
    assert LONG not in texts and f"2 {LONG};" in caption
    texts, caption = drawn(material(collection(fitted, 200), figure_width=85), "dendrogram")
    names = [text for text in texts if text.startswith(("Dance", "A Hillock"))]
    assert len(names) + sum(int(text) for text in texts if text.startswith("+")) == 200 and "wedge" in caption


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("english", "1 Dance $x$ 0"),
        ("thai", "1 ผาลาเพียงไหล่"),
        ("both", "1 Dance $x$ 0 / ผาลาเพียงไหล่"),
        ("Romanised", "1 Pa-la"),
        ("ids", "1"),
    ],
)
def test_the_names_are_as_set(fitted, kind, name):
    assert str(material(fitted, **resolve({"figure_names": kind})).names[0]) == name


def test_clips_without_labels_go_by_their_ids(fitted):
    contents = collection(fitted, 2, ["take_bow", "take_run"])
    contents.labels = [{}, {"thai": "รำ"}]
    assert list(map(str, material(contents).names)) == ["bow", "รำ"]


def test_a_title_is_drawn_only_if_it_is_set(fitted):
    plain, titled = (drawn(material(fitted, figure_title=title), "heat-map")[0] for title in (None, "Mae Bot"))
    assert titled == ["Mae Bot", *plain]


def test_colours_follow_the_column(fitted):
    contents = collection(fitted, 40)
    palette = material(contents, figure_color_by=" STYLE").palette
    assert palette.colors[0] == palette.colors[20] != palette.colors[1]
    assert palette.legend[-1] == ("Other", NEUTRAL) and len({color for _, color in palette.legend}) == 15
    assert material(contents, label_column="style").palette == palette
    assert material(contents, label_column="style", figure_color_by="clade").palette.column is None
    with pytest.raises(AtlasError, match="`figure_color_by`: the labels have no column 'genre'"):
        material(contents, figure_color_by="genre")


def test_a_flagged_copy_is_not_the_closest_pair_nor_a_shared_phrase(fitted):
    assert closest_pair(material(fitted)) == min(combinations(range(4), 2), key=fitted.matrix.__getitem__)
    assert "5†" not in " ".join(drawn(material(fitted), "phrases")[0])


def test_the_files_and_captions(fitted, tmp_path):
    pictures = [tmp_path / f"1+2.{kind}" for kind in ("pdf", "svg", "png")]
    write_figures(material(fitted, figure_width=85), {"1+2": portrait(0, 1)}, pictures, tmp_path / "captions.txt")
    pdf, captions = pictures[0].read_bytes(), (tmp_path / "captions.txt").read_text("utf-8")
    assert float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1]) == pytest.approx(85 / 25.4 * 72)
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf
    assert Queries(fitted).compare(1, 2).sentence in captions and captions.endswith("By the dancers.\n")
    write_figures(material(fitted, figure_width=85), {"1+2": portrait(0, 1)}, pictures[:1], tmp_path / "captions.txt")
    assert pictures[0].read_bytes() == pdf


def test_a_comparison_can_be_drawn_later_in_thai(fitted):
    figure = replace(Queries(fitted).compare(1, 2), names=("รำ", "2")).plot()
    assert render(figure, "svg") and min(text.get_fontsize() for text in texts_of(figure)) >= 7


def test_a_body_is_the_same_in_any_unit_facing_and_up_axis(fitted):
    clip, turn = fitted.clip(0), np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
    own, other = (
        silhouettes([pose_at(Clip.from_positions(positions, clip.joint_names.tolist(), 12), 1, up)])[0][0]
        for positions, up in ((clip.world_position, "y"), (100 * clip.world_position @ turn, "z"))
    )
    assert (other.width, other.height) == pytest.approx((own.width, own.height), rel=0.02)
    assert 0.85 < own.height / STATURE < 1.3


@settings(max_examples=15)
@given(st.integers(1, 30), st.floats(0, 1))
def test_bodies_on_a_map_never_overlap(count, spread):
    random, area = np.random.default_rng(count), np.array([100.0, 100.0])
    wanted, sizes = 50 + spread * random.uniform(-50, 50, (count, 2)), random.uniform(4, 10, (count, 2))
    centres = place(wanted, sizes, area, wanted, sizes / 3)
    assert (centres >= sizes / 2).all() and (centres <= area - sizes / 2).all()
    for one, other in combinations(range(count), 2):
        assert (np.abs(centres[one] - centres[other]) >= (sizes[one] + sizes[other]) / 2 - 1e-9).any()


def check_newick_and_annotations(fitted, labels):
    contents = collection(fitted, len(labels))
    contents.labels = labels
    movements = [
        {"id": clip, "thai": "", "english": "", "pronounce": "", "metadata": {}} | label
        for clip, label in zip(contents.ids, labels, strict=True)
    ]
    nodes = describe_tree(contents.tree.linkage, contents.matrix, contents.ids, np.ones((len(labels), 6)))["nodes"]
    catalog = {"movements": movements, "lineage_tree": {"nodes": [node | {"support": 0.5} for node in nodes]}}
    leaves = sorted(ete4.Tree(newick(catalog)).leaf_names(), key=lambda name: int(name.split()[0]))
    assert leaves == [" ".join(f"{clip} {label['thai']}".split()) for clip, label in enumerate(labels, 1)]
    files = itol_annotations(material(contents), list(map(leaf_name, movements)))
    rows = {name: [row.split("\t") for row in text.split("\nDATA\n")[1].splitlines()] for name, text in files.items()}
    assert all([row[0] for row in table] == leaves for table in rows.values())
    assert [row[1] for row in rows["itol-colors"]] == material(contents).palette.colors
    return rows


def test_ete_reads_awkward_names_and_the_annotations_match_them(fitted):
    check_newick_and_annotations(
        fitted, [{"thai": name} for name in ("it's (a); b", "x:1,[y]", "tab\tand\nline", "รำ")]
    )


def test_ete_reads_the_cybersubin_names(fitted, cybersubin):
    ids = list(range(1, 1 + len(list((cybersubin / "clips").glob("*.glb")))))
    labels = match_labels(ids, read_label_files([str(cybersubin / "59.ts")], ids, DEFAULTS))[0]
    rows = check_newick_and_annotations(fitted, labels)
    assert rows["itol-names"][0] == ["1 เทพประนม", "1 The Salutation of the Angels"]
