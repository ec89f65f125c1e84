"""The real collection, against the original atlas's published outputs."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist, squareform


@pytest.fixture(scope="module")
def published(built_once, cybersubin):
    config = {"clips": cybersubin / "clips", "labels": cybersubin / "59.ts", "preset": "published"}
    return built_once("published", lambda project: project.build(**config))


@pytest.fixture(scope="module")
def original(cybersubin):
    return json.loads((cybersubin / "published" / "embedding.json").read_bytes())


def test_the_matrix_and_the_archives_are_reproduced(published, cybersubin):
    assert_allclose(published.matrix, np.load(cybersubin / "published" / "distance-matrix.npy"), rtol=0, atol=1e-4)
    for path in (cybersubin / "published" / "timeseries").iterdir():
        with np.load(path) as theirs, np.load(published.results / "timeseries" / path.name) as ours:
            for name, array in theirs.items():
                if array.dtype.kind == "f":
                    assert_allclose(ours[name], array, rtol=0, atol=1e-3, strict=True)
                else:
                    assert_array_equal(ours[name], array)


def assert_covers(ours, theirs):
    """Every field of theirs is in ours with the same type, and every number is the same."""
    assert type(ours) is type(theirs)
    if isinstance(theirs, dict):
        for key in theirs.keys() - {"map", "embedding", "issues", "collection_issues", "neighbors"}:
            assert_covers(ours[key], theirs[key])
        assert ours.keys() >= theirs.keys()
    elif isinstance(theirs, list):
        for pair in zip(ours, theirs, strict=True):
            assert_covers(*pair)
    elif not isinstance(theirs, str):
        assert ours == pytest.approx(theirs, abs=2e-3)


def test_every_published_field_and_figure_is_kept(published, original):
    assert_covers(published.embedding, original)
    for ours, theirs in zip(published.embedding["movements"], original["movements"], strict=True):
        for field in ("thai", "english", "pronounce", "animation_name", "animation_selection", "quality"):
            assert ours[field] == theirs[field]
        assert_allclose(*([each["distance"] for each in side["neighbors"]] for side in (ours, theirs)), atol=1e-4)


def test_the_audit(standard):
    movements, log = standard.movements, (standard.results / "logs" / "describe.log").read_text("utf-8")
    assert standard.embedding["quality_summary"] == {"verified": 57, "warning": 2}
    assert [number for number, each in movements.items() if each["quality"] == "warning"] == [20, 32]
    assert [number for number, each in movements.items() if each["issues"]] == [17, 20, 32, 51, 52]
    for finding in (
        "20.glb is byte-identical to 21.glb",
        "32.glb has no animation no32_Tas, so no31_Tas is used",
        "32.glb repeats the motion of 31.glb",
        "51.glb holds 2 animations",
        "no clip for 60 (กินนรรำ / A Kinnorn Dancing)",
    ):
        assert finding in log and finding in standard.first_build.output
        assert any(finding in issue for issue in standard.embedding["collection_issues"])
    for copy, source in ((20, 21), (32, 31)):
        assert all(movements[copy][field] == movements[source][field] for field in ("map", "embedding"))
    assert not {20, 32} & {node["medoid"] for node in standard.embedding["lineage_tree"]["nodes"][59:]}
    assert standard.first_build.jobs["extract"] == 59 and standard.first_build.jobs["dtw"] > 1


def test_standard_leaves_out_the_t_pose(standard, published):
    pairs = list(zip(standard.movements.values(), published.movements.values(), strict=True))
    assert all(ours["rest_pose_trimmed"] and not theirs["rest_pose_trimmed"] for ours, theirs in pairs)
    assert_allclose([ours["start_seconds"] - theirs["start_seconds"] for ours, theirs in pairs], 1 / 24, atol=1e-4)
    assert sum(ours["metrics"]["dominant_group"] != theirs["metrics"]["dominant_group"] for ours, theirs in pairs) == 34


def test_the_floor_lets_a_noisy_copy_find_its_original(published, standard, tmp_path, cybersubin):
    def found(built, **config):
        project = built.copy(tmp_path / built.folder.name)
        project.build("evaluate", clips=cybersubin / "clips", labels=cybersubin / "59.ts", **config)
        return json.loads((project.results / "evaluation.json").read_bytes())["robustness"]["noise"]["found"]

    assert found(published, preset="published") < 59 / 2
    assert found(standard) == 59


def test_the_faithful_map_keeps_the_nearest_neighbour_nearest(standard):
    matrix, scores = standard.matrix + np.diag(np.full(59, np.inf)), {}
    for layout in ("map", "faithful_map"):
        points = [[each[layout]["x"], each[layout]["y"]] for each in standard.movements.values()]
        on_map = squareform(pdist(points)) + np.diag(np.full(59, np.inf))
        kept = (on_map[np.arange(59), matrix.argmin(axis=1)] <= on_map.min(axis=1)).sum()
        fives = (distances.argsort(axis=1, kind="stable")[:, :5] for distances in (matrix, on_map))
        scores[layout] = kept, np.mean([len({*true} & {*seen}) / 5 for true, seen in zip(*fives, strict=True)])
        assert scores[layout] == pytest.approx(tuple(standard.embedding["map_fidelity"][layout].values()), abs=0.01)
    assert scores["faithful_map"][0] >= 45 and scores["faithful_map"][1] >= scores["map"][1]


def test_every_clade_has_its_support_and_tslearn_fills_the_matrix(standard):
    tree = standard.embedding["lineage_tree"]
    support = {frozenset(node["members"]): node["support"] for node in tree["nodes"][59:]}
    assert tree["bootstrap_replicates"] == 100 and support[frozenset([20, 21])] == 1
    assert 10 <= sum(value >= 0.7 for value in support.values()) <= 25
    assert "by tslearn" in (standard.results / "logs" / "dtw" / "0.log").read_text()
