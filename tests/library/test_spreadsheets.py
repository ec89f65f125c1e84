import csv

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from motion_atlas.export.spreadsheets import write_csv


@given(st.lists(st.text('aก ,";%\r\n'), min_size=1, max_size=4), st.floats(-1e12, 1e12, allow_subnormal=False))
def test_any_names_and_numbers_read_back(tmp_path, names, number):
    write_csv(tmp_path / "t.csv", ["=name", "a", "b"], zip(names), np.full((len(names), 2), number))
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["'=name", "a", "b"] and [row[0] for row in rows] == names
    assert_allclose([list(map(float, row[1:])) for row in rows], number, rtol=1e-6)
