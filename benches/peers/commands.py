"""Where things are, and how outside programs are run."""

import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SCRATCH = ROOT / "target" / "peers"

Command = Sequence[str | Path]


class BenchError(Exception):
    """The run cannot go on. The message is for the user."""


def output_of(command: Command) -> str:
    """Run `command` in the repository's root and return what it printed."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words, cwd=ROOT, capture_output=True, text=True, check=False
        )
    except OSError as error:
        raise BenchError(f"cannot start {words[0]}: {error.strerror}") from error
    if done.returncode != 0:
        raise BenchError(
            f"`{shlex.join(words)}` ended with status {done.returncode}\n"
            f"{done.stdout}{done.stderr}".rstrip()
        )
    return done.stdout


def scratch(name: str) -> Path:
    """The path for a throwaway file or folder."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    return SCRATCH / name
