"""Running a C library on a file in a process that may die."""

from motion_atlas.readers.isolation.parent import run_apart

__all__ = ["run_apart"]
