"""Series of games between agents, on this machine or on many."""

from __future__ import annotations

import os
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, overload

from . import _files, _guests
from ._entrants import AgentLike, entrants
from ._errors import CatanError
from ._native import Game
from ._plan import Plan
from ._progress import Bar
from ._results import MOST_ROWS_UNASKED, Chunk, Simulation, Totals

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from . import names
    from ._match import OnFailure

Keep: TypeAlias = Callable[[Chunk], None]

CHUNK_SECONDS = 0.25
"""Where somebody watches, chunks grow until one takes so long."""
MAX_CHUNK = 10_000
CHUNK_WITH_RECORDS = 100
"""A task's records come back in one piece, at about 100 kB a game."""
TASKS = 256
"""How many tasks a series is cut into, if it is long enough."""
TASKS_IN_FLIGHT = 4096
RETRIES = 2
"""How often a failed task is sent again. Dask fails one whose worker dies between
finishing it and handing the results over."""


# The first form is the released one, which compat/surface/python.txt holds to the letter.
@overload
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
) -> Simulation: ...
@overload
def simulate(
    games: int,
    players: int = 4,
    *,
    modules: Iterable[names.Module] | None = None,
    board: names.Board | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    agents: AgentLike | Sequence[AgentLike] = "random",
    seed: int = 0,
    threads: int | None = None,
    turn_limit: int = 2000,
    executor: Executor | None = None,
    chunk: int | None = None,
    records: str | os.PathLike[str] | None = None,
    rotate: bool = False,
    start: Game | None = None,
    on_failure: OnFailure = "stop",
    time_limit: float | None = None,
    rows: bool | None = None,
    progress: bool = False,
) -> Simulation: ...
def simulate(
    games: int,
    players: int = 4,
    *,
    modules: Iterable[names.Module] | None = None,
    board: names.Board | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    agents: AgentLike | Sequence[AgentLike] = "random",
    seed: int = 0,
    threads: int | None = None,
    turn_limit: int = 2000,
    executor: Executor | None = None,
    chunk: int | None = None,
    records: str | os.PathLike[str] | None = None,
    rotate: bool = False,
    start: Game | None = None,
    on_failure: OnFailure = "stop",
    time_limit: float | None = None,
    rows: bool | None = None,
    progress: bool = False,
) -> Simulation:
    """Plays games between agents: one for all seats, or one for each.

    An agent is a name such as "search:500" or "exec:node bot.js", an object with
    `choose(view)` and perhaps `observe(event)`, or a callable that makes one for each game.
    With `rotate`, each deal is played once from every seat, and there may be more agents
    than seats. With `start`, every game is a playout of that one with fresh dice.

    The result depends on the seed, and never on how the work is split. Without an
    `executor` it runs on up to `threads`, by default one for each core; your own agents
    play on one. With an executor, it submits tasks of `chunk` games, which by default use
    one thread each. `records` names a folder on this machine, which gets
    `game-000000.json` and so on. The result has `rows` by default for up to ten million
    games. `progress` draws a bar on standard error.

    An agent fails by an illegal move, an error, endless offers, or taking more than
    `time_limit` seconds for an answer (by default 10 for a program, and else any time).
    `on_failure` says whether the series stops, the agent forfeits that game, or a random
    move is played. Whatever stops the series, Ctrl-C too, has the result of the games
    played so far as its attribute `finished`.
    """
    games = _whole(games, "games", 0, 2**63)
    if start is None:
        example = Game(players, modules=modules, board=board, options=options, seed=0)
    else:
        example = start = _start(start, players, [modules, board, options])
    if chunk is not None:
        chunk = _whole(chunk, "chunk", 1, MAX_CHUNK)
    plan = Plan(
        config=example.config(),
        players=example.players,
        entrants=entrants(agents, example.players),
        seed=seed,
        turn_limit=turn_limit,
        threads=1 if executor is not None and threads is None else threads,
        with_records=records is not None,
        start=start,
        rotate=_flag(rotate, "rotate"),
        on_failure=on_failure,
        on_stall=on_failure,
        time_limit=_guests.seconds(time_limit),
    )
    plan.check()  # A bad argument fails here, and not on a worker.
    with_rows = games <= MOST_ROWS_UNASKED if rows is None else _flag(rows, "rows")
    totals, bar = Totals(plan.pool, with_rows), Bar(games, _flag(progress, "progress"))
    if records is not None:
        Path(records).mkdir(parents=True, exist_ok=True)

    def keep(played: Chunk) -> None:
        totals.add(played)
        if records is not None:
            write_records(Path(records), played)
        bar.show(totals.games)

    try:
        bar.show(0)
        if executor is None:
            size = chunk or (None if progress else _largest_chunk(plan))
            run_here(plan, games, keep, size, lambda: None)
        else:
            size = chunk or min(_largest_chunk(plan), games // TASKS + 1)
            tasks = ((it, min(size, games - it)) for it in range(0, games, size))
            _run_on(executor, plan.play_task, tasks, keep)
    except BaseException as error:
        vars(error)["finished"] = totals.result()
        raise
    finally:
        bar.clear()
    return totals.result()


def run_here(
    plan: Plan, games: int, keep: Keep, chunk: int | None, check: Callable[[], object]
) -> None:
    """Hands the games to `keep` in order: `chunk` at a time, or else several times a
    second. `check` is called now and then, and may raise to stop them."""
    # A few games for each thread keep them all busy.
    least = 1 if None in plan.built_in else 4 * (plan.threads or os.cpu_count() or 1)
    first, size = 0, chunk or 1
    with plan.invite(check) as guests:
        while first < games:
            began, count = time.monotonic(), min(size, games - first)
            played = plan.play(guests, first, count, check)
            is_quick = time.monotonic() - began < CHUNK_SECONDS
            keep(played)
            if played.fault:
                raise played.fault
            if chunk is None:
                size = min(max(size * (1 + is_quick), least), _largest_chunk(plan))
            first += count


def write_records(folder: Path, played: Chunk) -> None:
    """Ctrl-C waits for the rest, which takes a moment. A second one does not."""
    left = deque(played.records)

    def write_rest() -> None:
        while left:
            number, record = left[0]
            _files.write(folder / f"game-{number:06}.json", record, flush_new=False)
            left.popleft()

    try:
        write_rest()
    except KeyboardInterrupt:
        write_rest()
        raise


def _largest_chunk(plan: Plan) -> int:
    return CHUNK_WITH_RECORDS if plan.with_records else MAX_CHUNK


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
    play: Callable[..., Chunk],
    task: tuple[int, int],
    cancellation: _Cancellation,
    attempt: str,
) -> Chunk:
    """`attempt` makes each call unlike any other. Dask answers a call that it has seen
    with what it has stored, an error too."""
    return play(*task, cancellation.check)


