"""The plain Python loop on catanatron, which has no domestic trade, with its check off."""

# mypy: disable-error-code="import-not-found, import-untyped"

from random import random

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

from stopwatch import time_games


def play(seed: int) -> int:
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    steps = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        legal = game.state.playable_actions
        game.execute(legal[int(random() * len(legal))], validate_action=False)
        steps += 1
    return steps


if __name__ == "__main__":
    time_games(play)
