"""Many Gymnasium environments on one batch, as a `VecEnv` of Stable-Baselines3."""

# mypy: disable-error-code="import-not-found, misc"

import copy
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from .. import CatanError, Game
from .gymnasium import CatanVectorEnv

__all__ = ["CatanVecEnv"]

Indices = int | Iterable[int] | None


class CatanVecEnv(VecEnv):
    """`num_envs` of `CatanEnv`, stepped in one native call.

    It takes the arguments of `CatanVectorEnv`, but for `autoreset_mode`. From the same
    seed it plays the episodes that `make_vec_env` does. Wrap it in `VecMonitor` for the
    episodes' statistics.
    """

    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        self._envs = envs = CatanVectorEnv(
            num_envs, AutoresetMode.SAME_STEP, **arguments
        )
        self._actions: Any = None
        self.encoding = envs.encoding
        super().__init__(
            num_envs, envs.single_observation_space, envs.single_action_space
        )

    def reset(self) -> NDArray[Any]:
        options = {key: value for each in self._options for key, value in each.items()}
        observations, _ = self._envs.reset(seed=self._seeds, options=options)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self._envs.step(
            self._actions
        )
        ended, illegal = terminated | truncated, info["illegal_action"]
        if ended.any():
            illegal = illegal | info["final_info"]["illegal_action"]
        flags = zip(illegal.tolist(), (truncated & ~terminated).tolist(), strict=True)
        infos = [{"illegal_action": a, "TimeLimit.truncated": b} for a, b in flags]
        for index in np.flatnonzero(ended):
            infos[index]["terminal_observation"] = info["final_obs"][index]
        return observations, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game."""
        return self._envs.action_masks()

    def game(self, index: int) -> Game:
        """A copy of one game, with its secrets, and with `history=True` its moves."""
        return self._envs.game(index)

    def last_game(self, index: int) -> Game | None:
        """The last episode there that had a step and was reset. It needs `history=True`."""
        return self._envs.last_game(index)

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        """What `CatanEnv` has by that name, for each game."""
        picked = self._get_indices(indices)
        if attr_name in ("game", "last_game"):
            return [getattr(self, attr_name)(index) for index in picked]
        if attr_name == "action_masks":
            return [lambda at=index: self.action_masks()[at] for index in picked]
        name = f"single_{attr_name}" if attr_name.endswith("_space") else attr_name
        return [getattr(self._envs, name) for _ in picked]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        reason = "the games share one batch, whose settings are fixed when it is made"
        raise CatanError(f"invalid value: {attr_name}: {reason}", path=attr_name)

    def env_method(
        self,
        method_name: str,
        *arguments: Any,
        indices: Indices = None,
        **keywords: Any,
    ) -> list[Any]:
        """Calls `action_masks` or `render`."""
        if method_name not in ("action_masks", "render"):
            raise AttributeError(
                f"expected action_masks or render, found {method_name!r}"
            )
        rows = getattr(self._envs, method_name)(*arguments, **keywords)
        return [None if rows is None else rows[at] for at in self._get_indices(indices)]

    def env_is_wrapped(
        self, wrapper_class: type, indices: Indices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        is_drawn = self.render_mode == "rgb_array"
        return self.env_method("render") if is_drawn else [None] * self.num_envs

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
