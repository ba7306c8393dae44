"""The caller's seat in each game of a batch, for the Gymnasium environments."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import CatanError
from . import _common

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

# An illegal action changes nothing, so a policy that knows no masks may never get on.
MOST_REPEATS = 500
"""An episode is truncated at so many of the same illegal action in a row."""
MOST_TRIES_AN_INDEX = 20
"""Or at so many of any, for each index. Uniform tries all miss 2 times in a billion."""


class Learner:
    """Some games in which the caller plays `seat`, and built-in agents the others."""

    def __init__(
        self,
        count: int,
        players: int = 4,
        *,
        seat: int = 0,
        opponents: str | Sequence[str] = "random",
        strict: bool = False,
        **rules: Any,
    ) -> None:
        if seat not in range(players):
            raise CatanError(f"this game has no seat {seat!r}", "no_such_seat")
        if "agents" in rules:
            message = "invalid value: agents: give `seat` and `opponents` instead"
            raise _common.ArgumentError(message, path="agents")
        is_one_name = isinstance(opponents, str)
        agents: list[Any] = [opponents] * (players - 1) if is_one_name else [*opponents]
        if len(agents) != players - 1 or None in agents:
            reason = f"expected an agent's name, or {players - 1} of them"
            raise CatanError(f"invalid value: opponents: {reason}", path="opponents")
        agents.insert(seat, None)
        self._starts = _common.Starts(
            count, {"players": players, "agents": agents, **rules}
        )
        self.games = self._starts.usual
        self.seat, self.strict = seat, strict
        self.masks = self.games.masks()
        self._end_turn = self.games.encoding.action_blocks["end_turn"].start
        # The games that ended before the learner moved, until a step reports that.
        self._ended_early = np.zeros(count, np.bool_)
        # For each game's run of illegal actions: its length, the last action, and how
        # often that came in a row. There is none while no game is in such a run.
        self._runs: NDArray[np.int64] | None = None

    def reset(self, seeds: Any, only: Flags, position: Any = None) -> None:
        """A `position` is only for a reset of all games."""
        games = self._starts.games(position)
        games.reset(seeds, only=only)
        self.games = games
        self.games.masks(self.masks)
        self._ended_early[only] = ~self.masks[only].any(axis=1)
        self.masks[self._ended_early, self._end_turn] = True
        if self._runs is not None:
            self._runs[:, only] = 0

    def step(self, actions: Any, only: Flags) -> tuple[Floats, Flags, Flags, Flags]:
        """The rewards, the two kinds of end, and which actions were illegal."""
        actions, illegal = np.asarray(actions), np.zeros_like(only)
        is_well_formed = actions.shape == only.shape and actions.dtype.kind in "iu"
        if is_well_formed and not self.strict:
            in_range = (actions >= 0) & (actions < self.masks.shape[1])
            legal = in_range & self.masks[np.arange(len(only)), actions * in_range]
            illegal = only & ~legal
        if has_illegal := illegal.any():
            illegal &= self.masks.any(axis=1) & ~self._ended_early
        rewards, terminated, truncated = self.games.step(
            actions, only=only & ~illegal, masks=self.masks
        )
        self._ended_early[only] = False
        if has_illegal:
            truncated |= self._is_stuck(actions, illegal)
        else:
            self._runs = None
        return rewards[:, self.seat], terminated, truncated, illegal

    def _is_stuck(self, actions: NDArray[np.int64], illegal: Flags) -> Flags:
        if self._runs is None:
            self._runs = np.zeros((3, len(illegal)), np.int64)
        tries, last, repeats = self._runs
        tries[:] = (tries + 1) * illegal
        repeats[:] = (repeats * (actions == last) + 1) * illegal
        last[:] = actions
        most_tries = MOST_TRIES_AN_INDEX * self.masks.shape[1]
        is_stuck: Flags = (repeats >= MOST_REPEATS) | (tries >= most_tries)
        return is_stuck
