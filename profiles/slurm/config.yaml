# For a Slurm cluster with a shared file system: `snakemake --workflow-profile slurm`.
# It needs `pip install ".[slurm]"`. The rules declare their own threads and memory.

executor: slurm
jobs: 100

# The most that one job asks for.
cores: 8

# Add slurm_partition and slurm_account here if your cluster has no defaults.
default-resources:
  runtime: 30 # minutes

# A clip takes milliseconds, so each Slurm job takes many: 50 clips, or 8 batches of a large collection.
groups:
  extract: clips
  extract_batch: batches
group-components:
  clips: 50
  batches: 8

# Snakemake adds up a group's run times, for as many rounds as its jobs take on 8 cores: 14 minutes for 50 clips.
set-resources:
  extract:
    runtime: 2

slurm-init-seconds-before-status-checks: 10
latency-wait: 60

# As in the default profile, which this one replaces.
force-use-threads: true
scheduler: greedy
rerun-incomplete: true
nolock: true
keep-going: true
