from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.atlas.finding import phrase_partners
from motion_atlas.files import write_array
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.phrases import find_phrases


def run(log: Logger, *, moments: Path, matrix: Path, phrases: Path) -> None:
    index = MomentIndex.load(moments)
    partners = phrase_partners(index, np.load(matrix, mmap_mode="r"))
    found = find_phrases(index, partners)
    write_array(phrases, found)
    log.info("%d phrases, in %d pairs of clips and within each clip.", len(found), sum(map(len, partners)))
