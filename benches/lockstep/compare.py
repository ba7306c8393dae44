"""Plays random games in lock step with catanatron, and fails on any unexplained difference."""

import argparse
import sys
from collections import Counter

from pair import Mismatch, Pair

import catan

PLAYERS = (4, 4, 3, 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()

    ends: Counter[str] = Counter()
    departures: Counter[str] = Counter()
    steps = 0
    for seed in range(args.seed, args.seed + args.games):
        pair = Pair(PLAYERS[seed % len(PLAYERS)], seed)
        try:
            ends[pair.play()] += 1
        except (Mismatch, catan.IllegalAction) as error:
            print(f"seed {seed}, step {pair.steps}: {error}", flush=True)
            ends["FAILED"] += 1
        steps += pair.steps
        departures.update(departure.value for departure in pair.departures)

    print(f"{args.games} games, {steps} steps compared")
    for end, games in ends.most_common():
        print(f"{games:6} {end}")
    for departure, games in departures.most_common():
        print(f"{games:6} in which catanatron {departure}")
    return 1 if ends["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main())
