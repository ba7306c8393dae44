"""An exact, fast and deterministic rules engine for the board game Catan (unofficial).

>>> import random, catan
>>> game = catan.Game(players=4, seed=7)
>>> while not game.is_over:
...     events = game.apply(random.choice(game.legal_actions()))
"""

from typing import Final, get_args

from . import actions, agents, events, geometry, limits, names, outcomes, questions
from ._errors import CatanError, IllegalAction
from ._match import Match
from ._messages import Action, Event, Outcome, Question
from ._native import (
    CHANCE,
    Analysis,
    Encoding,
    Game,
    MoveOption,
    Record,
    Table,
    Tracker,
    TreeSearch,
    VectorGame,
    View,
    Wording,
    catalog,
    check_config,
    from_pioneers,
    settings,
)
from ._native import VERSION as __version__
from ._results import Simulation
from ._simulate import simulate
from ._values import (
    Block,
    Decision,
    Evaluation,
    Examples,
    Import,
    Leaves,
    Move,
    Offer,
    Payout,
    Placed,
    Setting,
    Tile,
)

MODULES: Final[tuple[names.Module, ...]] = get_args(names.Module)
"""The expansions, scenarios and variants."""

BOARDS: Final[tuple[names.Board, ...]] = get_args(names.Board)
"""The boards that come with the rules."""

__all__ = [
    "BOARDS",
    "CHANCE",
    "MODULES",
    "Action",
    "Analysis",
    "Block",
    "CatanError",
    "Decision",
    "Encoding",
    "Evaluation",
    "Event",
    "Examples",
    "Game",
    "IllegalAction",
    "Import",
    "Leaves",
    "Match",
    "Move",
    "MoveOption",
    "Offer",
    "Outcome",
    "Payout",
    "Placed",
    "Question",
    "Record",
    "Setting",
    "Simulation",
    "Table",
    "Tile",
    "Tracker",
    "TreeSearch",
    "VectorGame",
    "View",
    "Wording",
    "__version__",
    "actions",
    "agents",
    "catalog",
    "check_config",
    "events",
    "from_pioneers",
    "geometry",
    "limits",
    "names",
    "outcomes",
    "questions",
    "settings",
    "simulate",
]
