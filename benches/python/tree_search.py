"""`TreeSearch`'s leaves beside `VectorGame`'s steps with observations, on one thread.

python benches/python/tree_search.py [float32 | int8] [MODULE ...]

Both work on the same games, at mixed stages. The estimates cost nothing: even priors,
and values of a little noise. Starting the trees is timed too.
"""

import statistics
import sys
import time
from typing import Any

import numpy as np

import catan

GAMES, SIMULATIONS, ROUNDS = 1024, 200, 5
WARM_UP_STEPS, STEPS = 1200, 200

rng = np.random.default_rng(1)


def steps_a_second(envs: catan.VectorGame, steps: int) -> float:
    masks, observations, seconds = envs.masks(), envs.observations(), 0.0
    for _ in range(steps):
        legal = np.flatnonzero(masks)
        ends = np.searchsorted(legal, np.arange(GAMES + 1) * masks.shape[1])
        indices = legal[rng.integers(ends[:-1], ends[1:])] % masks.shape[1]
        start = time.process_time()
        envs.step(indices, masks=masks, observations=observations)
        seconds += time.process_time() - start
    return steps * GAMES / seconds


def leaves_a_second(envs: catan.VectorGame) -> float:
    games = [envs.game(index) for index in range(GAMES)]
    priors = np.ones((GAMES, envs.encoding.action_count), np.float32)
    values = rng.normal(0, 0.1, (SIMULATIONS + 1, GAMES, envs.players)).astype("f4")
    start, count, rounds = time.process_time(), 0, iter(values)
    search = catan.TreeSearch(games, SIMULATIONS, threads=1, dtype=envs.encoding.dtype)
    while (leaves := search.leaves()) is not None:
        search.backup(priors[: len(leaves)], next(rounds)[: len(leaves)])
        count += len(leaves)
    return count / (time.process_time() - start)


def main(dtype: str = "float32", *modules: Any) -> None:
    envs = catan.VectorGame(GAMES, modules=modules, threads=1, dtype=dtype)
    steps_a_second(envs, WARM_UP_STEPS)
    pairs = [
        (steps_a_second(envs, STEPS), leaves_a_second(envs)) for _ in range(ROUNDS)
    ]
    steps, leaves = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(leaves / steps for steps, leaves in pairs)
    print(f"{steps:,.0f} steps/s, {leaves:,.0f} leaves/s: {ratio:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
