"""Reading and writing files, and the saved game of `catan play`."""

import json
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import catan

FORMAT, VERSION = "catan-play", 1


@dataclass(frozen=True)
class Sitting:
    """A game, and who plays it if that is known."""

    game: catan.Game
    seat: int = 0
    opponents: list[str] | None = None

    def save(self, path: Path) -> None:
        head = {"format": FORMAT, "version": VERSION, "seat": self.seat}
        record = json.loads(self.game.record().to_json())
        data = {**head, "opponents": self.opponents, "record": record}
        write(path, json.dumps(data, separators=(",", ":")))


def load(path: Path) -> Sitting:
    """Reads a saved sitting, a record or a save, and checks every step by the rules."""
    data, seat, opponents = read_json(path), 0, None
    head = {key.lower(): value for key, value in data.items()}
    kind = str(head.get("format")).lower()
    try:
        if kind == FORMAT:
            seat, opponents = head.get("seat", 0), head.get("opponents")
            if head.get("version") != VERSION:
                raise catan.CatanError(f"version: expected {VERSION}")
            if not isinstance(opponents, list) or {*map(type, opponents)} != {str}:
                raise catan.CatanError("opponents: expected a list of names")
            data = head.get("record", {})
        text = json.dumps(data, separators=(",", ":"))
        if kind == "catan-save":
            game = catan.Game.from_json(text)
        else:
            game = catan.Record.from_json(text).replay()
        if type(seat) is not int or seat not in game.seats:
            raise catan.CatanError("seat: expected one of the game's seats")
    except catan.CatanError as error:
        raise catan.CatanError(f"{path}: {error}") from error
    return Sitting(game, seat, opponents)


def read_json(path: Path) -> dict[str, Any]:
    limit = catan.limits.MAX_TEXT_BYTES
    with path.open("rb") as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise catan.CatanError(f"{path}: larger than {limit} bytes")
    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :][:40].splitlines()
        where = f"at {rest[0]!r}" if rest else "where the text ends"
        raise catan.CatanError(f"{path}: not JSON: {error}, {where}") from error
    except (ValueError, RecursionError) as error:
        raise catan.CatanError(f"{path}: {error}") from error
    if not isinstance(data, dict):
        raise catan.CatanError(f"{path}: expected a JSON object")
    return data


def without_repeats(entries: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object as a dict, which would otherwise keep only the last of a repeated key."""
    for key, count in Counter(key.lower() for key, _ in entries).items():
        if count > 1:
            raise ValueError(f"the key {key[:40]!r} appears twice")
    return dict(entries)


def write(path: Path, text: str) -> None:
    """Replaces a file in one step, so that an interruption leaves the old one whole."""
    if path.exists() and not path.is_file():
        path.write_text(text, encoding="utf-8")
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".catan-{os.getpid()}.tmp")
    try:
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def keep_apart(*paths: Path | None) -> None:
    """Refuses to use one file for two things."""
    named = [path for path in paths if path is not None]
    real = [os.path.realpath(path) for path in named]
    for path, resolved in zip(named, real, strict=True):
        if real.count(resolved) > 1:
            raise catan.CatanError(f"{path}: one file is named for two things")
