"""Show a run on standard error: its messages, a bar on a terminal, and a closing summary."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from unlgen.corpus import Progress

_SECONDS_BEFORE_BAR = 0.5
_LARGE_RUN = 1_000


class Display:
    def __init__(self, quiet: bool, writes_to_stdout: bool) -> None:
        self._quiet = quiet
        # A bar would be torn by records that are printed on the same screen.
        self._watched = not quiet and sys.stderr.isatty() and not (writes_to_stdout and sys.stdout.isatty())
        self._writes_to_stdout = writes_to_stdout
        self._bar: Any = None
        self._resumed_at = 0.0

    def message(self, text: str) -> None:
        if self._bar is not None:
            self._bar.clear()
        click.echo(text, err=True)

    def update(self, progress: Progress) -> None:
        if progress.records == progress.resumed:
            self._resumed_at = progress.seconds
        elif self._watched and progress.seconds > _SECONDS_BEFORE_BAR:
            # How many records there are is not known until the end, so the bar measures bytes.
            done = min(progress.bytes_read, progress.size or progress.bytes_read)
            if self._bar is None:
                self._bar = _bar(done, progress.size)
            self._bar.set_description_str(f"{_counts(progress)}, {self._rate(progress)}", refresh=False)
            self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def summarise(self, progress: Progress) -> None:
        is_awaited = progress.records >= _LARGE_RUN or progress.resumed
        if not self._quiet and (is_awaited or (self._watched and not self._writes_to_stdout)):
            resumed = f", {progress.resumed:,} of them before resuming," if progress.resumed else ""
            rate = f" ({self._rate(progress)})" if is_awaited else ""
            self.message(f"Wrote {_records(progress.records)}{resumed} in {progress.seconds:,.1f} s{rate}")
        converted = _records(progress.records - progress.resumed)
        if progress.doubtful and not self._quiet:
            self.message(f"Marked {progress.doubtful:,} of {converted} as doubtful")
        if progress.unrated:
            reason = "only text that unlgen parsed has a confidence"
            self.message(f"--min-confidence did not apply to {progress.unrated:,} of {converted}: {reason}")
        if progress.failed:
            self.message(f"{progress.failed:,} of {progress.records:,} records failed")

    def _rate(self, progress: Progress) -> str:
        seconds = max(progress.seconds - self._resumed_at, 0.001)
        return f"{(progress.records - progress.resumed) / seconds:,.0f} a second"


def _records(count: int) -> str:
    return f"{count:,} record{'s' * (count != 1)}"


def _counts(progress: Progress) -> str:
    return _records(progress.records) + (f", {progress.failed:,} failed" if progress.failed else "")


def _bar(done: int, size: int | None) -> Any:
    from tqdm import tqdm

    # Its monitor is a thread, and a process with threads cannot safely start a new worker by forking.
    tqdm.monitor_interval = 0
    layout = "{percentage:3.0f}% |{bar}| {desc}, {remaining} left" if size else "{desc}"
    return tqdm(
        initial=done, total=size, bar_format=layout, leave=False, dynamic_ncols=True, smoothing=0, miniters=0
    )
