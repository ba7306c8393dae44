"""The clock and the random policy of the rows that step many games at once."""

import json
import os
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sample import Metric

GAMES = 1024
WARM_UP_STEPS = 1200  # By then the games are at mixed stages.
STEPS = 600

Masks = NDArray[np.bool_]
Indices = NDArray[np.integer[Any]]


def time_steps(
    masks: Callable[[], Masks],
    step: Callable[[Indices], int],
    clock: Callable[[], float] = time.process_time,
    index_type: type[np.integer[Any]] = np.int64,
    **figures: float,
) -> None:
    """Time `step`, which returns how many games ended. The policy is not timed."""
    rng = np.random.default_rng(1)
    seconds = ended = 0.0
    for number in range(-WARM_UP_STEPS, STEPS):
        indices = _choose(masks(), rng).astype(index_type)
        start = clock()
        finished = step(indices)
        if number >= 0:
            seconds += clock() - start
            ended += finished
    rates = {
        Metric.GAMES.value: ended / seconds,
        Metric.STEPS.value: STEPS * len(indices) / seconds,
    }
    print(json.dumps(rates | figures))


def use_every_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, range(os.cpu_count() or 1))


def _choose(masks: Masks, rng: np.random.Generator) -> Indices:
    games, width = masks.shape
    legal = np.flatnonzero(masks)
    bounds = np.searchsorted(legal, np.arange(games + 1) * width)
    picks: Indices = legal[rng.integers(bounds[:-1], bounds[1:])] % width
    return picks
