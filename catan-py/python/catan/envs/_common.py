"""What the Gymnasium and PettingZoo adapters share."""

import copy
import operator
import threading
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import CatanError, Encoding, VectorGame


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
    """An environment's games: the usual ones, or others that start from a position.

    With `starts`, each of the usual ones goes on from the start that its seed picks.
    """

    def __init__(self, count: int, arguments: dict[str, Any]) -> None:
        if "auto_reset" in arguments:
            reason = "an environment restarts its games as its framework does"
            message = f"invalid value: auto_reset: {reason}"
            raise ArgumentError(message, path="auto_reset")
        self.usual = VectorGame(count, **arguments, auto_reset=False)
        # The caller may have given the rules as iterators, or may change them later.
        self._arguments = arguments | self.usual.game(0).config()
        self._arguments["parts"] = self.usual.encoding.parts
        del self._arguments["chance"]
        starts = self._arguments.pop("starts", None)
        self._given = (
            [] if starts is None else [it.copy(history=False) for it in starts]
        )

    def games(self, position: Mapping[str, object] | None) -> VectorGame:
        if position is None:
            return self.usual
        arguments: dict[str, Any] = self._arguments | {"position": position}
        return VectorGame(len(self.usual), **arguments, auto_reset=False)

    def restart(self, games: VectorGame, seeds: Any, only: NDArray[np.bool_]) -> None:
        games.reset(seeds, only=only)
        if self._given and games is self.usual:
            indices, picked = np.flatnonzero(only).tolist(), []
            for seed in (int(seeds[index]) for index in indices):
                picked.append(self._given[seed % len(self._given)].copy())
                picked[-1].reseed(seed)
            games.set_games(indices, picked)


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
