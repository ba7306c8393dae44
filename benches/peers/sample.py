"""One run of one row, and the median of several."""

import json
import os
import re
import statistics
import time
from collections.abc import Callable, Sequence
from enum import Enum

from commands import BenchError, Command, output_of


class Metric(Enum):
    """A figure of a run. The value is its key in the JSON line that a loop prints."""

    GAMES = "games_per_second"
    STEPS = "steps_per_second"
    BEST_STEPS = "best_steps_per_second"
    STEPS_PER_GAME = "steps_per_game"
    FEATURES = "features"
    BYTES = "bytes_per_game"
    # CPU time over wall time, taken from outside. The Rust loops read the wall clock,
    # so their rates are too low when they did not have the core to themselves.
    CPU_SHARE = "cpu_share"


Sample = dict[Metric, float]


def parse_json(text: str) -> Sample:
    """Read a JSON object whose keys are metrics."""
    return {Metric(key): float(value) for key, value in json.loads(text).items()}


def parse_limit(text: str) -> Sample:
    """Read the line of limit.rs, which tells of its best batch alone."""
    found = re.match(r"([\d.]+) M steps/s, \d+ games/s, (\d+) steps a game", text)
    if not found:
        raise ValueError("not the line of limit.rs")
    return {
        Metric.BEST_STEPS: float(found[1]) * 1e6,
        Metric.STEPS_PER_GAME: float(found[2]),
    }


def take(command: Command, parse: Callable[[str], Sample]) -> Sample:
    cpu, wall = _cpu_of_children(), time.perf_counter()
    text = output_of(command)
    share = (_cpu_of_children() - cpu) / (time.perf_counter() - wall)
    try:
        return {**parse(text), Metric.CPU_SHARE: share}
    except ValueError as error:
        raise BenchError(f"cannot read {text!r} from {command[0]}: {error}") from error


def median(samples: Sequence[Sample]) -> Sample:
    return {
        metric: statistics.median(sample[metric] for sample in samples)
        for metric in samples[0]
    }


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system
