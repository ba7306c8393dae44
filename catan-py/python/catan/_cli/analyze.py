"""`catan analyze`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import catan

from .. import _files
from . import console, files, screen, sitting
from .flags import SEAT, declare_style, warn_of_unused_style, whole

SUMMARY = "list a game's turning points, and its costliest moves with the better ones"
EXAMPLES = """\
  catan analyze game.json
  catan analyze game.json --html game.html --names Ada,Bo,Cy,Di
  catan analyze catan-1.json --seat 0 --budget 50000"""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, help="a record, or a game saved by `catan play`")
    add(
        "--seat",
        type=SEAT,
        metavar="N",
        help="judge only this seat, and tell nothing that was hidden from it",
    )
    add(
        "--budget",
        type=whole(0),
        metavar="N",
        help="the budget of search for each decision; more is slower and surer",
    )
    add(
        "--seed",
        type=whole(0, 2**64 - 1),
        default=0,
        metavar="N",
        help="the seed of search (default: 0)",
    )
    add("--json", action="store_true", help="print the analysis as one JSON object")
    add("--html", type=Path, metavar="FILE", help="write a page that steps through it")
    declare_style(parser)


def run(flags: Namespace) -> None:
    files.keep_apart(flags.file, flags.html)
    loaded = sitting.load(flags.file)
    game, names = loaded.game, flags.names or told_apart(loaded.names or [])
    warn_of_unused_style(flags, game, None if flags.html else "--html")
    if flags.seat is not None and flags.seat not in game.seats:
        raise catan.CatanError(
            f"--seat: expected 0 to {game.players - 1}, found {flags.seat}"
        )
    if not game.moves():
        console.warn(f"{flags.file} has no steps to analyze")
    analysis = game.record().analyze(
        budget=flags.budget, seed=flags.seed, seat=flags.seat
    )
    if flags.html is not None:
        page = analysis.to_html(names=names, coordinates=flags.coordinates)
        _files.write(flags.html, page)
    if flags.json:
        text = analysis.to_json()
    else:
        head = [f"{flags.file}: {len(game.moves())} steps; {screen.result(game)}"]
        if players := who_played(loaded):
            head.append(", ".join(f"seat {n}: {it}" for n, it in enumerate(players)))
        text = "\n".join([*map(console.one_line, head), "", analysis.to_text()])
    if flags.html and _files.descriptor(flags.html) == 1:
        console.aside(text)
    else:
        console.say(text)


def who_played(loaded: sitting.Sitting) -> list[str] | None:
    if loaded.opponents is None:
        return loaded.names
    others = loaded.opponents
    if len(others) == 1:
        others = others * (loaded.game.players - 1)
    if len(others) != loaded.game.players - 1:
        return None
    return [*others[: loaded.seat], "you", *others[loaded.seat :]]


def told_apart(names: list[str]) -> list[str]:
    """An agent that has several seats gets each one's number."""
    return [f"{it} {n}" if names.count(it) > 1 else it for n, it in enumerate(names)]
