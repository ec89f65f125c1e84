# For the Snakemake workflow catalog.
usage:
  mandatory-flags:
    desc: Install the library with `pip install .` first. The settings are in config.yaml.
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: true
