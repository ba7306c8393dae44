"""Series of games between built-in agents, on this machine or on many."""

from __future__ import annotations

import itertools
import os
import threading
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from . import _files
from ._errors import CatanError
from ._native import Game, play_games

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from . import names

Results: TypeAlias = list[tuple[int | None, int, str | None]]

MAX_CHUNK = 10_000
CHUNK_WITH_RECORDS = 100
"""A task's records come back in one piece, at about 100 kB a game."""
TASKS = 256
"""How many tasks a series is cut into, if it is long enough."""
TASKS_IN_FLIGHT = 4096
RETRIES = 2
"""How often a failed task is sent again. Dask fails one whose worker dies between
finishing it and handing the results over."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """What a series of games came to."""

    games: int
    steps: int
    wins: list[int]
    """For each seat. A stalemate, or a game cut off at the turn limit, is nobody's."""


def simulate(
    games: int,
    players: int = 4,
    *,
    modules: Iterable[names.Module] | None = None,
    board: names.Board | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    agents: str | Sequence[str] = "random",
    seed: int = 0,
    threads: int | None = None,
    turn_limit: int = 2000,
    executor: Executor | None = None,
    chunk: int | None = None,
    records: str | os.PathLike[str] | None = None,
) -> Simulation:
    """Plays games between built-in agents: one name for all seats, or one for each.

    The result depends on the seed, and never on how the work is split. Without an
    `executor` it runs on `threads`, by default one for each core. With one, it submits
    tasks of `chunk` games, which by default use one thread each. `records` names a
    folder on this machine, which gets `game-000000.json` and so on.
    """
    games = _whole(games, "games", 0, 2**63)
    example = Game(players, modules=modules, board=board, options=options, seed=0)
    if isinstance(agents, str):
        agents = [agents] * example.players
    if executor is not None and threads is None:
        threads = 1
    if chunk is None:
        most = MAX_CHUNK if records is None else CHUNK_WITH_RECORDS
        chunk = most if executor is None else min(most, games // TASKS + 1)
    chunk = _whole(chunk, "chunk", 1, MAX_CHUNK)

    rules = (example.config(), agents, seed, turn_limit)
    play = partial(play_games, *rules, threads, records is not None)
    play(0, 0)  # A bad argument fails here, and not on a worker.
    if records is not None:
        Path(records).mkdir(parents=True, exist_ok=True)

    tasks = ((first, min(chunk, games - first)) for first in range(0, games, chunk))
    results = (
        (play(*task) for task in tasks)
        if executor is None
        else _in_order(executor, play, tasks)
    )
    total, wins = 0, [0] * example.players
    with closing(results):
        for number, played in enumerate(itertools.chain.from_iterable(results)):
            winner, steps, record = played
            total += steps
            if winner is not None:
                wins[winner] += 1
            if records is not None and record is not None:
                write_record(Path(records), number, record)
    return Simulation(games, total, wins)


def write_record(folder: Path, number: int, record: str) -> None:
    _files.write(folder / f"game-{number:06}.json", record, flush_new=False)


class _Cancellation:
    """Stops the tasks of a series that run in this process. Others get one that is never set."""

    def __init__(self) -> None:
        self.event = threading.Event()

    def __reduce__(self) -> tuple[type[_Cancellation], tuple[()]]:
        return _Cancellation, ()

    def check(self) -> None:
        if self.event.is_set():
            raise CatanError("the series has been cancelled")


def _run_task(
    play: Callable[..., Results],
    task: tuple[int, int],
    cancellation: _Cancellation,
    attempt: str,
) -> Results:
    """`attempt` makes each call unlike any other. Dask answers a call that it has seen
    with what it has stored, an error too."""
    return play(*task, cancellation.check)


def _in_order(
    executor: Executor,
    play: Callable[..., Results],
    tasks: Iterable[tuple[int, int]],
) -> Generator[Results, None, None]:
    """Like `executor.map`, but it does not submit a long series all at once."""
    pending: deque[tuple[tuple[int, int], Future[Results]]] = deque()
    cancellation = _Cancellation()

    def submit(task: tuple[int, int]) -> Future[Results]:
        return executor.submit(_run_task, play, task, cancellation, uuid.uuid4().hex)

    def next_results() -> Results:
        task, future = pending[0]
        for _ in range(RETRIES):
            error = future.exception()
            if error is None or isinstance(error, CatanError | KeyboardInterrupt):
                break
            future = submit(task)
            pending[0] = task, future
        results = future.result()
        pending.popleft()
        return results

    try:
        for task in tasks:
            pending.append((task, submit(task)))
            if len(pending) == TASKS_IN_FLIGHT:
                yield next_results()
        while pending:
            yield next_results()
    finally:
        for _, future in pending:
            future.cancel()
        cancellation.event.set()


def _whole(value: object, name: str, least: int, most: int) -> int:
    if isinstance(value, Integral) and least <= int(value) <= most:
        return int(value)
    reason = f"expected a whole number from {least} to {most}"
    raise CatanError(f"invalid value: {name}: {reason}", path=name)
