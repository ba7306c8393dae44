"""The largest input that the engine takes. Anything beyond these is refused at once."""

from ._native import MAX_COORDINATE, MAX_HEXES, MAX_PLAYERS, MAX_TEXT_BYTES

__all__ = ["MAX_COORDINATE", "MAX_HEXES", "MAX_PLAYERS", "MAX_TEXT_BYTES"]
