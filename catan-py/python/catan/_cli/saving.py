"""Keeping the game of `catan play` safe: in its file, or failing that anywhere."""

import itertools
import os
import shlex
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .. import _files
from . import console, signals
from .sitting import Sitting

ORDINARY, PRIVATE = 0o666, 0o600
SPARE_FOLDERS: tuple[Callable[[], str | Path], ...] = (
    Path,
    Path.home,
    tempfile.gettempdir,
)


class Saver:
    """The file of one sitting. Without a `path`, the first save picks one."""

    def __init__(self, sitting: Sitting, path: Path | None) -> None:
        self.sitting, self.path = sitting, path
        self.is_stream = path is not None and _files.is_stream(path)

    def save(self) -> Path:
        if self.path is None:
            self.path = self._save_in(Path(), ORDINARY)
        else:
            _files.write(self.path, self.sitting.to_json())
        return self.path

    def save_at_last(self) -> tuple[Path | None, OSError | None]:
        """Where the game is now, and what kept it from its own file. Signals are muted."""
        try:
            if self.is_stream:
                return self._send(), None
            return self.save(), None
        except OSError as error:
            return self._save_anywhere(), error

    def command(self, path: Path) -> str:
        """What to type to see the game again."""
        verb = "replay" if self.sitting.game.is_over else "play --resume"
        return console.one_line(f"catan {verb} {shlex.quote(str(path))}")

    def _send(self) -> Path | None:
        """A pipe may block for ever, so a signal sends the game to a file instead."""
        try:
            try:
                signals.mute(False)
                signals.check()
                return self.save()
            finally:
                signals.mute()
        except KeyboardInterrupt:
            return self._save_anywhere()

    def _save_anywhere(self) -> Path | None:
        """Others may share these folders, and the file shows every hand."""
        for folder in SPARE_FOLDERS:
            with suppress(OSError, RuntimeError):
                return self._save_in(Path(folder()), PRIVATE)
        return None

    def _save_in(self, folder: Path, mode: int) -> Path:
        text, numbers = self.sitting.to_json(), itertools.count(1)
        while True:
            path = folder / f"catan-{next(numbers)}.json"
            with suppress(FileExistsError):
                _files.create(path, text, mode)
                return path


def warn_of_read_only_folder() -> None:
    if not os.access(".", os.W_OK):
        console.warn("this folder is read-only: leaving saves the game in another")
