"""Trains MaskablePPO against three random agents, then counts its wins.

pip install '.[gymnasium]' sb3-contrib
python examples/python/maskable_ppo.py [STEPS [GAMES]]
"""

# mypy: disable-error-code="import-not-found"

import math
import sys
from typing import Any

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

SEATS = 4


def make(seat: int) -> gymnasium.Env[Any, Any]:
    env = gymnasium.make("catan.envs.gymnasium:Catan-v0", seat=seat, play_forced=True)
    # Observations are plain counts, and a network wants small numbers.
    return gymnasium.wrappers.TransformObservation(env, np.arcsinh, None)


def train(steps: int) -> MaskablePPO:
    envs = DummyVecEnv([lambda i=i: make(i % SEATS) for i in range(32)])
    settings = {"n_steps": 256, "batch_size": 512, "n_epochs": 3, "gamma": 0.998}
    return MaskablePPO("MlpPolicy", envs, seed=0, **settings).learn(steps)


def wins(model: MaskablePPO, seed: int) -> bool:
    env = make(seed % SEATS)
    observation, info = env.reset(seed=seed)
    while True:
        mask = info["action_mask"]
        action, _ = model.predict(observation, action_masks=mask, deterministic=True)
        observation, reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return float(reward) > 0


def main(steps: int = 500_000, games: int = 1000) -> None:
    model = train(steps)
    rate = sum(wins(model, 1_000_000 + game) for game in range(games)) / games
    margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
    print(f"won {rate:.1%} ± {margin:.1%} of {games} games; chance gives 25%")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
