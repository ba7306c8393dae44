"""`VectorGame`. The argument is `masks`, `float32`, `int8`, `memory` or a thread count."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import catan

sys.path.append(str(Path(__file__).resolve().parents[1] / "peers"))
from batches import GAMES, Indices, time_steps, use_every_core
from sample import Metric


def speed(
    envs: catan.VectorGame,
    observes: bool,
    clock: Callable[[], float] = time.process_time,
) -> None:
    masks, observations = envs.masks(), envs.observations() if observes else None

    def step(indices: Indices) -> int:
        _, terminated, _ = envs.step(indices, masks=masks, observations=observations)
        return int(np.count_nonzero(terminated))

    features = envs.encoding.observation_size * observes
    time_steps(lambda: masks, step, clock, features=features)


def resident_bytes() -> int:
    pages = Path("/proc/self/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


def memory() -> None:
    """What a game with three built-in agents adds to the process."""
    before = resident_bytes()
    envs = catan.VectorGame(100_000, agents=["random"] * 3 + [None], threads=1)
    print(json.dumps({Metric.BYTES.value: (resident_bytes() - before) / len(envs)}))


def main(mode: str) -> None:
    if mode == "memory":
        memory()
    elif mode.isdigit():
        use_every_core()
        speed(catan.VectorGame(4 * GAMES, threads=int(mode)), True, time.perf_counter)
    elif mode == "masks":
        speed(catan.VectorGame(GAMES, threads=1), False)
    else:
        speed(catan.VectorGame(GAMES, threads=1, dtype=mode), True)


if __name__ == "__main__":
    main(*sys.argv[1:])
