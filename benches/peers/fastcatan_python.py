"""The plain Python loop on fastcatan, with its domestic trade left out."""

# mypy: disable-error-code="import-not-found, import-untyped"

import random

import fastcatan

from stopwatch import time_games


def play(seed: int) -> int:
    first_trade = fastcatan.action.TRADE_ADD_GIVE_BASE
    game = fastcatan.Env()
    game.reset(seed)
    steps = 0
    while not game.done:
        game.step(random.choice([a for a in game.legal_actions() if a < first_trade]))
        steps += 1
    return steps


if __name__ == "__main__":
    time_games(play)
