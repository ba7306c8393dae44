"""The `catan` command."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from .._errors import CatanError
from .._native import VERSION
from . import analyze, console, play, replay, signals, simulate
from .flags import Last

FAILED, BAD_FLAG, PIPE_CLOSED = 1, 2, 141
COMMANDS = {"play": play, "simulate": simulate, "replay": replay, "analyze": analyze}
LATER_FLAGS = ("--on-failure", "--rotate", "--rows", "--start", "--time-limit")


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, Last)

    def _get_option_tuples(self, option_string: str) -> Any:
        """A flag may be cut short. A later flag does not make an earlier one's short form
        ambiguous."""
        fitting = super()._get_option_tuples(option_string)
        return [it for it in fitting if it[1] not in LATER_FLAGS] or fitting

    def error(self, message: str) -> NoReturn:
        console.aside(f"{self.prog}: {console.one_line(message)}")
        self.exit(BAD_FLAG)

    def _print_message(self, message: str, file: object = None) -> None:
        """The help and the version. `argparse` itself would pass over a failure to write."""
        console.say(message, end="")


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    console.prepare()
    try:
        try:
            signals.listen()
            flags = parser().parse_args(arguments)
            flags.run(flags)
            signals.check()
        finally:
            signals.mute()
    except KeyboardInterrupt as error:
        signals.exit_soon()
        return fail(signals.reason(), error, signals.status())
    except (OSError, CatanError, MemoryError) as error:
        status = PIPE_CLOSED if isinstance(error, BrokenPipeError) else FAILED
        return fail(console.cause(error), error, status)
    finally:
        if not signals.caught:
            signals.stop_listening()
        console.finish()
    return 0


def parser() -> Parser:
    parser = Parser(
        prog="catan",
        description="Play, simulate, replay and analyze games of Catan (unofficial).",
        epilog="`catan COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"catan {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, command in COMMANDS.items():
        subparser = commands.add_parser(
            name,
            help=command.SUMMARY,
            description=f"{command.SUMMARY.capitalize()}.",
            epilog=f"examples:\n{command.EXAMPLES}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.declare(subparser)
        subparser.set_defaults(run=command.run)
    return parser


def fail(reason: str, error: BaseException, status: int) -> int:
    """The error's notes say what has become of a game."""
    line = "; ".join([reason, *getattr(error, "__notes__", ())])
    console.aside(f"catan: {console.one_line(line)}")
    return status
