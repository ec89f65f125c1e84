"""Showing a run as one bar, with its warnings, and with its errors unless the workflow explains them itself."""

import logging
import sys
import threading
from typing import Any

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

_WORDS = (None, LogEvent.JOB_INFO, LogEvent.RUN_INFO)


class LogHandler(LogHandlerBase):
    writes_to_stream = has_filter = True  # `--quiet` must not hide the events that move the bar
    writes_to_file = has_formatter = needs_rulegraph = False

    def __post_init__(self) -> None:
        self._bar: Any = None
        self._running: dict[int, str] = {}
        self._answer: list[str] = []  # what Snakemake says is what the user asked for, unless a build follows
        self._errors: list[str] = []
        self._is_building = self._is_explained = False
        self._ended = threading.Event()

    def emit(self, record: logging.LogRecord) -> None:
        fields = vars(record)
        event = fields.get("event")
        self._is_building |= event == LogEvent.WORKFLOW_STARTED and not self.common_settings.dryrun
        self._is_explained |= "is_explained" in fields
        if record.levelno >= logging.ERROR:
            self._errors.append(self.format(record))
        elif record.levelno >= logging.WARNING:
            self._show(self.format(record))
        elif self._is_building:
            self._advance(event, fields)
        elif event in _WORDS:
            self._answer.append(self.format(record))

    def close(self) -> None:
        self._ended.set()
        if self._bar is not None:
            self._bar.close()
            self._bar = None
        for text in filter(None, self._answer * (not self._is_building) + self._errors * (not self._is_explained)):
            self._show(text)
        self._answer, self._errors = [], []
        super().close()

    def _advance(self, event: LogEvent | None, fields: dict[str, Any]) -> None:
        if event == LogEvent.RUN_INFO:
            from tqdm import tqdm  # every run of Snakemake loads this module

            layout = "{l_bar}{bar:20}| {n_fmt} of {total_fmt} jobs, {elapsed}{postfix}"
            self._bar = tqdm(desc="Building", total=fields["stats"]["total"], leave=False, bar_format=layout)
            threading.Thread(target=self._tick, args=[self._bar], daemon=True).start()
        elif event == LogEvent.JOB_INFO:
            self._running[fields["jobid"]] = fields["rule_name"]
        elif event == LogEvent.JOB_FINISHED:
            self._running.pop(fields["job_id"], None)
        if self._bar is not None:
            self._bar.set_postfix_str(", ".join(dict.fromkeys(self._running.values())), refresh=False)
            if event == LogEvent.PROGRESS:
                self._bar.total = fields["total"]
                self._bar.update(fields["done"] - self._bar.n)

    def _tick(self, bar: Any) -> None:
        """The clock runs on during a long job, though not into a file."""
        while sys.stderr.isatty() and not self._ended.wait(1):
            bar.refresh()

    def _show(self, text: str) -> None:
        (print if self._bar is None else self._bar.write)(text, file=sys.stderr)
