"""Agents at a table: the built-in ones, and a user's own."""

import importlib
import runpy
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import catan

from . import signals

DEFAULT = "heuristic"

_loaded: dict[str, Callable[[], Any]] = {}


def spread(names: list[str] | None, count: int, source: str = "--agents") -> list[str]:
    """One name for each of so many seats."""
    names = names or [DEFAULT]
    if len(names) not in (1, count):
        reason = f"expected 1 agent or {count}, found {len(names)}"
        raise catan.CatanError(f"{source}: {reason}")
    return names * (count // len(names))


def is_own(name: str) -> bool:
    return ":" in name


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    """Turns whatever an agent raises into one line that says where."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        signals.check()
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [
            f" ({frame.filename}, line {frame.lineno})"
            for frame in frames
            if frame.filename not in (__file__, importlib.__file__)
            and not frame.filename.startswith("<")
        ]
        reason = f"{describe(error)}{''.join(theirs[-1:])}"
        raise catan.CatanError(f"agent {name}: {reason}") from error
    signals.check()


def describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"it called sys.exit({'' if error.code is None else repr(error.code)})"
    return f"{type(error).__name__}: {error}"


def find(name: str) -> Callable[[], Any]:
    """The class that FILE.py:NAME or MODULE:NAME stands for."""
    source, _, attribute = name.rpartition(":")
    is_file = source.endswith(".py")
    sys.path.insert(0, str(Path(source).parent.absolute() if is_file else Path.cwd()))
    found = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    if attribute not in found:
        raise LookupError(f"{source} has no {attribute!r}")
    maker: Callable[[], Any] = found[attribute]
    return maker


class Agents:
    """The agents of one game, by seat."""

    def __init__(self, names: Mapping[int, str], seed_of: Callable[[int], int]) -> None:
        self.names = names
        self.agents: dict[int, Any] = {}
        for seat, name in names.items():
            if is_own(name):
                with blamed_on(name):
                    if name not in _loaded:
                        _loaded[name] = find(name)
                    self.agents[seat] = _loaded[name]()
                    if not hasattr(self.agents[seat], "choose"):
                        raise TypeError("it has no method choose(view)")
            else:
                self.agents[seat] = catan.agents.make(name, seed_of(seat))

    def tell(self, events: list[catan.Event]) -> None:
        for seat, agent in self.agents.items():
            if events and hasattr(agent, "observe"):
                with blamed_on(self.names[seat]):
                    for event in events:
                        agent.observe(event.seen_by(seat))

    def move(self, game: catan.Game, seat: int) -> list[catan.Event]:
        with blamed_on(self.names[seat]):
            events = game.apply(self.agents[seat].choose(game.view(seat)), seat)
        self.tell(events)
        return events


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
