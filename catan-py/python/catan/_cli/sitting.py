"""The `catan-play` format: a game, and who plays it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import catan

from . import console, files

FORMAT, VERSION = "catan-play", 1
KEYS = ("format", "version", "seat", "opponents", "record")

_COMPACT = json.JSONEncoder(separators=(",", ":"))


@dataclass(frozen=True)
class Sitting:
    """A game, and who plays it if that is known."""

    game: catan.Game
    seat: int = 0
    opponents: list[str] | None = None
    names: list[str] | None = None
    """What a record calls each seat's agent."""

    def to_json(self) -> str:
        head = {"format": FORMAT, "version": VERSION, "seat": self.seat}
        text = _COMPACT.encode(head | {"opponents": self.opponents})
        return f'{text[:-1]},"record":{self.game.record().to_json()}}}'


def load(path: Path) -> Sitting:
    """Reads a saved sitting, a record or a save, and checks every step by the rules."""
    with files.blamed_on(path):
        text = files.read_text(path, catan.limits.MAX_RECORD_BYTES)
        try:
            record = catan.Record.from_json(text)
        except catan.CatanError:
            is_long = len(text) > catan.limits.MAX_TEXT_BYTES
            if is_long and not re.search(FORMAT, text, re.IGNORECASE):
                raise
            head = {key.lower(): it for key, it in files.parse_object(text).items()}
            kind = str(head.get("format")).lower()
            if kind == "catan-save":
                return Sitting(catan.Game.from_json(text))
            if kind != FORMAT:
                raise
        else:
            return Sitting(record.replay(), names=record.agents or None)
        sitting = _read(head)
    for key in head:
        if key not in KEYS:
            console.warn(f"{path}: the key {key[:40]!r} is unknown, and is left out")
    return sitting


def _read(head: dict[str, Any]) -> Sitting:
    version, seat = head.get("version"), head.get("seat", 0)
    if isinstance(version, int | float) and version > VERSION:
        raise catan.CatanError(
            f"this {FORMAT} has version {version}, from a newer release; "
            f"this one reads up to {VERSION}"
        )
    if version != VERSION:
        found = json.dumps(version)[:40] if "version" in head else "none"
        raise catan.CatanError(f"version: expected {VERSION}, found {found}")
    opponents = head.get("opponents")
    if not isinstance(opponents, list) or {*map(type, opponents)} != {str}:
        raise catan.CatanError("opponents: expected a list of names")
    # Unlike `encode`, this can be interrupted.
    text = "".join(_COMPACT.iterencode(head.get("record", {})))
    game = catan.Record.from_json(text).replay()
    if type(seat) not in (int, float) or seat not in game.seats:
        raise catan.CatanError("seat: expected one of the game's seats")
    return Sitting(game, int(seat), opponents)
