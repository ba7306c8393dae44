"""Ranks a seat's moves by random playouts, without a look at hidden cards or dice.

python examples/python/search.py
"""

import random

import catan

PLAYOUTS = 20


def win_rate(view: catan.View, action: catan.Action, rng: random.Random) -> float:
    wins = 0
    for _ in range(PLAYOUTS):
        guess = view.sample(rng.getrandbits(64))
        guess.apply(action)
        while not guess.is_over:
            guess.apply(rng.choice(guess.legal_actions()))
        wins += guess.winner == view.seat
    return wins / PLAYOUTS


def main() -> None:
    game, rng = catan.Game(players=4, seed=7), random.Random(7)
    while game.step < 300 or len(game.legal_actions()) < 3:
        game.apply(rng.choice(game.legal_actions()))

    view = game.view(game.to_move)
    print(view)
    rates = {action: win_rate(view, action, rng) for action in view.legal_actions()}
    for action in sorted(rates, key=rates.__getitem__, reverse=True):
        print(f"{rates[action]:4.0%}  {action}")


if __name__ == "__main__":
    main()
