"""What the rules need besides the library: settings, the plan of a build, and a fast way to run a step."""

from pathlib import Path

WORKFLOW = Path(__file__).resolve().parents[1]
