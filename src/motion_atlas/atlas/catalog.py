"""`embedding.json`: everything known about a collection, in one document."""

import json
from collections import Counter
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, rounded
from motion_atlas.atlas.audit import audit_collection, collection_issues
from motion_atlas.atlas.finding import LIKELY_PARTNERS, tries_every_pair
from motion_atlas.atlas.labels import NAME_FIELDS, LabelFile, match_labels
from motion_atlas.atlas.maps.sizes import umap_neighbors
from motion_atlas.atlas.method import Method
from motion_atlas.atlas.tree.clustering import ORDERED_UP_TO, describe_tree
from motion_atlas.atlas.tree.replicates import USUAL_REPLICATES
from motion_atlas.clip.metrics import CALIBRATION_FRAME, CENTER_TRACK_FRAMES
from motion_atlas.model.matrix import nearest_table
from motion_atlas.model.model import Model
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import moment_count
from motion_atlas.skeleton import REGIONS, Rig
from motion_atlas.skeleton.matching import joints_by_name

SCHEMA_VERSION = 1
LAYOUTS = ("map", "faithful_map")
Json = dict[str, Any]

_MOST_ISSUES_SHOWN = 20
_CAMERA = {"camera_distance_multiplier": 6.25, "field_of_view_degrees": 35}
_LONG_CLIP = 15  # seconds; shorter clips would only flicker if sped up


def build_catalog(
    *,
    records: list[Json],
    labels: list[LabelFile],
    method: Method,
    model: Model,
    matrix: Floats,
    fits: dict[str, np.ndarray],
    merges: Floats,
    support: Json,
    moments: MomentIndex,
    settings: Json,
    collection: Json,
    remarks: list[str],
) -> Json:
    """`records`, the matrix's rows and the fits' rows are all in one order."""
    ids, settings = [record["id"] for record in records], method.settled(settings)
    verdicts = audit_collection(records, method, settings, fits["same_as"], moments)
    matched, label_issues = match_labels(ids, labels)
    closest, distances = nearest_table(matrix, settings["neighbor_count"])
    movements = [
        {
            "id": record["id"],
            **{field: label.get(field, "") for field in NAME_FIELDS},
            "metadata": {column: cell for column, cell in label.items() if column not in NAME_FIELDS},
            "glb": record["source"],
            "sha256": record["digests"][0],
            "timeseries": record["archive"],
            "timeseries_crc32": record["archive_crc32"],
            "up_axis": method.up_axes[row],
            "animation_name": record["animation_name"],
            "animation_selection": verdict.selection,
            "start_seconds": record["start_seconds"],
            "rest_pose_trimmed": record["rest_pose_trimmed"],
            "quality": verdict.quality,
            "issues": verdict.issues,
            "findings": verdict.findings,
            "embedding": rounded(fits["embedding"][row], 7),
            **{layout: dict(zip("xy", rounded(fits[layout][row]), strict=True)) for layout in LAYOUTS},
            "metrics": record["metrics"],
            "neighbors": [
                {"id": ids[other], "distance": distance}
                for other, distance in zip(closest[row].tolist(), rounded(distances[row]), strict=True)
            ],
            "skeleton": record["skeleton"],
        }
        for row, (record, label, verdict) in enumerate(zip(records, matched, verdicts, strict=True))
    ]
    qualities = Counter(verdict.quality for verdict in verdicts)
    origin = f"{len(ids)} {'synthetic ' * collection['synthetic']}clip{'s' * (len(ids) > 1)}"
    energy = np.array([[each["metrics"]["body_energy"][region] for region in REGIONS] for each in records])
    # The original atlas let a flagged copy stand for its clade.
    trusted = np.array([verdict.quality == "verified" or settings["preset"] == "published" for verdict in verdicts])
    tree = {
        "method": f"{settings['linkage']}-linkage clustering of the DTW distance matrix",
        "optimal_leaf_order": len(ids) <= ORDERED_UP_TO,
        "interpretation": "An internal node is a group of similar motions. It is not a historical ancestor.",
        **describe_tree(merges, matrix, ids, energy, trusted),
    }
    for node, value in zip(tree["nodes"][len(ids) :], support["values"], strict=True):
        node["support"] = value
    return {
        "schema_version": SCHEMA_VERSION,
        "generated_from": origin
        + (f" and the labels in {', '.join(file['name'] for file in labels)}" if labels else ""),
        "collection": collection,
        "up_axis": method.usual_up_axis,
        **_method(settings, model, records[0]),
        "umap_neighbors": umap_neighbors(settings, len(set(fits["same_as"]))),
        "choices": method.reasons,
        "same_motion_distance": float(fits["same_within"]),
        "quality_summary": {quality: qualities[quality] for quality in ("verified", "warning")},
        "collection_issues": remarks + label_issues + collection_issues(verdicts),
        "approximations": _approximations(records, tree, support["replicates"], settings),
        "map_fidelity": json.loads(fits["fidelity"].item()),
        "lineage_tree": {"bootstrap_replicates": support["replicates"], **tree},
        "movements": movements,
        "avatar_framing": _framing(records, settings["playback_speed"]),
    }


