"""Built-in players. Each sees only its seat's view and events.

>>> import catan
>>> game, agent = catan.Game(seed=7), catan.agents.make("random", seed=1)
>>> events = game.apply(agent.choose(game.view(game.to_move)))
"""

from typing import Final

from ._native import Agent, agent_names, make

NAMES: Final[tuple[str, ...]] = tuple(agent_names())
"""The names that `make` takes."""

__all__ = ["NAMES", "Agent", "make"]
