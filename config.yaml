# Every setting of Motion Atlas. Change one here, or for one run with `--config key=value`;
# the next build redoes only what depends on it.

# --- The settings that most people change ---------------------------------------------------------

# The folder of clips, or one file: glTF, BVH, FBX, AMC, C3D, SMPL poses or arrays of joints.
# While this default folder holds none, a synthetic demo is built.
clips: data/clips

# Names and other facts about the clips: a CSV, TSV, xlsx, xls or ods table or a TypeScript list, or several as [a, b].
# null: data/labels.csv (or another of those kinds) if the clips are in the default folder; otherwise none.
labels: null

# Clips to leave out, each by its id, its path in the clips folder, a subfolder, or a pattern such as "*_draft".
exclude: []

# The heading and the credit on every page. null: those of the demo or of CyberSubin if the clips
# are theirs; otherwise the folder's name (Motion Atlas, if that is just `clips`) and no credit.
title: null
credit: null

# Cut long takes into clips: a table with the columns file, start and end, or ELAN files, or `auto` to cut where the
# activity changes. The table's other columns label the clips. null: every take is one clip.
segments: null

# A folder of takes on any rig, such as students', that are shown beside the collection and change nothing in it.
guests: null

# What counts as similar.
# standard: compares poses. dynamic: compares how they move too, whichever way the dancer faces.
# activities: like dynamic, but how often and how long a movement is repeated does not count.
# published: reproduces the original CyberSubin atlas, faults included.
# auto: standard for staged dances, which are long, on one spot and facing one way; otherwise dynamic, or
# activities if most clips are segments.
preset: auto

# Treat a movement and its mirror image as the same.
mirror_invariant: false

# A copy of an earlier build's results/embedding.json. Clips then stay where its faithful map had them,
# and new ones join their neighbours. null: lay the map out afresh.
keep_map: null

# Put each clip's avatar and animation on the site in full detail. Whoever can open the site can then download them.
publish_originals: true

# The columns of the labels that go on the site, besides the names; [] for none.
# null: all but those that hold e-mail addresses or phone numbers.
publish_columns: null

# --- More about the collection --------------------------------------------------------------------

# Make each animation of a file that holds several its own clip, with the id file@animation.
split_animations: false

# The column that holds the clips' ids, in tables where it is not called `id` or `file`.
labels_id_column: null

# The text encoding of the labels file, if it has no byte order mark; for example cp874 (Thai Windows).
labels_encoding: utf-8

# How many times faster than life the dancers play. null: 3, or 1 if most clips are under 15 seconds.
playback_speed: null

# The animation to take from each file; {id} stands for the clip's id. A file without it gives the last
# animation that moves, and is flagged if the collection otherwise uses this naming. null: expect no name.
animation_name: "no{id}_Tas"

# Frames a second, for the files that do not state it. null: 120 for AMC files; arrays of joints need a value.
# In a folder with both, it is for the arrays alone.
frame_rate: null

# Which joints an array holds: smpl, h36m, coco, mediapipe, or a list of their names. null: told from their number.
joint_layout: null

# Where `snakemake --cores 8 fetch` downloads the CyberSubin clips. null: the publisher's repository.
fetch_url: null

# --- The skeleton ---------------------------------------------------------------------------------

# Joints by name, for a rig that is not recognised; `motion-atlas inspect FILE` lists them.
# A limb or the neck is the joint at which it starts. null: found from the skeleton.
# These apply only to skeletons that need them. A subfolder or a pattern takes joints of its own,
# which always apply to its clips, as in `old_takes: { hips: Root }`.
rig:
  hips: null
  head: null
  neck: null
  left_arm: null
  right_arm: null
  left_leg: null
  right_leg: null

# joints: every joint's position and rotation; all clips need the same skeleton.
# landmarks: a common body of 14 joints, which cancels the differences between rigs and between builds.
# auto: joints if the clips share a skeleton, and otherwise landmarks.
compare: auto

# Which way is up in the files: x, y, z, -x, -y or -z. auto: the way that the dancers' heads point.
up_axis: auto

# --- What the preset decides ----------------------------------------------------------------------

# The preset decides the keys in this section that are null; a value that you set wins.
# Their comments give its values, as standard | published | dynamic, and then activities where that differs.

# Start a clip at its second key if the first is a rest pose that the body jumps out of.
trim_rest_pose: null # true | false | true

# Divide each pose channel by its deviation, or by the floor if that is larger, so noise is not inflated.
standardize: null # true | true | false
deviation_floor: null # 0.01 | 0 | 0.01

# Turn each clip so that on average it faces forwards.
remove_facing: null # false | false | true

# The weight of the joints' rotations against their positions.
rotation_weight: null # 1 | 1 | 0.4

# The share of a clip's mean pose that is taken out, which holds much of a performer's build and habit.
mean_pose_removed: null # 0 | 0 | 0.4 | 0.7