def summarize(catalog: Json) -> str:
    """A few lines for the end of a build."""
    quality, issues = catalog["quality_summary"], catalog["collection_issues"]
    lines = [
        f"{catalog['collection']['title']}: {catalog['generated_from']}.",
        " ".join(catalog["choices"]),
        f"{quality['verified']} verified, {quality['warning']} with a warning.",
        *(f"  {issue}" for issue in issues[:_MOST_ISSUES_SHOWN]),
        *["  The rest are in results/logs/describe.log."] * (len(issues) > _MOST_ISSUES_SHOWN),
    ]
    if catalog["approximations"]:
        lines += ["Because the collection is large:", *(f"  {each}" for each in catalog["approximations"])]
    if ("last-fallback", "verified") in {
        (each["animation_selection"], each["quality"]) for each in catalog["movements"]
    }:
        lines.append("To make every animation of a file its own clip, set `split_animations: true`.")
    return "\n".join(lines) + "\n"


def _approximations(records: list[Json], tree: Json, replicates: int, settings: Json) -> list[str]:
    fewer = settings["bootstrap"] is None and replicates < USUAL_REPLICATES
    support = f"Support is from {replicates} trees, not {USUAL_REPLICATES}" if replicates else "No clade has a support"
    is_ordered = tree["optimal_leaf_order"]
    every_pair = tries_every_pair([moment_count(each["metrics"]["duration_seconds"]) for each in records])
    applies = {
        f"Shared phrases are sought only between each clip and its {LIKELY_PARTNERS} nearest.": not every_pair,
        "The branches are not turned to bring similar leaves together. The clades are exact.": not is_ordered,
        f"{support}; set `bootstrap` for more.": fewer,
    }
    return [sentence for sentence in applies if applies[sentence]]


def _method(settings: Json, model: Model, first: Json) -> Json:
    joints, by_name = model.encoder.joints, joints_by_name(Rig.from_json(first["rig"]))
    return {
        "preset": settings["preset"],
        "settings": settings,
        "sample_rate_hz": float(settings["sample_rate"]),
        "phase_frames": settings["phase_frames"],
        "frame_feature_components": len(model.space.directions),
        "raw_frame_feature_dimensions": len(model.space.mean),
        "body_region_weighting": "each channel is divided by the root of its region's joint count",
        "embedding_dimensions": settings["embedding_dimensions"],
        "distance": "banded DTW over the frames that `settings` describe, with a term for duration",
        "embedding_method": "UMAP",
        "map_method": "UMAP",
        "random_seed": settings["seed"],
        "joints": [first["joints"][by_name[name]] for name in joints] if settings["compare"] == "joints" else joints,
        "body_groups": list(REGIONS),
    }


def _framing(records: list[Json], playback_speed: float | None) -> Json:
    def median(field: str) -> float:
        return rounded(np.median([record["skeleton"][field] for record in records]))

    are_long = np.median([record["metrics"]["duration_seconds"] for record in records]) >= _LONG_CLIP

    return {
        "measurement": "distance between the head and hips joints at the calibration frame",
        "calibration_frame_index": CALIBRATION_FRAME,
        "center_measurement": f"centre of the box around all joints, at {CENTER_TRACK_FRAMES} phases",
        **_CAMERA,
        "playback_speed": playback_speed or (3 if are_long else 1),
        "collection_median_head_to_hips": median("head_to_hips_distance"),
        "collection_median_calibration_head_to_hips": median("calibration_head_to_hips_distance"),
    }
