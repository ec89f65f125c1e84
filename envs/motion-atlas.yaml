# conda env create -f envs/motion-atlas.yaml
name: motion-atlas
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - -r requirements.txt
      - -e ..
