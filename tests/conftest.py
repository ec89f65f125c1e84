import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from project import Project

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
def demo(tmp_path_factory):
    """A fresh checkout after its first build. Tests only read it."""
    project = Project(tmp_path_factory.mktemp("demo"))
    project.first_build = project.build()
    return project


@pytest.fixture(scope="session")
def standard(tmp_path_factory, cybersubin):
    """The real collection under default settings. Tests only read it."""
    project = Project(tmp_path_factory.mktemp("standard"))
    project.first_build = project.build(clips=cybersubin / "clips", labels=cybersubin / "59.ts")
    return project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
