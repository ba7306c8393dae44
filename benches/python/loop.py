"""The plain Python loop. By default the legal actions hold no domestic trade."""

import random
import sys
from pathlib import Path

import catan

sys.path.append(str(Path(__file__).resolve().parents[1] / "peers"))
from stopwatch import time_games


def play(seed: int) -> int:
    game = catan.Game(players=4, seed=seed)
    steps = 0
    while not game.is_over:
        game.apply(random.choice(game.legal_actions()))
        steps += 1
    return steps


if __name__ == "__main__":
    time_games(play)
