"""What the Gymnasium and PettingZoo adapters share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from .. import CatanError, Encoding, Table


def observation_space(encoding: Encoding) -> spaces.Space[Any]:
    entry = np.iinfo(np.int16)
    return spaces.Box(entry.min, entry.max, (encoding.observation_size,), np.float32)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**64, dtype=np.uint64))


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        message = f"invalid value: render_mode: expected 'ansi' or None, found {mode!r}"
        raise CatanError(message, path="render_mode")
    return mode


def describe(table: Table) -> str:
    """The public standing, as lines of text."""
    wanted = table.decision
    now = table.outcome if wanted is None else f"seat {wanted.seat}: {wanted.question}"
    seats = (
        f"seat {seat}: {table.public_victory_points(seat)} points, "
        f"{table.hand_size(seat)} cards"
        for seat in table.seats
    )
    return "\n".join([f"step {table.step}, {now}", *seats])
