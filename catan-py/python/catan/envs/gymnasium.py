"""One seat against agents, for Gymnasium. Importing this registers `Catan-v0`."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import CatanError, Game
from . import _common, _render
from ._learner import Learner

__all__ = ["CatanEnv", "CatanVectorEnv"]

Floats = NDArray[Any]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class CatanEnv(_common.Copyable, gymnasium.Env[Floats, SupportsIndex]):
    """A game in which the caller plays `seat`, and `opponents` the others.

    `opponents` is one agent, or one for each other seat: a built-in agent's name, an
    object with `choose(view)`, or a callable that makes one for each episode. `seed` is
    that of the first `reset`, unless that has its own. The other arguments are those of
    `VectorGame`, but for `agents` and `auto_reset`.

    An illegal action changes nothing and sets `info["illegal_action"]`, and a long run
    of them truncates the episode. With `strict=True` it raises `IllegalAction`.
    """

    metadata = {"render_modes": _render.MODES, "render_fps": 4}  # noqa: RUF012
    _CHANGING = ("_learner", "_np_random")

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        self.render_mode = _render.checked_mode(render_mode)
        self._lock = _common.Lock()
        self._learner = Learner(1, **{"threads": 1, **arguments})
        self.encoding = self._learner.games.encoding
        self.observation_space = _common.observation_space(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        super().reset(seed=_common.each_seed(arguments.get("seed"), 1)[0])

    @property
    def game(self) -> Game:
        """A copy of the game, with its secrets, and with `history=True` its moves."""
        return self._learner.games.game(0)

    @property
    def last_game(self) -> Game | None:
        """The last episode that had a step and was then reset. It needs `history=True`."""
        return self._learner.last_game(0)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        """`options={"position": ...}` starts this one episode from a position."""
        _common.warn_of_options(options, "position")
        position = (options or {}).get("position")
        with self._lock:
            super().reset(seed=seed)
            seeds = [_common.draw_seed(self.np_random)]
            self._learner.reset(seeds, np.ones(1, np.bool_), position)
            return self._observe(), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        with self._lock:
            results = self._learner.step([action], np.ones(1, np.bool_))
            reward, terminated, truncated, illegal = (part.item() for part in results)
            info = self._info(bool(illegal))
            return self._observe(), reward, bool(terminated), bool(truncated), info

    def action_masks(self) -> Flags:
        """Which actions are legal. MaskablePPO calls this."""
        with self._lock:
            return self._learner.masks.flatten()

    def render(self) -> Any:
        game = self._learner.games.game(0, history=False)
        return _render.render(game, self.render_mode, self._learner.seat)

    def _observe(self) -> Floats:
        if self.render_mode == "human":
            self.render()
        observation: Floats = self._learner.observe()[0]
        return observation

    def _info(self, illegal: bool) -> Info:
        mask = self._learner.masks[0].astype(np.int8)
        return {"action_mask": mask, "illegal_action": illegal}


class CatanVectorEnv(_common.Copyable, gymnasium.vector.VectorEnv[Floats, Any, Any]):
    """Many of `CatanEnv`, stepped in one native call.

    From the same seeds of `reset` it plays the games that a `SyncVectorEnv` does. It
    also takes `max_episode_steps`, which truncates as Gymnasium's `TimeLimit` does, and
    as `opponents` a list of lists, one for each game.
    """

    _CHANGING = ("_learner", "_generators", "_ended", "_steps", "_np_random")

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        self.render_mode = _render.checked_mode(render_mode)
        self._most_steps = _step_limit(arguments.pop("max_episode_steps", None))
        self._lock = _common.Lock()
        self._learner = Learner(num_envs, **arguments)
        self._mode = AutoresetMode(autoreset_mode)
        self._ended = np.zeros(num_envs, np.bool_)
        self._steps = np.zeros(num_envs, np.int64)
        self._generators: dict[int, np.random.Generator] = {}
        self.num_envs = num_envs
        self.metadata = {**CatanEnv.metadata, "autoreset_mode": self._mode}
        self.encoding = self._learner.games.encoding
        self.single_observation_space = _common.observation_space(self.encoding)
        self.single_action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seed(arguments.get("seed"), np.ones(num_envs, np.bool_))

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Floats, Info]:
        """With a number for `seed`, slot i starts as a `CatanEnv` does from `seed + i`."""
        _common.warn_of_options(options, "reset_mask")
        mask = (options or {}).get("reset_mask")
        slots = np.ones(self.num_envs, np.bool_) if mask is None else np.array(mask)
        if slots.shape != (self.num_envs,) or slots.dtype != np.bool_:
            message = f"invalid value: reset_mask: expected {self.num_envs} booleans"
            raise CatanError(message, path="reset_mask")
        with self._lock:
            self._seed(seed, slots)
            self._restart(slots)
            return self._observe(), self._info(np.zeros_like(slots), slots)

    def step(
        self, actions: Any
    ) -> tuple[Floats, NDArray[np.float64], Flags, Flags, Info]:
        with self._lock:
            stale = self._ended
            if self._mode is AutoresetMode.DISABLED and stale.any():
                message = f"game {stale.argmax()} has ended: reset it"
                raise CatanError(message, "game_over")
            rewards, terminated, truncated, illegal = self._learner.step(
                actions, ~stale
            )
            if self._most_steps is not None:
                self._steps += 1
                truncated |= ~stale & (self._steps >= self._most_steps)
            ended = terminated | truncated
            # A game stays marked until it has restarted, which Ctrl-C may prevent.
            self._ended = ended | stale
            final: Info = {}
            if self._mode is AutoresetMode.SAME_STEP and ended.any():
                final = self._final(ended, illegal)
                stale, illegal = ended | stale, illegal & ~ended
            if stale.any():
                self._restart(stale)
            seen, info = self._observe(), self._info(illegal) | final
            return seen, rewards.astype(np.float64), terminated, truncated, info

    def game(self, index: int) -> Game:
        """A copy of one game, with its secrets, and with `history=True` its moves."""
        return self._learner.games.game(index)

    def last_game(self, index: int) -> Game | None:
        """The last episode there that had a step and was reset. It needs `history=True`."""
        return self._learner.last_game(index)

    def action_masks(self) -> Flags:
        """Which actions are legal in each game."""
        with self._lock:
            return self._learner.masks.copy()

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        with self._lock:
            games, seat = self._learner.games, self._learner.seat
            copies = (games.game(at, history=False) for at in range(self.num_envs))
            return tuple(_render.render(it, self.render_mode, seat) for it in copies)

    def _seed(self, seed: Any, slots: Flags) -> None:
        """A slot without a seed goes on with the generator that it has."""
        seeds = _common.each_seed(seed, self.num_envs)
        if isinstance(seed, int):
            super().reset(seed=seed)
        for slot in np.flatnonzero(slots).tolist():
            if seeds[slot] is not None:
                self._generators[slot] = seeding.np_random(seeds[slot])[0]

    def _restart(self, slots: Flags) -> None:
        seeds = np.zeros(self.num_envs, np.uint64)
        for slot in np.flatnonzero(slots).tolist():
            seeds[slot] = _common.draw_seed(self._generators.get(slot, self.np_random))
        self._learner.reset(seeds, slots)
        self._ended, self._steps[slots] = self._ended & ~slots, 0

    def _observe(self) -> Floats:
        if self.render_mode == "human":
            self.render()
        return self._learner.observe()

    def _info(self, illegal: Flags, slots: Flags | None = None) -> Info:
        slots = np.ones_like(illegal) if slots is None else slots
        masks = self._learner.masks.astype(np.int8)
        masks[~slots] = 0
        info = {"action_mask": masks, "illegal_action": illegal & slots}
        return info | {f"_{key}": slots.copy() for key in info}

    def _final(self, ended: Flags, illegal: Flags) -> Info:
        observations = self._learner.observe()
        last = np.full(self.num_envs, None, object)
        for slot in np.flatnonzero(ended):
            last[slot] = observations[slot].copy()
        info = {"final_obs": last, "final_info": self._info(illegal, ended)}
        return info | {f"_{key}": ended.copy() for key in info}


def _step_limit(steps: Any) -> int | None:
    """As for `gymnasium.make`, -1 means no limit."""
    if steps is None or steps == -1:
        return None
    if not isinstance(steps, int | np.integer) or steps < 1:
        reason = f"expected a whole number above 0, found {steps!r}"
        message = f"invalid value: max_episode_steps: {reason}"
        raise CatanError(message, path="max_episode_steps")
    return int(steps)


gymnasium.register(
    "Catan-v0",
    entry_point=f"{__name__}:CatanEnv",
    vector_entry_point=f"{__name__}:CatanVectorEnv",
)
