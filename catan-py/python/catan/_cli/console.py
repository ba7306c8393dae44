"""The standard streams, any of which may be closed, full or gone."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import catan


def prepare() -> None:
    """Makes a closed stream one that fails, so that no file takes its number."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDONLY if number else os.O_WRONLY), number)
            mode = "w" if number else "r"
            setattr(sys, name, open(number, mode, errors="replace"))  # noqa: SIM115
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def finish() -> None:
    """Drops what cannot be written. Python would try again as it exits, and complain."""
    for number, stream in (1, sys.stdout), (2, sys.stderr):
        try:
            stream.flush()
        except (OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), number)


@contextmanager
def _naming(stream: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, stream) from error
    except ValueError as error:
        raise catan.CatanError(f"{stream}: {error}") from error


def say(text: object = "", end: str = "\n") -> None:
    with _naming("standard output"):
        print(text, end=end, flush=True)


def ask(prompt: str) -> str:
    """A line of input, or `EOFError`."""
    say(prompt, end="")
    with _naming("standard input"):
        line = sys.stdin.readline(catan.limits.MAX_TEXT_BYTES)
    if not line:
        raise EOFError
    return line.strip()


def aside(text: str) -> None:
    """Writes to standard error. If that fails there is nowhere to say so."""
    with suppress(OSError, ValueError):
        print(text, file=sys.stderr, flush=True)


def warn(message: object) -> None:
    aside(f"catan: warning: {one_line(message)}")


def one_line(message: object) -> str:
    """The text without line breaks, or anything else that a terminal would obey."""
    line = " ".join(str(message).splitlines())
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in line)


def cause(error: BaseException) -> str:
    """What went wrong, and with which file."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return "out of memory" if isinstance(error, MemoryError) else str(error)
