"""Every seat in turn, for PettingZoo's AEC interface."""

# mypy: disable-error-code="import-untyped, misc"

import copy
from abc import ABCMeta
from collections.abc import Iterator
from typing import Any, Self, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import CatanError, Encoding, Game
from . import _common, _render

__all__ = ["CatanAECEnv", "env", "raw_env"]


class CatanAECEnv(_common.Copyable, AECEnv, metaclass=ABCMeta):
    """A game whose agents are `player_0`, `player_1` and so on.

    `seed` is that of the first `reset`, unless that has its own. The other arguments are
    those of `VectorGame`, but for `auto_reset`. An illegal action raises `IllegalAction`.
    """

    metadata = {  # noqa: RUF012
        "name": "catan_v0",
        "render_modes": _render.MODES,
        "is_parallelizable": False,
    }
    _CHANGING = (
        "_starts",
        "_games",
        "_random",
        "agents",
        "rewards",
        "_cumulative_rewards",
        "terminations",
        "truncations",
        "infos",
    )

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__()
        self._lock = _common.Lock()
        if isinstance(arguments.get("agents"), Iterator):
            arguments["agents"] = list(
                arguments["agents"]
            )  # It is read more than once.
        self._starts = _common.Starts(1, {"threads": 1, **arguments})
        self._games = self._starts.usual
        [seed] = _common.each_seed(arguments.get("seed"), 1)
        self._random, _ = seeding.np_random(seed)
        # Whether the game ended before any agent moved, and no step has reported that.
        self._ended_early = False
        self.render_mode = _render.checked_mode(render_mode)
        self.encoding: Encoding = self._games.encoding
        players = range(self._games.players)
        given = arguments.get("agents")
        seated: Any = [None for _ in players] if given is None else given
        seated = seated[0] if len(seated) == 1 else seated  # A list for the one game.
        self._seats = {f"player_{seat}": seat for seat in players if not seated[seat]}
        self.possible_agents = list(self._seats)
        count = self.encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_common.observation_space(self.encoding),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }
        self._whole = Encoding(
            self.game, dtype=self.encoding.dtype, parts=["all_hands"]
        )
        self.state_space = _common.observation_space(self._whole)

    @property
    def game(self) -> Game:
        """A copy of the game, with its secrets, and with `history=True` its moves."""
        return self._games.game(0)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """`options={"position": ...}` starts this one game from a position."""
        # PettingZoo's `api_test` passes an option named "options".
        _common.warn_of_options(options, "position", "options")
        with self._lock:
            self._games = self._starts.games((options or {}).get("position"))
            if seed is not None:
                self._random, _ = seeding.np_random(seed)
            seeds = [_common.draw_seed(self._random)]
            self._starts.restart(self._games, seeds, np.ones(1, np.bool_))
            self._ended_early = not self._games.masks().any()
            self.agents = self.possible_agents.copy()
            self.rewards = dict.fromkeys(self.agents, 0.0)
            self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
            self.terminations = dict.fromkeys(self.agents, False)
            self.truncations = dict.fromkeys(self.agents, False)
            self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
            self._select()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Only the selected agent has legal actions."""
        with self._lock:
            mask = self._games.masks()[0]
            if self._ended_early:
                mask[self.encoding.action_blocks["end_turn"].start] = True
            mask &= agent == self.agent_selection
            observation = self._games.observations(seat=self._seats[agent])[0]
            return {"observation": observation, "action_mask": mask.astype(np.int8)}

    def state(self) -> NDArray[Any]:
        """The game for a critic: seat 0's observation, followed by every seat's cards."""
        return self._whole.observe(self._games.game(0, history=False), seat=0)

    def step(self, action: SupportsIndex | None) -> None:
        with self._lock:
            if not getattr(self, "agents", None):
                raise CatanError("no game is in play: call reset", "game_over")
            actor = self.agent_selection
            if self.terminations[actor] or self.truncations[actor]:
                self._was_dead_step(action)
                return
            rewards, terminated, truncated = self._games.step(np.asarray([action]))
            self._ended_early = False
            self._cumulative_rewards[actor] = 0.0
            for agent, seat in self._seats.items():
                self.rewards[agent] = float(rewards[0, seat])
                self.terminations[agent] = bool(terminated[0])
                self.truncations[agent] = bool(truncated[0])
            self._accumulate_rewards()
            self._select()

    def render(self) -> Any:
        return _render.render(self._games.game(0, history=False), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection: str = f"player_{self._games.seats()[0]}"
        if self.render_mode == "human":
            self.render()


@CatanAECEnv.register
class _OrderedEnv(OrderEnforcingWrapper):
    """`raw_env` in PettingZoo's wrapper that refuses calls out of order."""

    metadata = CatanAECEnv.metadata

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__(CatanAECEnv(render_mode, **arguments))

    @property
    def render_mode(self) -> Any:
        return self.env.render_mode

    @render_mode.setter
    def render_mode(self, mode: str | None) -> None:
        self.env.render_mode = mode

    def render(self) -> Any:
        """A board is dealt from the start, so this needs no `reset`."""
        return self.env.render()

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __str__(self) -> str:
        return str(self.env)


raw_env = CatanAECEnv
env = _OrderedEnv
