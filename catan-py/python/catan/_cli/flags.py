"""The flags that several commands have."""

import json
import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress

import catan

from .._entrants import EXEC
from .._guests import MOST_SECONDS
from . import console
from .rules import BOARD_FILES

RULES = ("players", "modules", "board", "options", "seed")

AGENT_PART = re.compile(r"""'[^']*'|"(?:[^"\\]|\\.)*+"|:\w+\(|.""", re.DOTALL)


class Last(Action):
    """Stores a flag's value, and warns if that replaces an earlier one."""

    def __call__(
        self,
        parser: ArgumentParser,
        flags: Namespace,
        value: object,
        option_string: str | None = None,
    ) -> None:
        given = vars(flags).setdefault("given", {})
        if given.get(self.dest, value) != value:
            console.warn(f"{option_string} is given twice, and the last counts")
        given[self.dest] = value
        setattr(flags, self.dest, value)


def whole(least: int, most: int = 2**32 - 1) -> Callable[[str], int]:
    """The type of a flag that takes a number."""

    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and least <= int(text) <= most:
            return int(text)
        reason = f"expected a whole number from {least} to {most}, found {text!r}"
        raise ArgumentTypeError(reason)

    return read


def judged_by_rules(least: int, most: int) -> Callable[[str], int]:
    """As `whole`, but a small number passes, since the engine says best why it is wrong."""

    def read(text: str) -> int:
        is_small = text.isdecimal() and len(text) < 30 and int(text) <= 255
        return int(text) if is_small else whole(least, most)(text)

    return read


PLAYER_COUNT = judged_by_rules(2, catan.limits.MAX_PLAYERS)
SEAT = judged_by_rules(0, catan.limits.MAX_PLAYERS - 1)


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def agent_list(text: str) -> list[str]:
    """A comma parts two agents, except in a factory's arguments and in a command's quotes."""
    names, depth, at = [""], 0, 0
    while found := AGENT_PART.match(text, at):
        part = found[0]
        if part[0] in "'\"" and not depth and not names[-1].lstrip().startswith(EXEC):
            part = part[0]
        at += len(part)
        if part == "," and not depth:
            names.append("")
            continue
        names[-1] += part
        if part.endswith("(") and (depth or len(part) > 1):
            depth += 1
        elif part == ")" and depth:
            depth -= 1
    return [name.strip() for name in names]


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    reason = f"expected seconds, above 0 and up to {MOST_SECONDS}, found {text!r}"
    raise ArgumentTypeError(reason)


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
    add("--players", type=PLAYER_COUNT, metavar="N", help="2 to 6 (default: 4)")
    add(
        "--modules",
        type=words,
        action="extend",
        metavar="A,B",
        help=f"any of: {', '.join(catan.MODULES)}",
    )
    add("--board", help=f"one of: {', '.join(catan.BOARDS)}; or {BOARD_FILES}")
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
        type=agent_list,
        metavar="A,B",
        help=f"one for all, or one for each {whose}: {', '.join(catan.agents.NAMES)}, "
        "search:BUDGET, exec:COMMAND, or your own class as FILE.py:NAME or MODULE:NAME, "
        "with any (ARGUMENTS) (default: heuristic)",
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="SECONDS",
        help="for each answer of your own agent (default: 10 for a program, else none)",
    )


def declare_style(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--names",
        type=words,
        metavar="A,B",
        help="the players' names (default: the record's)",
    )
    add("--coordinates", action="store_true", help="label the places")


def warn_of_unused_style(
    flags: Namespace, game: catan.Game, lacking: str | None
) -> None:
    """`lacking` names the flags that would draw something, if none of them is given."""
    if lacking:
        for name in "names", "coordinates":
            if getattr(flags, name):
                console.warn(f"--{name} does nothing without {lacking}")
    elif surplus := (flags.names or [])[game.players :]:
        left = ", ".join(surplus)
        console.warn(f"--names: the game has {game.players} seats, and none for {left}")
