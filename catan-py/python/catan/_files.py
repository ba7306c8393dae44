"""Writing a file so that it is whole or untouched, whatever happens meanwhile."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from functools import partial
from io import FileIO
from pathlib import Path

MOST_LINKS = 40


def write(path: Path, text: str, *, flush_new: bool = True) -> None:
    """Replaces a file in one step, and keeps its permissions and the links to it. A pipe
    or a device is simply written to. An `OSError` names `path`.

    Without `flush_new`, it waits for the disk only if an old file is at stake."""
    data = text.encode()
    try:
        if is_stream(path):
            number = descriptor(path)
            with open(path if number is None else os.dup(number), "wb") as stream:
                stream.write(data)
            return
        target, old = Path(os.path.realpath(path)), None
        with suppress(FileNotFoundError):
            old = target.stat()
        if old and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        mode = 0o600 if old else 0o666
        _put(target, data, mode, old, flush=flush_new or old is not None)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def create(path: Path, text: str, mode: int) -> None:
    """As `write`, but raises `FileExistsError` if the name is taken."""
    try:
        if os.path.lexists(path):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
        _put(path, text.encode(), mode, None, flush=True, is_exclusive=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


class Log:
    """A file that grows by whole lines, each of which survives a kill. An old file is
    replaced when the first lines come. An `OSError` names `path`."""

    def __init__(self, path: Path, header: str) -> None:
        self.path, self.header = path, header
        self.file: FileIO | None = None
        if is_stream(path):
            self._open()

    def add(self, lines: str) -> None:
        if not lines:
            return
        text, self.header = self.header + lines, ""
        data = text.encode(errors="backslashreplace")
        if self.file is None:
            write(self.path, data.decode())
            return self._open()
        size = os.fstat(self.file.fileno()).st_size
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[os.write(self.file.fileno(), rest) :]
        except OSError as error:
            if not is_stream(self.path):
                self.file.truncate(size)
            raise OSError(error.errno, error.strerror, str(self.path)) from error

    def close(self) -> None:
        if self.file:
            self.file.close()

    def _open(self) -> None:
        number = descriptor(self.path)
        self.file = (
            FileIO(self.path, "a") if number is None else FileIO(os.dup(number), "w")
        )


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or an open descriptor, which cannot be replaced."""
    is_special = path.exists() and not path.is_file() and not path.is_dir()
    return is_special or descriptor(path) is not None


def descriptor(path: Path) -> int | None:
    """The open descriptor that a name such as /dev/stdout stands for."""
    for _ in range(MOST_LINKS):
        if os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name) if path.exists() and path.name.isdecimal() else None
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _put(
    target: Path,
    data: bytes,
    mode: int,
    old: os.stat_result | None,
    *,
    flush: bool,
    is_exclusive: bool = False,
) -> None:
    """Writes a draft beside `target`, and then gives it that name."""
    draft = target.parent / f".catan-{secrets.token_hex(8)}.tmp"
    unnamed = _open_unnamed(target.parent, mode)
    source = draft if unnamed is None else unnamed
    try:
        with open(source, "xb", opener=lambda it, how: os.open(it, how, mode)) as file:
            file.write(data)
            file.flush()
            if old and os.name == "posix":
                _copy_permissions(old, file.fileno())
            if flush:
                os.fsync(file.fileno())
            if unnamed is not None:
                # Only with a `src_dir_fd` does Python follow the link in /proc.
                link = partial(os.link, f"/proc/self/fd/{unnamed}", src_dir_fd=unnamed)
                try:
                    return link(target)
                except FileExistsError:
                    if is_exclusive:
                        raise
                link(draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _open_unnamed(folder: Path, mode: int) -> int | None:
    """Linux can write a file before it has a name, so that a kill leaves nothing of it."""
    if hasattr(os, "O_TMPFILE") and os.path.isdir("/proc/self/fd"):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, mode)
    return None


def _copy_permissions(old: os.stat_result, number: int) -> None:
    # Only root may give a file away, and some file systems have neither owners nor modes.
    for owner, group in (-1, old.st_gid), (old.st_uid, -1):
        with suppress(OSError):
            os.fchown(number, owner, group)
    with suppress(OSError):
        os.fchmod(number, stat.S_IMODE(old.st_mode))
