"""From the flags and a board's file to a game."""

from argparse import Namespace
from pathlib import Path
from typing import Any

import catan

from . import console, files

BOARD_FILES = "a map's .json file, or a .game file of Pioneers"


def new_game(
    flags: Namespace, implied_players: int | None, **usual_options: int
) -> catan.Game:
    """The flags come first, then the players that `--agents` implies, then the file, and
    then the command's usual options."""
    filed = read_board(flags.board)
    players = implied_players or filed.get("players", 4)
    table = {
        "players": players if flags.players is None else flags.players,
        "modules": filed.get("modules") if flags.modules is None else flags.modules,
        "board": filed["board"],
    }
    try:
        applying = {setting.name for setting in catan.settings(**table)}
    except catan.CatanError:
        # An option can be what allows the rest. If not, `Game` tells the fault.
        applying = None
    options = {
        name: value
        for name, value in filed.get("options", {}).items()
        if applying is None or name in applying
    }
    dropped = [
        f"the option {it}" for it in filed.get("options", {}) if it not in options
    ]
    kept = [module.lower() for module in table["modules"] or ()]
    dropped += [f"the module {it}" for it in filed.get("modules", ()) if it not in kept]
    given = last_of_each(flags.options or [])
    try:
        game = catan.Game(
            **table, options=usual_options | options | given, seed=flags.seed
        )
    except catan.CatanError as error:
        if isinstance(table["board"], dict):
            raise catan.CatanError(f"with --board {flags.board}: {error}") from error
        if error.path == "board" and "unknown board" in str(error):
            raise catan.CatanError(f"{error}; or {BOARD_FILES}") from error
        raise
    for what in dropped:
        console.warn(f"{flags.board}: with these flags, {what} is left out")
    return game


def read_board(board: str | None) -> dict[str, Any]:
    """The config that `--board` stands for. Only a Pioneers file has more than a board."""
    if board is None or not board.lower().endswith((".json", ".game")):
        return {"board": board}
    with files.blamed_on(Path(board)):
        text = files.read_text(Path(board), catan.limits.MAX_TEXT_BYTES)
        if board.lower().endswith(".json"):
            return {"board": files.parse_object(text)}
        imported = catan.from_pioneers(text)
    for warning in imported.warnings:
        console.warn(f"{board}: {warning}")
    return imported.config


def last_of_each(options: list[tuple[str, object]]) -> dict[str, object]:
    last: dict[str, object] = {}
    for name, value in options:
        if last.get(name.lower(), value) != value:
            console.warn(f"--option {name} is given twice, and the last counts")
        last[name.lower()] = value
    return last
