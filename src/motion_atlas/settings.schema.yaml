$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of Motion Atlas. config.yaml explains each; a key that is left out takes its default.
type: object
additionalProperties: false
properties:
  clips: { type: string, minLength: 1, default: data/clips }
  exclude: { type: array, items: { type: string, minLength: 1 }, default: [] }
  split_animations: { type: boolean, default: false }
  segments: { type: [array, "null"], items: { type: string, minLength: 1 }, default: null }
  guests: { type: [string, "null"], minLength: 1, default: null }
  labels: { type: [array, "null"], items: { type: string, minLength: 1 }, default: null }
  labels_id_column: { type: [string, "null"], default: null }
  labels_encoding: { type: string, default: utf-8 }
  title: { type: [string, "null"], default: null }
  credit: { type: [string, "null"], default: null }
  playback_speed: { type: [number, "null"], exclusiveMinimum: 0, maximum: 100, default: null }
  publish_originals: { type: boolean, default: true }
  publish_columns: { type: [array, "null"], items: { type: string, minLength: 1 }, default: null }
  animation_name: { type: [string, "null"], default: "no{id}_Tas" }
  frame_rate: { type: [number, "null"], exclusiveMinimum: 0, maximum: 10000, default: null }
  joint_layout: { type: [array, "null"], items: { type: string, minLength: 1 }, default: null }
  fetch_url: { type: [string, "null"], pattern: "^https?://", default: null }
  rig:
    type: object
    properties:
      hips: &joint { type: [string, "null"] }
      head: *joint
      neck: *joint
      left_arm: *joint
      right_arm: *joint
      left_leg: *joint
      right_leg: *joint
    # Any other key is a subfolder or a pattern, with joints of its own.
    additionalProperties:
      type: [object, "null"]
      propertyNames: { enum: [hips, head, neck, left_arm, right_arm, left_leg, right_leg] }
      additionalProperties: *joint
    default: { hips: null, head: null, neck: null, left_arm: null, right_arm: null, left_leg: null, right_leg: null }
  compare: { enum: [auto, joints, landmarks], default: auto }
  up_axis: { enum: [auto, x, "y", z, -x, -y, -z], default: auto }
  preset: { enum: [auto, standard, published, dynamic, activities], default: auto }
  trim_rest_pose: { type: [boolean, "null"], default: null }
  deviation_floor: { type: [number, "null"], minimum: 0, maximum: 100, default: null }
  sample_rate: { type: number, exclusiveMinimum: 0, maximum: 1000, default: 12 }
  clips_per_job: { type: [integer, "null"], minimum: 1, default: null }
  phase_frames: { type: integer, minimum: 2, maximum: 2048, default: 64 }
  pca_components: { type: [integer, "null"], minimum: 1, default: null }
  dtw_band: { type: number, minimum: 0, maximum: 1, default: 0.15 }
  duration_weight: &weight { type: [number, "null"], minimum: 0, maximum: 1000, default: null }
  rotation_weight: *weight
  velocity_weight: *weight
  spread_weight: *weight
  asymmetry_weight: *weight
  root_motion_weight: *weight
  travel_weight: *weight
  mean_pose_removed: { type: [number, "null"], minimum: 0, maximum: 1, default: null }
  standardize: &switch { type: [boolean, "null"], default: null }
  remove_facing: *switch
  duration_relative: *switch
  ignore_repetitions: *switch
  region_weights:
    type: object
    propertyNames: { enum: [head, torso, left_arm, right_arm, left_hand, right_hand, left_leg, right_leg] }
    additionalProperties: *weight
    default: { head: 1, torso: 1, left_arm: 1, right_arm: 1, left_hand: null, right_hand: null, left_leg: 1, right_leg: 1 }
  mirror_invariant: { type: boolean, default: false }
  dtw_engine: { enum: [auto, tslearn, simd], default: auto }
  dtw_chunk_seconds: { type: number, minimum: 0.000001, default: 5 }
  same_motion_ratio: { type: number, minimum: 0, exclusiveMaximum: 1, default: 0.001 }
  neighbor_count: { type: integer, minimum: 1, default: 5 }
  seed: { type: integer, minimum: 0, maximum: 4294967295, default: 42 }
  keep_map: { type: [string, "null"], default: null }
  umap_neighbors: { type: [integer, "null"], minimum: 2, default: null }
  embedding_dimensions: { type: integer, minimum: 1, maximum: 256, default: 16 }
  embedding_min_dist: { type: number, minimum: 0, maximum: 1, default: 0.05 }
  map_min_dist: { type: [number, "null"], minimum: 0, maximum: 1, default: null }
  map_clip_percent: { type: number, minimum: 0, exclusiveMaximum: 50, default: 1 }
  linkage: { enum: [average, complete, single, weighted], default: average }
  bootstrap: { type: [integer, "null"], minimum: 0, maximum: 100000, default: null }
  bootstrap_seed: { type: integer, minimum: 0, default: 0 }
  label_column: { type: [string, "null"], default: null }
  performer_column: { type: [string, "null"], default: null }
  smallest_class: { type: integer, minimum: 1, default: 1 }
  tensor_layout: { enum: [ctv, tvc, flat], default: ctv }
  tensor_streams:
    type: array
    items: { enum: [root_pos, joint_rot, joint_pos, joint_vel, joint_acc, node_pos, node_vel, node_acc] }
    minItems: 1
    uniqueItems: true
    default: [root_pos, joint_rot]
  tensor_representation: { enum: [6d, quat, rotmat, axisangle, euler], default: 6d }
  tensor_centering: { enum: [skeleton, world], default: skeleton }
  tensor_length: { type: integer, minimum: 1, maximum: 100000, default: 64 }
  tensor_fit: { enum: [resample_deterministic, pad, crop], default: resample_deterministic }
  figure_names: { enum: [english, thai, both, romanised, romanized, ids], default: english }
  figure_width: { type: number, minimum: 70, maximum: 1000, default: 180 }
  figure_color_by: { type: [string, "null"], default: null }
  figure_title: { type: [string, "null"], default: null }
