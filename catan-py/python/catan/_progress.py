"""A progress bar on standard error."""

import sys
import time
from contextlib import suppress
from datetime import timedelta

WIDTH, LINE = 30, 79


class Bar:
    def __init__(self, total: int, is_shown: bool) -> None:
        self.total, self.is_shown, self.began = total, is_shown, time.monotonic()

    def show(self, done: int) -> None:
        line = f"[{'#' * (WIDTH * done // max(self.total, 1)):{WIDTH}}] {done}/{self.total}"
        if 0 < done < self.total:
            left = (time.monotonic() - self.began) * (self.total - done) / done
            line += f", {timedelta(seconds=round(min(left, 1e10)))} left"
        self._draw(line)

    def clear(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if self.is_shown:
            with suppress(OSError, ValueError):
                print(f"\r{line:{LINE}}\r", end="", file=sys.stderr, flush=True)
