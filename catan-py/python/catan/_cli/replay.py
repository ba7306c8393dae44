"""`catan replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import catan

from .. import _files
from . import console, files, screen, sitting
from .flags import SEAT, declare_style, warn_of_unused_style, whole
from .seating import retrace

SUMMARY = "check a record by the rules, and write it as a page or a picture"
EXAMPLES = """\
  catan replay game.json
  catan replay game.json --html game.html --names Ada,Bo,Cy,Di
  catan replay game.json --svg opening.svg --step 16 --coordinates"""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, help="a record, a save, or a game saved by `catan play`")
    add("--html", type=Path, metavar="FILE", help="write a page that steps through it")
    add("--svg", type=Path, metavar="FILE", help="write a picture of its end")
    add("--step", type=whole(0), metavar="N", help="picture it after N steps instead")
    add("--seat", type=SEAT, metavar="N", help="picture this seat's cards too")
    declare_style(parser)


def run(flags: Namespace) -> None:
    files.keep_apart(flags.file, flags.html, flags.svg)
    if flags.svg is None and (flags.step, flags.seat) != (None, None):
        raise catan.CatanError("--step and --seat need --svg")
    loaded = sitting.load(flags.file)
    game = loaded.game
    is_drawn = flags.svg is not None or flags.html is not None
    warn_of_unused_style(flags, game, None if is_drawn else "--html or --svg")
    record, moves = game.record(), game.moves()
    names = flags.names or loaded.names
    style = {"names": names, "coordinates": flags.coordinates}
    if flags.svg is not None:
        shown = game
        if flags.step is not None:
            if flags.step > len(moves):
                raise catan.CatanError(f"--step: the record has {len(moves)} steps")
            shown = record.start()
            retrace(shown, moves[: flags.step])
        _files.write(flags.svg, shown.to_svg(flags.seat, **style))
    if flags.html is not None:
        _files.write(flags.html, record.to_html(**style))
    first = record.start().step
    steps = f"{len(moves)} legal steps" + (f" from step {first}" if first else "")
    summary = console.one_line(f"{flags.file}: {steps}; {screen.result(game)}")
    if any(path and _files.descriptor(path) == 1 for path in (flags.svg, flags.html)):
        console.aside(summary)
    else:
        console.say(summary)
