"""Counts the instructions of a random step in the main rulesets, with callgrind.

The count is the same on every run, so a slowdown shows even on a noisy machine.
"""

import argparse
import json
import re
import sys

from commands import ROOT, BenchError, output_of, scratch
from rulesets import Config, configs, share_of_games

MAIN = ["base", "five_players", "cities_and_knights", "barbarian_attack", "new_shores"]
GAMES = 40


def instructions_a_step(config: Config) -> float:
    profile = scratch("callgrind.out")
    callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}"]
    program = ROOT / "target/release/throughput"
    games = GAMES // share_of_games(config)
    rates = output_of([*callgrind, program, json.dumps(config), "1", str(games)])
    total = re.findall(r"^summary: (\d+)", profile.read_text(), re.MULTILINE)[0]
    return int(total) / (float(json.loads(rates)["steps_per_game"]) * games)


def main() -> None:
    known: dict[str, Config] = {"base": {}, **configs()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=known, default=MAIN, metavar="RULESET"
    )
    names = parser.parse_args().only
    print("| Ruleset | Instructions a step |")
    print("|---|--:|")
    for name in names:
        print(f"| `{name}` | {instructions_a_step(known[name]):,.0f} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(str(error))
