"""`snakemake --logger motion-atlas`: a progress bar in place of the log. Snakemake finds a plugin by this name."""

from snakemake_logger_plugin_motion_atlas.progress import LogHandler

__all__ = ["LogHandler"]
