"""The file of `catan simulate --rows`: a line for each game, as JSON or as CSV."""

import csv
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import _files
from . import console


class Rows:
    def __init__(self, path: Path, players: int) -> None:
        self.is_csv, seats = path.suffix.lower() == ".csv", range(players)
        header = ["game", "seed", *(f"agent_{seat}" for seat in seats), "winner"]
        header += [*(f"points_{seat}" for seat in seats), "turns", "steps", "failures"]
        self.log = _files.Log(path, _csv([header]) if self.is_csv else "")

    def add(self, rows: Iterable[dict[str, Any]]) -> None:
        if self.is_csv:
            self.log.add(_csv(map(_cells, rows)))
        else:
            self.log.add("".join(f"{json.dumps(row)}\n" for row in rows))


def _cells(row: dict[str, Any]) -> list[object]:
    failures = (
        "seat {seat}, step {step}: {reason}".format_map(it) for it in row["failures"]
    )
    return [
        row["game"],
        row["seed"],
        *map(_as_text, row["agents"]),
        row["winner"],
        *row["points"],
        row["turns"],
        row["steps"],
        console.one_line("; ".join(failures)),
    ]


def _as_text(name: str) -> str:
    """A spreadsheet would take such a name for a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@\t\r")) else name


def _csv(lines: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue()
