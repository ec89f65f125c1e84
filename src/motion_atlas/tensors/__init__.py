"""Clips as tensors for machine learning. Quaternions are wxyz here, and xyzw in the archives."""

from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.augmentation import AugmentationPipeline, add_root_position_noise
from motion_atlas.tensors.dataset import MotionDataset
from motion_atlas.tensors.layout import (
    FeatureDescriptor,
    GraphFeatureDescriptor,
    describe_features,
    describe_graph_features,
)
from motion_atlas.tensors.packing import pack_to_ctv, pack_to_flat, pack_to_tvc
from motion_atlas.tensors.sequences import sample_temporal, sliding_window, standardize_length, uniform_temporal_sample
from motion_atlas.tensors.skeleton import skeleton_info
from motion_atlas.tensors.store import load_preprocessed, preprocess_directory
from motion_atlas.tensors.unpacking import unpack_from_ctv, unpack_from_flat, unpack_from_tvc

__all__ = [
    "AugmentationPipeline",
    "FeatureDescriptor",
    "GraphFeatureDescriptor",
    "MotionArrays",
    "MotionDataset",
    "add_root_position_noise",
    "describe_features",
    "describe_graph_features",
    "load_preprocessed",
    "pack_to_ctv",
    "pack_to_flat",
    "pack_to_tvc",
    "preprocess_directory",
    "sample_temporal",
    "skeleton_info",
    "sliding_window",
    "standardize_length",
    "uniform_temporal_sample",
    "unpack_from_ctv",
    "unpack_from_flat",
    "unpack_from_tvc",
]
