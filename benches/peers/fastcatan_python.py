"""The plain Python loop on fastcatan, with its domestic trade left out."""

# mypy: disable-error-code="import-not-found, import-untyped"

from bisect import bisect_left
from random import random

import fastcatan

from stopwatch import time_games


def play(seed: int) -> int:
    first_trade = fastcatan.action.TRADE_ADD_GIVE_BASE
    game = fastcatan.Env()
    game.reset(seed)
    steps, is_over = 0, False
    while not is_over:
        legal = game.legal_actions()  # It is sorted, and the trades come last.
        is_over = game.step(legal[int(random() * bisect_left(legal, first_trade))])
        steps += 1
    return steps


if __name__ == "__main__":
    time_games(play)
