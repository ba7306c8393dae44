"""The `catan` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from .._errors import CatanError
from .._native import VERSION
from . import play, replay, simulate

FAILED, BAD_FLAG, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_FLAG, f"{self.prog}: {one_line(message)}\n")


def one_line(message: object) -> str:
    return " ".join(str(message).splitlines())


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    parser = Parser(
        prog="catan",
        description="Play, simulate and replay games of Catan (unofficial).",
        epilog="`catan COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"catan {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, command in ("play", play), ("simulate", simulate), ("replay", replay):
        subparser = commands.add_parser(
            name,
            help=command.SUMMARY,
            description=f"{command.SUMMARY.capitalize()}.",
            epilog=f"examples:\n{command.EXAMPLES}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.declare(subparser)
        subparser.set_defaults(run=command.run)
    flags = parser.parse_args(arguments)
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        flags.run(flags)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return fail("interrupted", INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except CatanError as error:
        return fail(error)
    return 0


def fail(reason: object, status: int = FAILED) -> int:
    print(f"catan: {one_line(reason)}", file=sys.stderr)
    return status
