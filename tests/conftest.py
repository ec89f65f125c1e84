import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from project import Build, Project

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def require():
    """Skip when something is absent, except in CI, where that is a failure."""

    def check(present, reason):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return check


@pytest.fixture(scope="session")
def shared_data(require):
    require(SHARED_DATA.is_dir(), "needs the reference data in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def cybersubin(shared_data):
    return shared_data / "cybersubin"


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives the project of a name, which the first to ask builds, for all of xdist's workers. Tests only read it."""
    own = tmp_path_factory.getbasetemp()
    shared = (own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own) / "built"

    def get(name, build):
        output = shared / f"{name}.txt"
        with FileLock(shared / f"{name}.lock"):
            project = Project(shared / name)
            if not output.exists():
                output.write_text(build(project).output, "utf-8")
        project.first_build = Build(0, output.read_text("utf-8"))
        return project

    return get


@pytest.fixture(scope="session")
def demo(built_once):
    """A fresh checkout after its first build."""
    return built_once("demo", lambda project: project.build(afresh=True))


@pytest.fixture(scope="session")
def standard(built_once, cybersubin):
    """The real collection under default settings."""
    return built_once(
        "standard", lambda project: project.build(clips=cybersubin / "clips", labels=cybersubin / "59.ts")
    )


@pytest.fixture
def five(built_once, tmp_path):
    """A built project of the clips 1 to 5, of which the first has a label. The test may change it."""

    def build(project):
        project.add_clips(1, 2, 3, 4, 5)
        (project.folder / "data" / "labels.csv").write_text("id,english\n1,One\n")
        return project.build()

    return built_once("five", build).copy(tmp_path / "five")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
