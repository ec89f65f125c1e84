"""The `motion-atlas` command."""

from motion_atlas.cli.main import main

__all__ = ["main"]
