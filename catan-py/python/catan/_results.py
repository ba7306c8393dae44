"""What a series of games came to."""

import struct
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from ._errors import CatanError
from ._standings import Tally

ROW = struct.Struct("<QQ6sBII6h")
"""A game's number, seed, agents, winner, turns, steps and points. A dict is 15 times as big."""
NOBODY = 255
MOST_ROWS_UNASKED = 10_000_000


Failures: TypeAlias = dict[int, list[tuple[int, int, str]]]
"""By game, each failure's seat, step and reason."""


class Pool(NamedTuple):
    """The agents of a series, and how they were seated."""

    names: list[str]
    players: int
    rotate: bool


@dataclass(frozen=True)
class Chunk:
    """The games that one call has finished, and what has stopped it short."""

    rows: bytes
    wins: list[int]
    steps: int
    failures: Failures
    records: list[tuple[int, str]]
    fault: BaseException | None

    @property
    def games(self) -> int:
        return len(self.rows) // ROW.size

    def __getstate__(self) -> dict[str, Any]:
        """An agent's own exception travels as text. Dask would pickle it with the fault,
        and its client waits for ever for a result that it cannot unpickle."""
        if not (isinstance(self.fault, CatanError) and (cause := self.fault.__cause__)):
            return vars(self)
        fault = CatanError(str(self.fault), self.fault.code, self.fault.path)
        fault.add_note("".join(traceback.format_exception(cause)).rstrip())
        return vars(self) | {"fault": fault}


def dicts(rows: bytes, failures: Failures, pool: Pool) -> Iterator[dict[str, Any]]:
    names, players, _ = pool
    for game, seed, seated, winner, turns, steps, *points in ROW.iter_unpack(rows):
        yield {
            "game": game,
            "seed": seed,
            "agents": [names[agent] for agent in seated[:players]],
            "winner": None if winner == NOBODY else winner,
            "points": points[:players],
            "turns": turns,
            "steps": steps,
            "failures": [*map(failure_dict, failures.get(game, ()))],
        }


def failure_dict(failure: tuple[int, int, str]) -> dict[str, Any]:
    return dict(zip(("seat", "step", "reason"), failure, strict=True))


def count(rows: bytes, tally: Tally) -> None:
    for row in ROW.iter_unpack(rows):
        tally.add(row[0], row[2], row[3])


class _Games:
    """What a result holds beside its totals. As fields, these would change what
    `dataclasses.astuple` and `asdict` give."""

    __slots__ = ("_packed", "_rows")
    _packed: tuple[bytes, Failures, Pool]
    _rows: list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Simulation(_Games):
    """What a series of games came to. Results are equal when their totals are."""

    games: int
    steps: int
    wins: list[int]
    """For each seat. A stalemate, or a game cut off at the turn limit, is nobody's."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each game: its number as `game`, `seed`, `agents` by seat, the
        `winner`'s seat, `points` by seat, `turns`, `steps` and `failures`."""
        if not hasattr(self, "_rows"):
            object.__setattr__(self, "_rows", [*dicts(*self._games())])
        return self._rows

    @property
    def standings(self) -> list[dict[str, Any]]:
        """A dict for each agent: `name`, `seats`, `games`, `wins`, `win_rate` and its 95%
        `interval`. With `rotate` it also has a `rating` and a `rating_interval`."""
        rows, _, pool = self._games()
        count(rows, tally := Tally(*pool))
        return tally.agents()

    def _games(self) -> tuple[bytes, Failures, Pool]:
        if not hasattr(self, "_packed"):
            raise CatanError("this result has only totals: simulate with rows=True")
        return self._packed

    def __reduce__(self) -> tuple[Any, ...]:
        totals = self.games, self.steps, self.wins
        if not hasattr(self, "_packed"):
            return Simulation, totals
        rows, failures, pool = self._packed
        return _with_rows, (totals, rows, failures, tuple(pool))


def _with_rows(
    totals: tuple[int, int, list[int]],
    rows: bytes,
    failures: Failures,
    pool: tuple[list[str], int, bool],
) -> Simulation:
    """Pickles name this."""
    result = Simulation(*totals)
    object.__setattr__(result, "_packed", (rows, failures, Pool(*pool)))
    return result


class Totals:
    """Adds chunks up to a result."""

    def __init__(self, pool: Pool, with_rows: bool) -> None:
        self.pool, self.with_rows = pool, with_rows
        self.games, self.steps, self.wins = 0, 0, [0] * pool.players
        self.rows: list[bytes] = []
        self.failures: Failures = {}

    def add(self, chunk: Chunk) -> None:
        self.games, self.steps = self.games + chunk.games, self.steps + chunk.steps
        self.wins = [sum(pair) for pair in zip(self.wins, chunk.wins, strict=True)]
        if self.with_rows:
            self.rows.append(chunk.rows)
            self.failures |= chunk.failures

    def result(self) -> Simulation:
        totals = self.games, self.steps, self.wins
        if not self.with_rows:
            return Simulation(*totals)
        return _with_rows(totals, b"".join(self.rows), self.failures, self.pool)
