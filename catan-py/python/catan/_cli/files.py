"""Reading the files that the command is given."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import catan

from .._text import decode

PIECE_BYTES = 1 << 20


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Puts the file's name to a fault in it."""
    try:
        yield
    except catan.CatanError as error:
        raise catan.CatanError(f"{path}: {error}") from error
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def read_text(path: Path, limit: int) -> str:
    """`limit` is the engine's for such a text, and is left to the engine to enforce. This
    only stops at a file that cannot be within it, even as UTF-16 and inside a play file."""
    with path.open("rb") as file:
        size, data = os.fstat(file.fileno()).st_size, bytearray(file.read(PIECE_BYTES))
        if not decode(data).lstrip().startswith("{"):
            # It is no record, and only those are longer.
            limit = min(limit, catan.limits.MAX_TEXT_BYTES)
        most = 2 * limit + PIECE_BYTES
        while max(size, len(data)) <= most and (piece := file.read(PIECE_BYTES)):
            data += piece
    if max(size, len(data)) > most:
        raise catan.CatanError(f"larger than {limit} bytes")
    return decode(data)


def parse_object(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :][:40].splitlines()
        where = f"at {rest[0]!r}" if rest else "where the text ends"
        raise catan.CatanError(f"not JSON: {error}, {where}") from error
    except (ValueError, RecursionError) as error:
        raise catan.CatanError(str(error)) from error
    if not isinstance(data, dict):
        raise catan.CatanError("expected a JSON object")
    return data


def without_repeats(entries: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object as a dict, which would otherwise keep only the last of a repeated key."""
    seen = set()
    for key, _ in entries:
        if key.lower() in seen:
            raise ValueError(f"the key {key.lower()[:40]!r} appears twice")
        seen.add(key.lower())
    return dict(entries)


def keep_apart(*paths: Path | None) -> None:
    """Refuses to use one file for two things. A terminal or a pipe may serve for several."""
    named = [path for path in paths if path and (path.is_file() or not path.exists())]
    real = [os.path.realpath(path) for path in named]
    for path, resolved in zip(named, real, strict=True):
        if real.count(resolved) > 1:
            raise catan.CatanError(f"{path}: one file is named for two things")
