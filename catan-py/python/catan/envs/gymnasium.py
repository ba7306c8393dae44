"""One seat against built-in agents, for Gymnasium. Importing this registers `Catan-v0`."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import CatanError, Game, VectorGame
from . import _common

__all__ = ["CatanEnv", "CatanVectorEnv"]

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class _Learner:
    """The caller's seat in each game of a batch."""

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
        is_one_name = isinstance(opponents, str)
        agents: list[Any] = [opponents] * (players - 1) if is_one_name else [*opponents]
        agents.insert(seat, None)
        self.games = VectorGame(
            count, players, agents=agents, auto_reset=False, **rules
        )
        self.seat, self.strict = seat, strict
        self.masks = self.games.masks()

    def reset(self, seeds: Sequence[int] | None, only: Flags | None = None) -> None:
        self.games.reset(seeds, only=only)
        self.games.masks(self.masks)

    def step(self, actions: Any, only: Flags) -> tuple[Floats, Flags, Flags, Flags]:
        """The rewards, the two kinds of end, and which actions were illegal."""
        actions, illegal = np.asarray(actions), np.zeros_like(only)
        is_well_formed = actions.shape == only.shape and actions.dtype.kind in "iu"
        if is_well_formed and not self.strict:
            in_range = (actions >= 0) & (actions < self.masks.shape[1])
            legal = in_range & self.masks[np.arange(len(only)), actions * in_range]
            illegal = only & ~legal & self.masks.any(axis=1)
        rewards, terminated, truncated = self.games.step(
            actions, only=only & ~illegal, masks=self.masks
        )
        return rewards[:, self.seat], terminated, truncated, illegal


class CatanEnv(gymnasium.Env[Floats, SupportsIndex]):
    """A game in which the caller plays `seat`, and built-in `opponents` the others.

    `opponents` is one name, or one for each other seat. The other arguments are those
    of `VectorGame`. An illegal action changes nothing and sets
    `info["illegal_action"]`; with `strict=True` it raises `IllegalAction`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        self._learner = _Learner(1, **{"threads": 1, **arguments})
        self.render_mode = _common.checked_render_mode(render_mode)
        self.encoding = self._learner.games.encoding
        self.observation_space = _common.observation_space(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)

    @property
    def game(self) -> Game:
        """A copy of the game, with its secrets: for a reward of your own, say."""
        return self._learner.games.game(0)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        self._learner.reset([_common.draw_seed(self.np_random)])
        return self._learner.games.observations()[0], self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        results = self._learner.step([action], np.ones(1, np.bool_))
        reward, terminated, truncated, illegal = (part.item() for part in results)
        observation = self._learner.games.observations()[0]
        return (
            observation,
            reward,
            bool(terminated),
            bool(truncated),
            self._info(bool(illegal)),
        )

    def action_masks(self) -> Flags:
        """Which actions are legal. MaskablePPO calls this."""
        return self._learner.masks.flatten()

    def render(self) -> Any:
        return _common.describe(self.game) if self.render_mode else None

    def _info(self, illegal: bool) -> Info:
        mask = self._learner.masks[0].astype(np.int8)
        return {"action_mask": mask, "illegal_action": illegal}


class CatanVectorEnv(gymnasium.vector.VectorEnv[Floats, Any, Any]):
    """Many of `CatanEnv`, stepped in one native call."""

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        self._learner = _Learner(num_envs, **arguments)
        self._mode = AutoresetMode(autoreset_mode)
        self._ended = np.zeros(num_envs, np.bool_)
        self._is_seeded = False
        self.num_envs = num_envs
        self.metadata = {**CatanEnv.metadata, "autoreset_mode": self._mode}
        self.render_mode = _common.checked_render_mode(render_mode)
        self.encoding = self._learner.games.encoding
        self.single_observation_space = _common.observation_space(self.encoding)
        self.single_action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Floats, Info]:
        """With a number for `seed`, slot i starts as a `CatanEnv` does from `seed + i`."""
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        seeds = None
        if seed is not None:
            seeds = [_common.draw_seed(seeding.np_random(each)[0]) for each in seed]
        elif not self._is_seeded:
            seeds = [_common.draw_seed(self.np_random) for _ in range(self.num_envs)]
        only = (options or {}).get("reset_mask")
        self._learner.reset(seeds, only)
        self._is_seeded = True
        self._ended &= False if only is None else ~np.asarray(only)
        info = self._info(np.zeros(self.num_envs, np.bool_))
        return self._learner.games.observations(), info

    def step(
        self, actions: Any
    ) -> tuple[Floats, NDArray[np.float64], Flags, Flags, Info]:
        learner, stale = self._learner, self._ended
        if self._mode is AutoresetMode.DISABLED and stale.any():
            raise CatanError(f"game {stale.argmax()} has ended: reset it", "game_over")
        rewards, terminated, truncated, illegal = learner.step(actions, ~stale)
        self._ended = terminated | truncated
        final: Info = {}
        if self._mode is AutoresetMode.SAME_STEP and self._ended.any():
            final = self._final(self._ended, illegal)
            stale, self._ended = self._ended, np.zeros_like(stale)
        if stale.any():
            learner.reset(None, stale)
        observations, info = learner.games.observations(), self._info(illegal) | final
        return observations, rewards.astype(np.float64), terminated, truncated, info

    def action_masks(self) -> Flags:
        """Which actions are legal in each game."""
        return self._learner.masks.copy()

    def render(self) -> Any:
        games = map(self._learner.games.game, range(self.num_envs))
        return tuple(map(_common.describe, games)) if self.render_mode else None

    def _info(self, illegal: Flags, slots: Flags | None = None) -> Info:
        slots = np.ones_like(illegal) if slots is None else slots
        masks = self._learner.masks.astype(np.int8)
        masks[~slots] = 0
        info = {"action_mask": masks, "illegal_action": illegal & slots}
        return info | {f"_{key}": slots.copy() for key in info}

    def _final(self, ended: Flags, illegal: Flags) -> Info:
        observations = self._learner.games.observations()
        last = np.full(self.num_envs, None, object)
        for slot in np.flatnonzero(ended):
            last[slot] = observations[slot].copy()
        info = {"final_obs": last, "final_info": self._info(illegal, ended)}
        return info | {f"_{key}": ended.copy() for key in info}


gymnasium.register(
    "Catan-v0",
    entry_point=f"{__name__}:CatanEnv",
    vector_entry_point=f"{__name__}:CatanVectorEnv",
)
