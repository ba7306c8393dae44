"""The `hint` of `catan play`."""

import catan

from .seating import retrace

ADVISER = "search:100000"
"""A person waits for one decision, so it can have more than the usual budget."""
MOST_ACTIONS = 5


def advice(game: catan.Game, seat: int) -> str:
    """The best actions by their numbers in the menu, from what the seat has seen."""
    view = game.view(seat)
    legal, evaluation = view.legal_actions(), _adviser(game, seat).evaluate(view)
    # Offers are not rated: each has the chance of the best other action.
    rated = [it for it in evaluation.actions if it[0].type != "offer_trade"]
    lines = [
        f"{legal.index(action) + 1:4}  {chance:6.1%}  {view.describe(action)}"
        for action, chance in rated[:MOST_ACTIONS]
    ]
    return "\n".join(["Your chance to win after the best actions:", *lines])


def _adviser(game: catan.Game, seat: int) -> catan.agents.Agent:
    """An agent of its own, which has counted the cards as the seat could."""
    agent, past = catan.agents.make(ADVISER), game.record().start()
    has_view = False
    for move in game.moves():
        if move.seat == seat and not has_view:
            # A game that began at a save or a position is counted from a first view.
            view, has_view = past.view(seat), True
            if legal := view.legal_actions():
                agent.choose(view, among=legal[:1])
        for event in retrace(past, [move]):
            agent.observe(event.seen_by(seat))
    return agent
