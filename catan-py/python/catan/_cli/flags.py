"""The flags that several commands have."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

import catan

from . import files

RULES = ("players", "modules", "board", "options", "seed")


def whole(least: int, most: int = 2**32 - 1) -> Callable[[str], int]:
    """The type of a flag that takes a number."""

    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and least <= int(text) <= most:
            return int(text)
        reason = f"expected a whole number from {least} to {most}, found {text!r}"
        raise ArgumentTypeError(reason)

    return read


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected NAME=VALUE, found {text!r}")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def declare_rules(parser: ArgumentParser, default_seed: str) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--players", type=whole(0, 255), metavar="N", help="2 to 6 (default: 4)")
    add(
        "--modules",
        type=words,
        action="extend",
        metavar="A,B",
        help=f"any of: {', '.join(catan.MODULES)}",
    )
    add("--board", help=f"a map's .json file, or one of: {', '.join(catan.BOARDS)}")
    add(
        "--option",
        dest="options",
        type=option,
        action="append",
        metavar="NAME=VALUE",
        help="a house rule, such as victory_point_target=12; may be repeated",
    )
    add(
        "--seed",
        type=whole(0, 2**64 - 1),
        metavar="N",
        help=f"fixes boards, dice and built-in agents (default: {default_seed})",
    )


def declare_agents(parser: ArgumentParser, whose: str) -> None:
    parser.add_argument(
        "--agents",
        type=words,
        metavar="A,B",
        help=f"one for all, or one for each {whose}: {', '.join(catan.agents.NAMES)}, "
        "or your own class as FILE.py:NAME or MODULE:NAME (default: heuristic)",
    )


def new_game(flags: Namespace, players: int) -> catan.Game:
    """A game by the rules that the flags give. `players` is for when they name none."""
    board: Any = flags.board
    if board is not None and board.lower().endswith(".json"):
        board = files.read_json(Path(board))
    return catan.Game(
        players if flags.players is None else flags.players,
        modules=flags.modules,
        board=board,
        options=dict(flags.options or ()),
        seed=flags.seed,
    )
