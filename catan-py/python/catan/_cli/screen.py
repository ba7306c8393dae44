"""The parts of a view's text, as `catan play` shows them."""

from collections.abc import Mapping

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
