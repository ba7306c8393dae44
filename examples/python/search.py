"""Ranks a seat's moves by random playouts, without a look at hidden cards or dice.

python examples/python/search.py
"""

import random

import catan

PLAYOUTS = 20


def win_rate(
    view: catan.View, tracker: catan.Tracker, action: catan.Action, rng: random.Random
) -> float:
    wins = 0
    for _ in range(PLAYOUTS):
        guess = tracker.sample(view, rng.getrandbits(64))
        guess.apply(action)
        while not guess.is_over:
            guess.apply(rng.choice(guess.legal_actions()))
        wins += guess.winner == view.seat
    return wins / PLAYOUTS


def main() -> None:
    game, rng, me = catan.Game(players=4, seed=7), random.Random(7), 0
    tracker = catan.Tracker(game.view(me))
    while game.step < 300 or game.to_move != me or len(game.legal_actions()) < 3:
        for event in game.apply(rng.choice(game.legal_actions())):
            tracker.observe(event.seen_by(me))

    view = game.view(me)
    print(view)
    for seat in view.seats:
        print(f"seat {seat} holds at least and at most {tracker.bounds(seat)}")
    rates = {it: win_rate(view, tracker, it, rng) for it in view.legal_actions()}
    for action in sorted(rates, key=rates.__getitem__, reverse=True):
        print(f"{rates[action]:4.0%}  {action}")


if __name__ == "__main__":
    main()
