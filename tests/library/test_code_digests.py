"""Which of the library's files count as a step's code."""

import ast

import yaml

from runtime import WORKFLOW
from runtime.script import script_of
from runtime.software import LIBRARY, files_behind


def behind(step):
    return {file.relative_to(LIBRARY).as_posix() for file in files_behind(script_of(step)) - {script_of(step)}}


def test_a_step_has_its_own_code_and_what_that_loads_by_name():
    assert {"readers/bvh/__init__.py", "readers/fbx/scene.py", "settings.schema.yaml"} <= behind("extract")
    assert {"model/dtw/simd.py", "model/dtw/reference.py"} <= behind("dtw")
    assert "export/evaluation/page.html" in behind("evaluate")
    assert "atlas/maps/faithful.py" in behind("umap") - behind("extract") - behind("dtw")
    for script in (WORKFLOW / "scripts").glob("*.py"):
        assert not any(name.startswith("cli/") for name in behind(script.stem))


def test_every_import_that_python_parses_is_followed():
    for file in (*LIBRARY.rglob("*.py"), *(WORKFLOW / "scripts").glob("*.py")):
        found, imported = files_behind(file), []
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file}: a relative import"
                imported += [node.module, *(f"{node.module}.{each.name}" for each in node.names)]
            elif isinstance(node, ast.Import):
                imported += [each.name for each in node.names]
        for place in (
            LIBRARY.parent.joinpath(*name.split(".")) for name in imported if name.startswith("motion_atlas")
        ):
            assert {path for path in (place.with_suffix(".py"), place / "__init__.py") if path.exists()} <= found


def test_the_conda_environment_of_the_steps_has_the_pinned_packages():
    pins = (WORKFLOW.parent / "envs" / "requirements.txt").read_text().splitlines()
    assert yaml.safe_load((WORKFLOW.parent / "envs" / "steps.yaml").read_bytes())["dependencies"][-1]["pip"] == pins