def _run_on(
    executor: Executor,
    play: Callable[..., Chunk],
    tasks: Iterable[tuple[int, int]],
    keep: Keep,
) -> None:
    """Hands the tasks' games to `keep` in order. It does not submit a long series all at once."""
    pending: deque[tuple[tuple[int, int], Future[Chunk]]] = deque()
    cancellation = _Cancellation()

    def submit(task: tuple[int, int]) -> Future[Chunk]:
        return executor.submit(_run_task, play, task, cancellation, uuid.uuid4().hex)

    def keep_next() -> None:
        task, future = pending[0]
        for _ in range(RETRIES):
            error = future.exception()
            if error is None or isinstance(error, CatanError | KeyboardInterrupt):
                break
            future = submit(task)
            pending[0] = task, future
        played = future.result()
        pending.popleft()
        keep(played)
        if played.fault:
            raise played.fault

    try:
        for task in tasks:
            pending.append((task, submit(task)))
            if len(pending) == TASKS_IN_FLIGHT:
                keep_next()
        while pending:
            keep_next()
    finally:
        done = [
            future for _, future in pending if not future.cancel() and future.done()
        ]
        cancellation.event.set()
        # Later tasks may have finished before this one failed. Its error is the one to tell.
        with suppress(OSError):
            for future in done:
                if future.exception() is None:
                    keep(future.result())


def _start(start: object, players: int, rules: list[object]) -> Game:
    if not isinstance(start, Game):
        reason = "expected a Game"
    elif players not in (4, start.players) or any(it is not None for it in rules):
        reason = "it has its own players, modules, board and options"
    else:
        return start.copy(history=False)
    raise CatanError(f"invalid value: start: {reason}", path="start")


def _flag(value: object, name: str) -> bool:
    if value in (True, False):
        return bool(value)
    raise CatanError(f"invalid value: {name}: expected True or False", path=name)


def _whole(value: object, name: str, least: int, most: int) -> int:
    if isinstance(value, Integral) and least <= int(value) <= most:
        return int(value)
    reason = f"expected a whole number from {least} to {most}"
    raise CatanError(f"invalid value: {name}: {reason}", path=name)
