"""The caller's seat in each game of a batch, for the Gymnasium environments."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import CatanError, Game, VectorGame
from ..limits import MAX_PLAYERS
from . import _common
from ._opponents import Opponents

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

# An illegal action changes nothing, so a policy that knows no masks may never get on.
MOST_REPEATS = 500
"""An episode is truncated at so many of the same illegal action in a row."""
MOST_TRIES_AN_INDEX = 20
"""Or at so many of any, for each index. Uniform tries all miss 2 times in a billion."""


class Learner:
    """Some games in which the caller plays `seat`, and agents the others."""

    def __init__(
        self,
        count: int,
        players: int | None = None,
        *,
        seat: int = 0,
        opponents: Any = "random",
        strict: bool = False,
        **rules: Any,
    ) -> None:
        if players is None:
            starts = rules.get("starts")
            players = 4 if starts is None else VectorGame(1, starts=starts).players
        if players not in range(2, MAX_PLAYERS + 1):
            reason = f"expected a whole number from 2 to {MAX_PLAYERS}"
            message = f"invalid config: players: {reason}, found {players!r}"
            raise CatanError(message, "invalid_config", "players")
        if seat not in range(players):
            raise CatanError(f"this game has no seat {seat!r}", "no_such_seat")
        if "agents" in rules:
            message = "invalid value: agents: give `seat` and `opponents` instead"
            raise _common.ArgumentError(message, path="agents")
        self._opponents = Opponents(opponents, count, players, seat)
        if self._opponents.has_own and rules.get("history") in (None, False):
            rules["history"] = True  # It has the events that they observe.
        self._starts = _common.Starts(
            count, {"players": players, "agents": self._opponents.agents, **rules}
        )
        # The games in which one of the user's opponents is still to be asked.
        self._unfinished = np.full(count, self._opponents.has_own)
        self.games = self._starts.usual
        self.seat, self.strict = seat, strict
        self.masks = self.games.masks()
        self._end_turn = self.games.encoding.action_blocks["end_turn"].start
        # The games that ended before the learner moved, until a step reports that.
        self._ended_early = np.zeros(count, np.bool_)
        # For each game's run of illegal actions: its length, the last action, and how
        # often that came in a row. There is none while no game is in such a run.
        self._runs: NDArray[np.int64] | None = None
        # The batch's own `last_game` misses episodes that a limit on steps has ended,
        # and a reset from a position changes the batch.
        self._has_history = bool(rules.get("history"))
        self._was_stepped = np.zeros(count, np.bool_)
        self._last_games: dict[int, Game] = {}

    def reset(self, seeds: Any, only: Flags, position: Any = None) -> None:
        """A `position` is only for a reset of all games."""
        games = self._starts.games(position)
        for index in np.flatnonzero(only & self._was_stepped).tolist():
            self._last_games[index] = self.games.game(index)
            self._was_stepped[index] = False
        self._starts.restart(games, seeds, only)
        self.games = games
        if self._opponents.has_own:
            self._unfinished |= only
            self._opponents.begin(games, only)
            self._play_opponents(only)
        self.games.masks(self.masks)
        self._ended_early[only] = ~self.masks[only].any(axis=1)
        self.masks[self._ended_early, self._end_turn] = True
        if self._runs is not None:
            self._runs[:, only] = 0

    def step(self, actions: Any, only: Flags) -> tuple[Floats, Flags, Flags, Flags]:
        """The rewards, the two kinds of end, and which actions were illegal."""
        if self._opponents.has_own and self._unfinished.any():
            reason = (
                "an opponent's move has failed, or no episode has begun: call reset"
            )
            raise CatanError(reason, "game_over")
        actions, illegal = np.asarray(actions), np.zeros_like(only)
        is_well_formed = actions.shape == only.shape and actions.dtype.kind in "iu"
        if is_well_formed and not self.strict:
            in_range = (actions >= 0) & (actions < self.masks.shape[1])
            legal = in_range & self.masks[np.arange(len(only)), actions * in_range]
            illegal = only & ~legal
        if has_illegal := illegal.any():
            illegal &= self.masks.any(axis=1) & ~self._ended_early
        moved = only & ~illegal
        rewards, terminated, truncated = self.games.step(
            actions, only=moved, masks=self.masks
        )
        if self._has_history:
            self._was_stepped |= only
        if self._opponents.has_own:
            self._play_opponents(moved)
            ended = moved & ~(terminated | truncated | self.masks.any(axis=1))
            if ended.any():
                late = self.games.step(actions, only=ended)
                rewards += late[0]
                terminated |= late[1]
                truncated |= late[2]
        self._ended_early[only] = False
        if has_illegal:
            truncated |= self._is_stuck(actions, illegal)
        else:
            self._runs = None
        return rewards[:, self.seat], terminated, truncated, illegal

    def observe(self) -> NDArray[Any]:
        return self.games.observations(seat=self.seat)

    def last_game(self, index: int) -> Game | None:
        """The last episode there that had a step and was then reset."""
        self.games.last_game(index)  # It refuses a bad index, or a lack of history.
        last = self._last_games.get(range(len(self.games))[index])
        return None if last is None else last.copy()

    def _play_opponents(self, only: Flags) -> None:
        self._unfinished |= only
        self._opponents.play(self.games, only, self.masks)
        self._unfinished &= ~only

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
