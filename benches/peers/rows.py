"""What is measured, and what is held against what.

A row is a program that plays uniform random four-player base games, without domestic
trade and with set-up included, and prints one JSON line (see `sample.Metric`).
To add one, write its `prepare` function and list it in `ROWS`.
"""

import os
import shlex
from collections.abc import Callable
from dataclasses import dataclass

from commands import HERE, ROOT, Command, output_of, scratch
from environment import peer_python
from sample import Metric, Sample, parse_json, parse_limit


class Skipped(Exception):
    """A row's program is not on this machine. The other rows still run."""


@dataclass(frozen=True)
class Row:
    """`prepare` builds what the row needs and returns the command to measure."""

    name: str
    prepare: Callable[[], Command]
    parse: Callable[[str], Sample] = parse_json


@dataclass(frozen=True)
class Target:
    """The `metric` of `row` should be `at_least` so many times that of `against`."""

    row: Row
    against: Row
    metric: Metric
    at_least: float


def _rust() -> Command:
    example = ["--release", "--quiet", "--example", "throughput"]
    output_of(["cargo", "build", *example])
    return ["cargo", "run", *example]


def _c() -> Command:
    prefix, program = scratch("c"), scratch("c-loop")
    output_of(["make", "install", f"PREFIX={prefix}", "PROFILE=release", "DESTDIR="])
    compiler = shlex.split(os.environ.get("CC", "cc"))
    source = ROOT / "benches" / "c" / "loop.c"
    library = [f"-I{prefix}/include", f"{prefix}/lib/libcatan.a", "-lpthread", "-ldl"]
    output_of([*compiler, "-std=c99", "-O2", source, *library, "-o", program])
    return [program]


def _python() -> Command:
    python = peer_python()
    # pip builds a folder anew each time, so this is never an earlier checkout.
    output_of([python, "-m", "pip", "install", "--disable-pip-version-check", ROOT])
    return [python, ROOT / "benches" / "python" / "loop.py"]


def _limit() -> Command:
    source = ROOT.parent / "shared" / "limit.rs"
    if not source.is_file():
        raise Skipped(f"{source} is absent")
    program = scratch("limit")
    flags = ["--edition", "2021", "-C", "opt-level=3", "-C", "panic=abort"]
    output_of(["rustc", *flags, source, "-o", program])
    return [program]


def _fastcatan_native() -> Command:
    python = peer_python()
    locate = "import fastcatan; print(fastcatan._fastcatan.__file__)"
    engine = output_of([python, "-c", locate]).strip()
    driver = scratch("fastcatan_native.so")
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    flags = ["-std=c++17", "-O3", "-march=native", "-shared", "-fPIC"]
    output_of([*compiler, *flags, HERE / "fastcatan_native.cpp", engine, "-o", driver])
    return [python, HERE / "fastcatan_native.py", driver]


def _script(name: str) -> Callable[[], Command]:
    return lambda: [peer_python(), HERE / name]


RUST = Row("rust", _rust)
C = Row("c", _c)
PYTHON = Row("python", _python)
LIMIT = Row("limit", _limit, parse_limit)
FASTCATAN_NATIVE = Row("fastcatan-native", _fastcatan_native)
FASTCATAN_PYTHON = Row("fastcatan-python", _script("fastcatan_python.py"))
CATANATRON_PYTHON = Row("catanatron-python", _script("catanatron_python.py"))

ROWS = (RUST, C, PYTHON, LIMIT, FASTCATAN_NATIVE, FASTCATAN_PYTHON, CATANATRON_PYTHON)

TARGETS = (
    Target(RUST, LIMIT, Metric.BEST_STEPS, at_least=0.5),
    Target(RUST, FASTCATAN_NATIVE, Metric.GAMES, at_least=2),
    Target(C, RUST, Metric.BEST_STEPS, at_least=0.8),
    Target(PYTHON, CATANATRON_PYTHON, Metric.STEPS, at_least=10),
    Target(PYTHON, FASTCATAN_PYTHON, Metric.STEPS, at_least=1),
)
