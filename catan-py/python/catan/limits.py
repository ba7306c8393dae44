"""The largest input that the engine takes, and the longest game."""

from ._native import (
    MAX_COORDINATE,
    MAX_HEXES,
    MAX_PIECES,
    MAX_PLAYERS,
    MAX_RECORD_BYTES,
    MAX_TEXT_BYTES,
    MAX_TURNS,
)

__all__ = [
    "MAX_COORDINATE",
    "MAX_HEXES",
    "MAX_PIECES",
    "MAX_PLAYERS",
    "MAX_RECORD_BYTES",
    "MAX_TEXT_BYTES",
    "MAX_TURNS",
]
