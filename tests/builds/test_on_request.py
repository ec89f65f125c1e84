"""`evaluate`, `figures`, the report and the record of a build."""

import hashlib
import json
import zipfile

import dendropy
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from PIL import Image

from project import Project

NAMES = {1: "รำ (it's; a, test)", 2: "=cmd|$\\frac$", 3: "<b>Three</b>", 7: "Seven", 8: "Eight", 9: "Nine"}
PORTRAITS = ("results/figures/poses/9.pdf", "results/figures/pairs/01+7.png")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("on_request"))
    project.add_clips(*NAMES)
    classes = ["<script>", "น้ำ", "c"] * 2
    table = pd.DataFrame({"id": NAMES.keys(), "thai": NAMES.values(), "Label": classes, "performer": list("aaabbb")})
    table.to_csv(project.folder / "data" / "labels.csv", index=False)
    project.output = project.build("all", "evaluate", "figures", *PORTRAITS).output
    return project


def test_the_evaluation(built):
    scores = json.loads((built.results / "evaluation.json").read_bytes())
    assert scores["labels"]["confusion"] == [[2, 0, 0], [0, 2, 0], [0, 0, 2]]
    assert all(scores["robustness"][kind]["found"] == 6 for kind in ("tempo", "shift", "noise"))
    assert scores["tree"]["cophenetic_correlation"] > 0.9 and scores["maps"]["faithful"]["nearest_kept"] == 6
    assert {each["column"]: each["test"] for each in scores["agreement"]["columns"]} == dict.fromkeys(
        ("label", "performer"), "permanova"
    )
    parts = pd.read_csv(built.results / "split.csv").split
    assert parts[:3].nunique() == parts[3:].nunique() == 1 and set(parts) == {"train", "test"}
    page = (built.results / "evaluation.html").read_text("utf-8")
    assert page.count("<img") == 3 and "<script" not in page and "100.0%" in page


def test_the_newick_tree_reads_back(built):
    tree = dendropy.Tree.get(path=built.results / "tables" / "tree.nwk", schema="newick", preserve_underscores=True)
    assert {taxon.label for taxon in tree.taxon_namespace} == {f"{number} {name}" for number, name in NAMES.items()}
    ours = {frozenset(node["members"]): node for node in built.embedding["lineage_tree"]["nodes"]}
    for node in tree.internal_nodes(exclude_seed_node=True):
        twin = ours[frozenset(int(leaf.taxon.label.split()[0]) for leaf in node.leaf_nodes())]
        assert (float(node.label), node.distance_from_tip()) == pytest.approx((twin["support"], twin["height"]))


def test_the_tables_and_figures(built):
    tables = {path.stem: pd.read_csv(path) for path in (built.results / "tables").glob("*.csv")}
    assert_allclose(tables["distances"].set_index("clip"), built.matrix, rtol=1e-6)
    assert tables["metrics"].thai[1] == "'" + NAMES[2] and len(tables["neighbors"]) == 30
    assert tables["embeddings"].embedding_16.tolist() == [each["embedding"][15] for each in built.movements.values()]
    assert len(built.snapshot("results/figures")) == 7 * 3 + 1 + 2 * 4 and "Glyph" not in built.output
    assert Image.open(built.results / "figures" / "dendrogram.png").width > 2000
    assert (built.results / "figures" / "poses" / "9.txt").read_text("utf-8").startswith("9\nKey poses of 9 Nine.")


def test_the_figures_settings_redraw_them_and_redo_no_analysis(built):
    planned = built.planned(figure_width=85, figure_names="ids", figure_color_by="performer", figure_title="A title")
    assert planned.keys() - {"provenance"} == {"plots", "portrait", "tables"}
    assert "no two clips 1+4" in built.fail("results/figures/pairs/1+4.pdf").output


def test_the_report_includes_them(built):
    built.build("--report", "report.zip")
    names = {name.rpartition("/")[2] for name in zipfile.ZipFile(built.folder / "report.zip").namelist()}
    assert {"dendrogram.svg", "tree.nwk", "evaluation.html", "provenance.json"} <= names
    assert b"UMAP" in zipfile.ZipFile(built.folder / "report.zip").read("report/report.html")


def test_the_build_is_on_record(built):
    record = json.loads((built.results / "provenance.json").read_bytes())
    assert built.embedding["collection"]["title"] == "Motion Atlas"
    assert record["settings"]["deviation_floor"] == 0.01 and record["versions"]["pandas"] == pd.__version__
    digest = hashlib.sha256((built.clips / "1.glb").read_bytes()).hexdigest()
    assert record["sha256"]["clips"]["data/clips/1.glb"] == [digest]


def test_they_are_kept_up_to_date_with_other_settings(built):
    (built.clips / "9.glb").unlink()
    built.build(mirror_invariant=True, bootstrap=0, dtw_engine="simd")
    assert "Nine" not in (built.results / "tables" / "tree.nwk").read_text("utf-8")
    assert not list(built.results.glob("*/poses/*"))
    assert "mirror_invariant true" in (built.results / "figures" / "pairs" / "01+7.txt").read_text("utf-8")
    assert json.loads((built.results / "evaluation.json").read_bytes())["robustness"]["mirror"]["found"] == 5
    assert built.embedding["lineage_tree"]["nodes"][-1]["support"] is None
    assert (
        "no column 'genre'"
        in built.fail(mirror_invariant=True, bootstrap=0, dtw_engine="simd", label_column="genre").last_line
    )


def test_two_clips_are_enough_for_every_target(project):
    project.add_clips(1, 2)
    project.build("all", "evaluate", "figures", "tensors", preset="dynamic")
    assert len(project.snapshot("results/figures", "results/tables", "results/tensors.npz")) == 32
