"""The `hint` of `catan play`."""

import catan

ADVISER = "search:100000"
"""A person waits for one decision, so it can have more than the usual budget."""
MOST_ACTIONS = 5


def advice(game: catan.Game, seat: int) -> str:
    """The best actions by their numbers in the menu, from what the seat has seen."""
    view, adviser = game.view(seat), catan.agents.make(ADVISER)
    adviser.recall(game.record(), seat)
    legal, evaluation = view.legal_actions(), adviser.evaluate(view)
    # Offers are not rated: each has the chance of the best other action.
    rated = [it for it in evaluation.actions if it[0].type != "offer_trade"]
    lines = [
        f"{legal.index(action) + 1:4}  {chance:6.1%}  {view.describe(action)}"
        for action, chance in rated[:MOST_ACTIONS]
    ]
    return "\n".join(["Your chance to win after the best actions:", *lines])
