"""The parts of a view's text, as the command shows them."""

from collections.abc import Mapping
from contextlib import suppress

import catan

from . import console

DRAWING, PLACES, NUMBERS, STANDING, SITUATION = range(5)


def _paragraphs(view: catan.View) -> list[str]:
    return view.to_text().split("\n\n")


def board(view: catan.View) -> str:
    return _paragraphs(view)[DRAWING]


def details(view: catan.View) -> str:
    return "\n\n".join(_paragraphs(view)[PLACES : NUMBERS + 1])


def situation(view: catan.View, opponents: Mapping[int, str]) -> str:
    """The standing, with the opponents' names, and what is asked of the viewer."""
    standing, asked = _paragraphs(view)[STANDING : SITUATION + 1]
    lines = standing.splitlines()
    for seat, name in opponents.items():
        lines[seat] = lines[seat].replace(":", f" ({console.one_line(name)}):", 1)
    return "\n".join([*lines, asked])


def menu(view: catan.View, actions: list[catan.Action]) -> str:
    numbered = enumerate(map(view.describe, actions), 1)
    return "\n".join(f"{number:4}  {line}" for number, line in numbered)


def trade_tip(view: catan.View) -> str | None:
    """How to make the offer or counter-offer that no menu lists, if the viewer may."""
    hand = view.hand()
    give, get = max(hand, key=hand.__getitem__), min(hand, key=hand.__getitem__)
    if give == get:
        get = next(kind for kind in hand if kind != give)
    for word in "offer", "counter":
        with suppress(catan.IllegalAction):
            view.check(catan.Action.parse(line := f"{word} 1 {give} for 1 {get}"))
            return f"      or name your terms, what you give first: {line}"
    return None


def result(game: catan.Game) -> str:
    """How a game ended, in the points that a spectator sees."""
    end = "nobody wins" if game.winner is None else f"seat {game.winner} wins"
    end = end if game.is_over else "the game is not over"
    points = ", ".join(str(game.view().victory_points(seat)) for seat in game.seats)
    return f"{end}; points: {points}"