# More that a frame can hold, each with its weight against the pose:
velocity_weight: null # 0 | 0 | 0.7; which way each joint is moving
spread_weight: null # 0 | 0 | 0.75 | 1.5; how much each joint moves over the whole clip
asymmetry_weight: null # 0 | 0 | 0.4; how the mean pose differs from its mirror image
root_motion_weight: null # 0 | 0 | 0.7; the velocity and turning of the hips
travel_weight: null # 0 | 0 | 1.2; the direction of travel, relative to the facing

# Describe each frame by the movement in the seconds around it, which is the same in every round of an action.
ignore_repetitions: null # false | false | false | true

# Each frame is reduced to this many principal components.
pca_components: null # 24 | 24 | 32

# The weight of the log ratio of two clips' durations; if relative, as a share of the median distance.
duration_weight: null # 0.12 | 0.12 | 0.25 | 0
duration_relative: null # false | false | true

# --- Time series and features ---------------------------------------------------------------------

# Samples a second in the archives.
sample_rate: 12

# How many clips one job extracts. null: 1 for up to 200 clips, and up to 100 beyond, which is faster.
clips_per_job: null

# Every clip is stretched to this many frames before it is compared.
phase_frames: 64

# How much each part of the body counts. A hand that is null counts as its arm does.
# To compare by the hands alone, set them to 1 and the rest to 0.
region_weights:
  head: 1
  torso: 1
  left_arm: 1
  right_arm: 1
  left_hand: null
  right_hand: null
  left_leg: 1
  right_leg: 1

# --- Distances ------------------------------------------------------------------------------------

# How far DTW may shift one clip against another, as a share of phase_frames.
dtw_band: 0.15

# What fills the matrix: tslearn, or the faster simd kernel. auto: tslearn up to 100 clips.
dtw_engine: auto

# The matrix is filled in jobs that each take one core about this many seconds, and in at most 200 jobs.
dtw_chunk_seconds: 5

# Clips closer than this share of the median distance count as the same motion.
same_motion_ratio: 0.001

# How many nearest neighbours are listed for each clip.
neighbor_count: 5

# --- Embedding, map and tree ----------------------------------------------------------------------

# The random seed of the UMAP fits and the maps.
seed: 42

# The size of the neighbourhood that both fits try to keep. null: 8 for up to 500 clips, growing to 12 at 3,000.
umap_neighbors: null

# The saved embedding: its dimensions, and how tightly UMAP may pack it.
embedding_dimensions: 16
embedding_min_dist: 0.05

# How tightly UMAP may pack its 2D map. null: 0.12 for up to 500 clips, growing to 0.65 at 3,000.
map_min_dist: null

# The percentage of the clips, at each end of an axis of that map, that are drawn on its edge.
map_clip_percent: 1

# How the tree measures the distance between two clades: average, complete, single or weighted.
linkage: average

# How many trees are rebuilt from resampled joints to give each clade its support; 0 turns that off.
# null: 100 for up to 500 clips, 20 for up to 2,000, and none beyond.
bootstrap: null
bootstrap_seed: 0

# --- Evaluation: `snakemake --cores 8 evaluate` ---------------------------------------------------

# The column of the labels that holds each clip's true class. null: `label`, `class` or `family`, if there is one.
label_column: null

# A clip is ranked only against those that differ in this column. null: `performer`, if there is one.
performer_column: null

# Classes with fewer clips than this take no part.
smallest_class: 1

# --- Tensors: `snakemake --cores 8 tensors` -------------------------------------------------------

# ctv: channel, time, vertex. tvc: time, vertex, channel. flat: time, feature.
tensor_layout: ctv

# What is packed, in order: root_pos, joint_rot, and joint_ or node_ with pos, vel or acc.
tensor_streams: [root_pos, joint_rot]

# How rotations are written: 6d, quat (wxyz), rotmat, axisangle or euler.
tensor_representation: 6d

# What positions are relative to. skeleton: the root in that frame. world: the root in the first frame.
tensor_centering: skeleton

# The frames in each clip, and how a clip gets there. resample_deterministic: one from each of that many
# segments. pad: the beginning. crop: the middle. The last two fill a short clip with zeros.
tensor_length: 64
tensor_fit: resample_deterministic

# --- Figures: `snakemake --cores 8 figures` -------------------------------------------------------

# What the figures call the clips: english, thai, both, romanised or ids. A clip without that name takes another.
figure_names: english

# In millimetres. A journal's column is about 85, and its page about 180. Text is 7 points at any width.
figure_width: 180

# The column of the labels to colour by, or `clade`. null: the clips' class if the labels have one, or else clades.
figure_color_by: null

# A line above every figure. null: none, as journals want; the captions are in results/figures/captions.txt.
figure_title: null
