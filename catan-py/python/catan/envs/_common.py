"""What the Gymnasium and PettingZoo adapters share."""

import copy
import operator
import threading
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

import numpy as np
from gymnasium import spaces

from .. import CatanError, Encoding, Table, VectorGame

RENDER_MODES = ["human", "ansi"]


class ArgumentError(CatanError, TypeError):
    """An argument that an environment does not take.

    It is a `TypeError`, since that tells Stable-Baselines3 to try without `render_mode`.
    """


class Lock:
    """A lock whose copies and pickles are new locks."""

    def __init__(self) -> None:
        self._lock = threading.RLock()

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def __reduce__(self) -> tuple[Any, ...]:
        return Lock, ()


class Copyable:
    """An environment whose copies are independent, and never show half a step."""

    _CHANGING: ClassVar[tuple[str, ...]]
    """The attributes that a step or a reset changes in place."""
    _lock: Lock

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            state = vars(self)
            changing = {name: state[name] for name in self._CHANGING if name in state}
            return state | copy.deepcopy(changing)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


class Starts:
    """An environment's games: the usual ones, or others that start from a position."""

    def __init__(self, count: int, arguments: dict[str, Any]) -> None:
        if "auto_reset" in arguments:
            reason = "an environment restarts its games as its framework does"
            message = f"invalid value: auto_reset: {reason}"
            raise ArgumentError(message, path="auto_reset")
        self.usual = VectorGame(count, **arguments, auto_reset=False)
        # The caller may have given the rules as iterators, or may change them later.
        self._arguments = arguments | self.usual.game(0).config()
        del self._arguments["chance"]

    def games(self, position: Mapping[str, object] | None) -> VectorGame:
        if position is None:
            return self.usual
        arguments: dict[str, Any] = self._arguments | {"position": position}
        return VectorGame(len(self.usual), **arguments, auto_reset=False)


class ObservationSpace(spaces.Box):
    """It also equals the space of release 0.1.0, which had the bounds of int16 for the
    same entries. Stable-Baselines3 loads a stored model only into an equal space."""

    def __eq__(self, other: object) -> bool:
        widest = spaces.Box(-(2**15), 2**15 - 1, self.shape, np.float32)
        is_released = self.dtype == np.float32 and spaces.Box.__eq__(widest, other)
        return super().__eq__(other) or is_released


def observation_space(encoding: Encoding) -> spaces.Space[Any]:
    return ObservationSpace(encoding.low, encoding.high, dtype=encoding.dtype.type)


def each_seed(seed: Any, count: int) -> list[int | None]:
    """A seed for each game. From one number, game i gets `seed + i`."""
    if seed is None:
        return [None] * count
    try:
        if np.ndim(seed) == 0:
            return [operator.index(seed) + game for game in range(count)]
        if len(seed) == count:
            return [None if each is None else operator.index(each) for each in seed]
    except TypeError:
        pass
    reason = f"expected a whole number, or {count} of them"
    raise CatanError(f"invalid value: seed: {reason}", path="seed")


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**64, dtype=np.uint64))


def warn_of_options(options: Iterable[str] | None, *known: str) -> None:
    """An unknown option of `reset` is no error in either framework."""
    if unknown := [name for name in options or () if name not in known]:
        warnings.warn(
            f"reset ignores the options {unknown}; give a position or a rule as an "
            "argument when you make the environment",
            stacklevel=3,
        )


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        reason = f"expected None or one of {RENDER_MODES}, found {mode!r}"
        raise ArgumentError(f"invalid value: render_mode: {reason}", path="render_mode")
    return mode


def render(table: Table, mode: str | None) -> str | None:
    if mode == "human":
        print(describe(table))
    return describe(table) if mode == "ansi" else None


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
