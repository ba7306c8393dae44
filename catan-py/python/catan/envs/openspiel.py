"""Catan for OpenSpiel, with explicit chance. Importing this registers the game `catan`.

Use OpenSpiel's Python bots with it: its C++ bots cannot play a game written in Python.
"""

# mypy: disable-error-code="import-not-found, import-untyped, misc"

from __future__ import annotations

import builtins
import copy
import functools
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np
import pyspiel
from numpy.typing import NDArray

from .. import (
    CHANCE,
    Action,
    Block,
    CatanError,
    Encoding,
    Event,
    Game,
    Tracker,
    View,
    limits,
)

__all__ = ["CatanGame", "CatanState"]

PARAMETERS = {
    "players": 4,
    "modules": "",  # Names joined by "+".
    "board": "",  # The default of the modules.
    "seed": 0,  # It deals the board, and nothing else.
    "options": "",  # Such as "listed_offers:1+victory_point_target:8".
    "max_decisions": 20_000,
}

MAX_OUTCOMES = 64
"""No node of chance has more."""

MAX_DRAWS = 16
"""Far more nodes of chance than follow one decision, on average over a game."""

GAME_TYPE = pyspiel.GameType(
    short_name="catan",
    long_name="Catan",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=limits.MAX_PLAYERS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=PARAMETERS,
)


def _option(text: str) -> tuple[str, object]:
    name, _, value = text.partition(":")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


class CatanGame(pyspiel.Game):
    """One set of rules on one board. A game that reaches `max_decisions` is a draw."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = PARAMETERS | (params or {})
        if unknown := [name for name in given if name not in PARAMETERS]:
            raise CatanError(f"unknown parameters {unknown}; expected {[*PARAMETERS]}")
        start = Game(
            given["players"],
            modules=filter(None, given["modules"].split("+")),
            board=given["board"] or None,
            options=dict(map(_option, filter(None, given["options"].split("+")))),
            seed=given["seed"],
            chance="manual",
        )
        encoding = Encoding(start)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=MAX_OUTCOMES,
            num_players=start.players,
            min_utility=-1 / (start.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=given["max_decisions"],
        )
        super().__init__(GAME_TYPE, info, params or {})
        self.encoding = encoding
        logs = ("",) * (start.players + 1)
        self._start = _Play(start, encoding, logs, given["max_decisions"])

    def new_initial_state(self) -> CatanState:
        return CatanState(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return MAX_DRAWS * self._start.decisions_left

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> _Observer:
        """A seat's view, a spectator's, or a seat's own cards. Any other kind is None."""
        if params:
            raise CatanError(f"an observer takes no parameters, found {[*params]}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        private = pyspiel.PrivateInfoType
        is_seated = kind.private_info == private.SINGLE_PLAYER
        if kind.public_info and kind.private_info != private.ALL_PLAYERS:
            return _Observer(self.encoding, is_seated, kind.perfect_recall)
        if is_seated and not kind.perfect_recall:
            return _HandObserver(self.encoding)
        return None  # type: ignore[return-value]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


@dataclass(frozen=True)
class _Play:
    """All of a state. Nothing changes it, so that clones can share it."""

    game: Game
    encoding: Encoding
    logs: tuple[str, ...]
    """What each seat has done and seen, and last what a spectator has."""
    decisions_left: int

    def __deepcopy__(self, memo: object) -> _Play:
        return self

    def after(self, action: Action) -> _Play:
        game, mover = self.game.copy(history=False), self.game.to_move
        news = [_as_seen(event, game.players) for event in game.apply(action)]
        logs = tuple(
            "".join([log, f"> {action}\n" * (seat == mover), *(n[seat] for n in news)])
            for seat, log in enumerate(self.logs)
        )
        return _Play(game, self.encoding, logs, self.decisions_left - (mover != CHANCE))


@functools.lru_cache(maxsize=1 << 14)
def _as_seen(event: Event, players: int) -> list[str]:
    return [f"{event.seen_by(seat).to_json()}\n" for seat in [*range(players), None]]


@functools.lru_cache(maxsize=16)
def _counted(start: View, log: str) -> Tracker:
    """A log's count of the cards. A bot resamples one state many times, so it is kept."""
    tracker = Tracker(start)
    for line in log.splitlines():
        if not line.startswith(">"):
            tracker.observe(Event.from_json(line))
    return tracker


class CatanState(pyspiel.State):
    """A seat's actions are the encoding's indices. Chance's count the listed outcomes."""

    def __init__(self, game: CatanGame, play: _Play) -> None:
        super().__init__(game)
        self._play = play

    @property
    def game(self) -> Game:
        """A copy of the engine's game, with its secrets."""
        return self._play.game.copy(history=False)

    def is_initial_state(self) -> bool:
        return self._play.game.step == 0

    def is_terminal(self) -> bool:
        return self._play.game.is_over or self._play.decisions_left <= 0

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        mover = self._play.game.to_move
        return pyspiel.PlayerId.CHANCE if mover == CHANCE else mover

    def returns(self) -> list[float]:
        game = self._play.game
        loss = 0.0 if game.winner is None else -1 / (game.players - 1)
        return [1.0 if seat == game.winner else loss for seat in game.seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(odds for _, odds in self._play.game.chance_outcomes()))

    def resample_from_infostate(
        self, player: int, sampler: Callable[[], float]
    ) -> CatanState:
        """A state in which `player` has the same view and information state string.

        The hidden cards are dealt by a `Tracker` of all that `player` has seen. The other
        seats remember only what was public. OpenSpiel's `history()` of the new state is
        empty.
        """
        play, seed = self._play, int(sampler() * 2**53)
        view, start = play.game.view(player), self.get_game()._start.game.view(player)
        try:
            game = _counted(start, play.logs[player]).sample(view, seed)
        except CatanError:
            # Resampling has no history of its own, so it can part a game from its logs.
            game = view.sample(seed)
        logs = tuple(
            log if seat == player else play.logs[-1]
            for seat, log in enumerate(play.logs)
        )
        sampled = _Play(game, play.encoding, logs, play.decisions_left)
        return CatanState(self.get_game(), sampled)

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        """There is none, since no array of a fixed size holds all that a seat has seen."""
        raise CatanError(
            "catan has no information state tensor; use information_state_string, or "
            "observation_tensor, which has no memory"
        )

    def _legal_actions(self, player: int) -> list[int]:
        mask = self._play.encoding.mask(self._play.game)
        return list(np.flatnonzero(mask).tolist())

    def _apply_action(self, action: int) -> None:
        self._play = self._play.after(self._decode(self._play.game.to_move, action))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._decode(player, action))

    def _decode(self, player: int | None, action: int) -> Action:
        game = self._play.game
        if player != CHANCE:  # OpenSpiel has the same number for chance.
            view = game if player == game.to_move else game.view(player)
            return self._play.encoding.action(view, action)
        outcomes = game.chance_outcomes()
        if action not in range(len(outcomes)):
            raise CatanError(f"chance has no outcome {action} here")
        return outcomes[action][0]

    def __str__(self) -> str:
        return self._play.game.to_json()


