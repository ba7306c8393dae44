"""The clock shared by the loops that run inside the peers' environment."""

import json
import random
import time
from collections.abc import Callable

from sample import Metric

SECONDS = 1.5


def time_games(play: Callable[[int], int], games_per_call: int = 1) -> None:
    """Call `play(seed)`, which returns its steps, and print the rates by CPU time."""
    random.seed(1)
    play(1)  # A warm-up. Seeds start at 1, since catanatron takes 0 for "unseeded".
    calls = steps = 0
    start = time.process_time()
    while (seconds := time.process_time() - start) < SECONDS:
        calls += 1
        steps += play(1 + calls)
    games = calls * games_per_call
    rates = {
        Metric.GAMES.value: games / seconds,
        Metric.STEPS.value: steps / seconds,
        Metric.STEPS_PER_GAME.value: steps / games,
    }
    print(json.dumps(rates))
