"""`embedding.json`: everything known about a collection, in one document."""

from collections import Counter
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, rounded
from motion_atlas.audit import Provenance, audit
from motion_atlas.collection import ClipId
from motion_atlas.distances import nearest
from motion_atlas.errors import abridged
from motion_atlas.labels import NAME_FIELDS, Label, match_key
from motion_atlas.metrics import CALIBRATION_FRAME, CENTER_TRACK_FRAMES
from motion_atlas.rig import REGIONS

SCHEMA_VERSION = 1
Json = dict[str, Any]

_CAMERA = {"camera_distance_multiplier": 6.25, "field_of_view_degrees": 35, "playback_speed": 3}


def build_catalog(
    *,
    records: list[Json],
    labels: Json,
    features: dict[str, np.ndarray],
    matrix: Floats,
    fits: dict[str, np.ndarray],
    tree: Json,
    settings: Json,
    collection: Json,
) -> Json:
    """`records`, the matrix's rows and the fits' rows are all in one order."""
    ids = [record["id"] for record in records]
    verdicts = audit([_provenance(record) for record in records], settings["animation_name"], fits["same_as"])
    matched, label_issues = _match_labels(ids, dict(labels["rows"]), labels["file"])
    movements = [
        {
            "id": record["id"],
            **{field: label.get(field, "") for field in NAME_FIELDS},
            "metadata": {column: cell for column, cell in label.items() if column not in NAME_FIELDS},
            "glb": record["source"],
            "sha256": record["sha256"],
            "timeseries": record["archive"],
            "animation_name": record["animation_name"],
            "animation_selection": verdict.selection,
            "start_seconds": record["start_seconds"],
            "rest_pose_trimmed": record["rest_pose_trimmed"],
            "quality": verdict.quality,
            "issues": verdict.issues,
            "findings": verdict.findings,
            "embedding": rounded(fits["embedding"][row], 7),
            "map": dict(zip("xy", rounded(fits["map"][row]), strict=True)),
            "metrics": record["metrics"],
            "neighbors": [
                {"id": ids[other], "distance": rounded(matrix[row, other])}
                for other in nearest(matrix, row, settings["neighbor_count"])
            ],
            "skeleton": record["skeleton"],
        }
        for row, (record, label, verdict) in enumerate(zip(records, matched, verdicts, strict=True))
    ]
    qualities = Counter(verdict.quality for verdict in verdicts)
    origin = f"{len(ids)} {'synthetic ' * collection['synthetic']}motion files"
    return {
        "schema_version": SCHEMA_VERSION,
        "generated_from": origin + (f" and the labels in {labels['file']}" if labels["file"] else ""),
        "collection": collection,
        **_method(settings, features),
        "quality_summary": {quality: qualities[quality] for quality in ("verified", "warning")},
        "collection_issues": label_issues + [issue for movement in movements for issue in movement["issues"]],
        "lineage_tree": tree,
        "movements": movements,
        "avatar_framing": _framing([record["skeleton"] for record in records]),
    }


def summarize(catalog: Json) -> str:
    """A few lines for the end of a build."""
    quality = catalog["quality_summary"]
    lines = [
        f"{catalog['collection']['title']}: {catalog['generated_from']}.",
        f"{quality['verified']} verified, {quality['warning']} with a warning.",
        *(f"  {issue}" for issue in catalog["collection_issues"]),
        "To see the atlas, run `python -m http.server -d web -b 127.0.0.1` and open http://127.0.0.1:8000",
    ]
    return "\n".join(lines) + "\n"


def _provenance(record: Json) -> Provenance:
    file = PurePosixPath(record["source"]).name
    return Provenance(record["id"], file, record["sha256"], record["animation_names"], record["animation_name"])


def _match_labels(ids: list[ClipId], labels: dict[ClipId, Label], file: str | None) -> tuple[list[Label], list[str]]:
    """Each clip's label, and a sentence on the labels and the clips that have no partner."""
    by_key = {match_key(clip): label for clip, label in labels.items()}
    clip_keys = {match_key(clip) for clip in ids}
    spare = [_named(clip, label) for clip, label in labels.items() if match_key(clip) not in clip_keys]
    unlabelled = [clip for clip in ids if match_key(clip) not in by_key]
    issues = [f"{file} has a label but there is no clip for {abridged(spare)}."] if spare else []
    if file and unlabelled:
        issues.append(f"{file} has no label for clip {abridged(unlabelled)}.")
    return [by_key.get(match_key(clip), {}) for clip in ids], issues


def _named(clip: ClipId, label: Label) -> str:
    names = " / ".join(label[field] for field in NAME_FIELDS[:2] if field in label)
    return f"{clip} ({names})" if names else str(clip)


def _method(settings: Json, features: dict[str, np.ndarray]) -> Json:
    return {
        "preset": settings["preset"],
        "settings": settings,
        "sample_rate_hz": float(settings["sample_rate"]),
        "phase_frames": settings["phase_frames"],
        "frame_feature_components": features["sequences"].shape[2],
        "raw_frame_feature_dimensions": int(features["raw_dimensions"]),
        "body_region_weighting": "each standardized channel is divided by the root of its region's joint count",
        "embedding_dimensions": settings["embedding_dimensions"],
        "distance": "banded DTW over hips-relative positions and 6D local rotations, with a term for duration",
        "embedding_method": "UMAP",
        "map_method": "UMAP",
        "random_seed": settings["seed"],
        "joints": features["joints"].tolist(),
        "body_groups": list(REGIONS),
    }


def _framing(skeletons: list[Json]) -> Json:
    def median(field: str) -> float:
        return rounded(np.median([skeleton[field] for skeleton in skeletons]))

    return {
        "measurement": "distance between the head and hips joints at the calibration frame",
        "calibration_frame_index": CALIBRATION_FRAME,
        "center_measurement": f"centre of the box around all joints, at {CENTER_TRACK_FRAMES} phases",
        **_CAMERA,
        "collection_median_head_to_hips": median("head_to_hips_distance"),
        "collection_median_calibration_head_to_hips": median("calibration_head_to_hips_distance"),
    }
