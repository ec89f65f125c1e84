"""The manual's code runs, and its links lead somewhere."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text("utf-8")


def blocks(language):
    return [code for kind, code in re.findall(r"```(\w*)\n(.*?)```", TUTORIAL, re.DOTALL) if kind == language]


def test_the_tutorial_and_then_the_notebook(tmp_path, monkeypatch):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    run = subprocess.run(
        ["bash", "-ec", "".join(blocks("sh"))], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    for line in "".join(blocks("")).splitlines():
        assert line.removesuffix("...") in run.stdout + run.stderr
    monkeypatch.chdir(tmp_path / "dances")
    assert Path("mali.png").exists() and Path("results/figures/captions.txt").exists()

    monkeypatch.setenv("MPLBACKEND", "agg")
    cells = json.loads((ROOT / "docs" / "arrays.ipynb").read_text("utf-8"))["cells"]
    names = {}
    for code in (*blocks("python"), *("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")):
        exec(code, names)
    assert names["nearest"].id[0] == 13
    assert names["batch"].shape[::2] == (24, 64) and len(names["phrase"]) >= 12


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_links(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}
