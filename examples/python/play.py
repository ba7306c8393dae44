"""Plays one game between simple bots, and tells it as a spectator sees it.

python examples/python/play.py [SEED]
"""

import argparse
import random

import catan
from catan import actions, events


def choose(view: catan.View, rng: random.Random) -> catan.Action:
    """Likes buildings on good corners, and otherwise moves at random."""

    def appeal(action: catan.Action) -> float:
        match action:
            case actions.BuildCity(corner) | actions.BuildSettlement(corner):
                return 1 + sum(view.production(corner).values())
            case actions.EndTurn() | actions.MaritimeTrade():
                return rng.random() - 1
            case _:
                return rng.random()

    return max(view.legal_actions(), key=appeal)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one game and tells it.")
    parser.add_argument("seed", type=int, nargs="?", default=7)
    seed = parser.parse_args().seed

    game, rng = catan.Game(players=4, seed=seed), random.Random(seed)
    while (seat := game.to_move) is not None:
        for event in game.apply(choose(game.view(seat), rng), seat):
            indent = "" if isinstance(event, events.TurnStarted) else "  "
            print(f"{indent}{event.seen_by(None)}")

    print()
    for seat in game.seats:
        title = ", the winner" if seat == game.winner else ""
        print(f"seat {seat}: {game.victory_points(seat)} points{title}")


if __name__ == "__main__":
    main()