class _Observer:
    """A seat's view or a spectator's. One that recalls the past has only a string."""

    def __init__(self, encoding: Encoding, is_seated: bool, recalls: bool) -> None:
        self._encoding, self._is_seated, self._recalls = encoding, is_seated, recalls
        self.tensor = None if recalls else np.zeros(encoding.observation_size, "f4")

    @property
    def dict(self) -> builtins.dict[str, NDArray[np.float32]]:
        """Views of the tensor. They are made anew, since a copy would part them from it."""
        if self.tensor is None:
            return {}
        return {name: block.of(self.tensor) for name, block in self._blocks.items()}

    @functools.cached_property
    def _blocks(self) -> builtins.dict[str, Block]:
        return self._encoding.observation_blocks

    def __copy__(self) -> _Observer:
        return copy.deepcopy(self)

    def set_from(self, state: CatanState, player: int) -> None:
        if self.tensor is not None:
            view = state._play.game.view(player if self._is_seated else None)
            self._encoding.observe(view, self.tensor)

    def string_from(self, state: CatanState, player: int) -> str:
        play = state._play
        past = play.logs[player if self._is_seated else -1] if self._recalls else ""
        return past + play.game.view(player if self._is_seated else None).to_json()


class _HandObserver(_Observer):
    """A seat's own cards, and nothing that is public."""

    def __init__(self, encoding: Encoding) -> None:
        super().__init__(encoding, is_seated=True, recalls=False)
        self._hand = encoding.observation_blocks["hand"]
        self.tensor = np.zeros(self._hand.shape, np.float32)

    @property
    def dict(self) -> builtins.dict[str, Any]:
        return {"hand": self.tensor}

    def set_from(self, state: CatanState, player: int) -> None:
        self.dict["hand"][:] = self._counts(state, player)

    def string_from(self, state: CatanState, player: int) -> str:
        counts = zip(self._hand.columns, self._counts(state, player), strict=True)
        return json.dumps({card: int(count) for card, count in counts})

    def _counts(self, state: CatanState, player: int) -> NDArray[np.float32]:
        return self._hand.of(self._encoding.observe(state._play.game.view(player)))


pyspiel.register_game(GAME_TYPE, CatanGame)
