"""Who sits at a table, and what they have missed."""

from collections.abc import Iterable

import catan

DEFAULT = "heuristic"


def spread(names: list[str] | None, count: int, source: str = "--agents") -> list[str]:
    """One name for each of so many seats."""
    names = names or [DEFAULT]
    if len(names) not in (1, count):
        reason = f"expected 1 agent or {count}, found {len(names)}"
        raise catan.CatanError(f"{source}: {reason}")
    return names * (count // len(names))


def retrace(game: catan.Game, moves: Iterable[catan.Move]) -> list[catan.Event]:
    """Plays the moves of a record on its start, with the luck that they had."""
    game.set_chance("manual")
    events = []
    for move in moves:
        seat = None if move.seat == catan.CHANCE else move.seat
        events += game.apply(move.action, seat)
        for outcome in move.chance:
            events += game.apply(outcome)
    return events
