"""What is measured, and which rows are compared.

A row is a program that plays uniform random four-player base games, without domestic
trade and with set-up included, and prints one JSON line (see `sample.Metric`).
To add one, write its `prepare` function and list it in `ROWS`.
"""

import functools
import os
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from commands import HERE, ROOT, Command, output_of, scratch
from environment import OLD_FASTCATAN, peer_python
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
class Comparison:
    """The `metric` of `row` divided by that of `against`."""

    row: Row
    against: Row
    metric: Metric


def _rust() -> Command:
    program = ["--release", "--quiet", "-p", "catan-harness", "--bin", "throughput"]
    output_of(["cargo", "build", *program])
    return ["cargo", "run", *program]


def _c() -> Command:
    prefix, program = scratch("c"), scratch("c-loop")
    output_of(["make", "install", f"PREFIX={prefix}", "PROFILE=release", "DESTDIR="])
    compiler = shlex.split(os.environ.get("CC", "cc"))
    source = ROOT / "benches" / "c" / "loop.c"
    library = [f"-I{prefix}/include", f"{prefix}/lib/libcatan.a", "-lpthread", "-ldl"]
    output_of([*compiler, "-std=c99", "-O2", source, *library, "-o", program])
    return [program]


@functools.cache
def _our_python() -> Path:
    python = peer_python()
    # pip builds a folder anew each time, so this is never an earlier checkout.
    output_of([python, "-m", "pip", "install", "--disable-pip-version-check", ROOT])
    return python


def _python(script: str, *arguments: str) -> Callable[[], Command]:
    return lambda: [_our_python(), ROOT / "benches" / "python" / script, *arguments]


def _old_fastcatan() -> Command:
    return [peer_python("venv-1", (OLD_FASTCATAN,)), HERE / "fastcatan_batch.py"]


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
PYTHON = Row("python", _python("loop.py"))
LIMIT = Row("limit", _limit, parse_limit)
FASTCATAN_NATIVE = Row("fastcatan-native", _fastcatan_native)
FASTCATAN_PYTHON = Row("fastcatan-python", _script("fastcatan_python.py"))
CATANATRON_PYTHON = Row("catanatron-python", _script("catanatron_python.py"))
MASKS = Row("batch-masks", _python("batch.py", "masks"))
OBSERVATIONS = Row("batch-observations", _python("batch.py", "float32"))
INT8 = Row("batch-int8", _python("batch.py", "int8"))
FASTCATAN_MASKS = Row("fastcatan-masks", _script("fastcatan_batch.py"))
FASTCATAN_OBSERVATIONS = Row("fastcatan-observations", _old_fastcatan)
ONE_THREAD = Row("batch-1-thread", _python("batch.py", "1"))
TWO_THREADS = Row("batch-2-threads", _python("batch.py", "2"))
MEMORY = Row("batch-memory", _python("batch.py", "memory"))

ROWS = (
    *(RUST, C, PYTHON, LIMIT, FASTCATAN_NATIVE, FASTCATAN_PYTHON, CATANATRON_PYTHON),
    *(MASKS, FASTCATAN_MASKS, OBSERVATIONS, INT8, FASTCATAN_OBSERVATIONS),
    *(ONE_THREAD, TWO_THREADS, MEMORY),
)

COMPARISONS = (
    Comparison(RUST, LIMIT, Metric.BEST_STEPS),
    Comparison(RUST, FASTCATAN_NATIVE, Metric.GAMES),
    Comparison(C, RUST, Metric.BEST_STEPS),
    Comparison(PYTHON, CATANATRON_PYTHON, Metric.STEPS),
    Comparison(PYTHON, FASTCATAN_PYTHON, Metric.STEPS),
    Comparison(MASKS, FASTCATAN_MASKS, Metric.STEPS),
    Comparison(OBSERVATIONS, FASTCATAN_OBSERVATIONS, Metric.STEPS),
    Comparison(INT8, FASTCATAN_OBSERVATIONS, Metric.STEPS),
    Comparison(TWO_THREADS, ONE_THREAD, Metric.STEPS),
)
