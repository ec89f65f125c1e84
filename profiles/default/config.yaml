# Snakemake loads these options by itself.

cores: all

# Most jobs take milliseconds, so they run as threads, and start as fast as they can be scheduled.
force-use-threads: true
max-jobs-per-timespan: 1000/0s
scheduler: greedy

# Running again finishes a killed run. The workflow holds its own lock, which dies with its process.
rerun-incomplete: true
nolock: true

# One bad clip does not stop the others, and all bad clips are reported together.
keep-going: true
