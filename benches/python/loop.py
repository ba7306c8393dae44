"""The plain Python loop. By default the legal actions hold no domestic trade."""

import sys
from pathlib import Path
from random import random

import catan

sys.path.append(str(Path(__file__).resolve().parents[1] / "peers"))
from stopwatch import time_games


def play(seed: int) -> int:
    game = catan.Game(players=4, seed=seed)
    steps = 0
    while legal := game.legal_actions():
        game.apply(legal[int(random() * len(legal))])
        steps += 1
    return steps


if __name__ == "__main__":
    time_games(play)
