"""Measure this engine beside its peers, on one core, and print rates and ratios.

Other work on the machine can change even CPU time by a third, so compare only figures
from one run. Each round runs every row once, and the tables show the median.
"""

import argparse
import os
import sys
from collections.abc import Sequence

import report
from commands import BenchError, Command
from rows import COMPARISONS, ROWS, Row, Skipped
from sample import Sample, median, take


def parse_arguments() -> argparse.Namespace:
    names = [row.name for row in ROWS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        nargs="+",
        choices=names,
        default=names,
        metavar="NAME",
        help=f"the rows to run, of: {', '.join(names)}",
    )
    parser.add_argument(
        "--rounds", type=int, default=5, help="runs of each row (default: %(default)s)"
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def prepare(rows: Sequence[Row]) -> dict[Row, Command]:
    """Build everything first, so that no compiler runs between measurements."""
    commands = {}
    for row in rows:
        print(f"preparing {row.name}", file=sys.stderr)
        try:
            commands[row] = row.prepare()
        except Skipped as reason:
            print(f"skipped {row.name}: {reason}")
    return commands


def pin_to_one_core() -> None:
    """Keep all later child processes on one thread and, on Linux, on one core."""
    os.environ["OMP_NUM_THREADS"] = "1"
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def measure(commands: dict[Row, Command], rounds: int) -> dict[Row, Sample]:
    samples: dict[Row, list[Sample]] = {row: [] for row in commands}
    for number in range(1, rounds + 1):
        print(f"round {number} of {rounds}", file=sys.stderr)
        for row, command in commands.items():
            samples[row].append(take(command, row.parse))
    return {row: median(taken) for row, taken in samples.items()}


def main() -> None:
    arguments = parse_arguments()
    try:
        commands = prepare([row for row in ROWS if row.name in arguments.only])
        if not commands:
            return
        pin_to_one_core()
        medians = measure(commands, arguments.rounds)
    except BenchError as error:
        sys.exit(f"error: {error}")
    print(report.heading(arguments.rounds), end="\n\n")
    print(report.rates(medians), end="\n\n")
    print(report.ratios(medians, COMPARISONS))


if __name__ == "__main__":
    main()
