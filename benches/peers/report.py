"""The results, as Markdown tables."""

import os
import platform
from collections.abc import Mapping, Sequence

from environment import OLD_FASTCATAN, PEERS
from rows import MEMORY, MOST_BYTES, Row, Target
from sample import Metric, Sample

# The title and the number format of each column.
COLUMNS = {
    Metric.GAMES: ("games/s", ",.0f"),
    Metric.STEPS: ("steps/s", ",.0f"),
    Metric.BEST_STEPS: ("best-batch steps/s", ",.0f"),
    Metric.STEPS_PER_GAME: ("steps/game", ",.0f"),
    Metric.FEATURES: ("observation", ",.0f"),
    Metric.BYTES: ("bytes/game", ",.0f"),
    Metric.CPU_SHARE: ("share of the core", ".0%"),
}


def heading(rounds: int) -> str:
    return (
        f"Random four-player base games, no domestic trade. Median of {rounds}.\n"
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}. Peers: {', '.join(PEERS)}, {OLD_FASTCATAN}."
    )


def rates(medians: Mapping[Row, Sample]) -> str:
    lines = [["row", *(title for title, _ in COLUMNS.values())]]
    for row, sample in medians.items():
        cells = [
            format(sample[metric], style) if metric in sample else "-"
            for metric, (_, style) in COLUMNS.items()
        ]
        lines.append([row.name, *cells])
    return _table(lines)


def ratios(medians: Mapping[Row, Sample], targets: Sequence[Target]) -> str:
    lines = [["comparison", "ratio", "target", "result"]]
    for target in targets:
        title, _ = COLUMNS[target.metric]
        label = f"{target.row.name} / {target.against.name}, {title}"
        ours = medians.get(target.row, {}).get(target.metric)
        theirs = medians.get(target.against, {}).get(target.metric)
        if ours is None or theirs is None:
            ratio, result = "-", "not measured"
        else:
            ratio = f"{ours / theirs:.2f}x"
            result = "met" if ours / theirs >= target.at_least else "MISSED"
        lines.append([label, ratio, f"{target.at_least:g}x", result])
    if MEMORY in medians:
        share = medians[MEMORY][Metric.BYTES] / MOST_BYTES
        label = f"{MEMORY.name} / {MOST_BYTES} bytes"
        lines.append(
            [label, f"{share:.2f}x", "at most 1x", "met" if share <= 1 else "MISSED"]
        )
    return _table(lines)


def _table(lines: Sequence[Sequence[str]]) -> str:
    """The first line is the header. The first column aligns left, the others right."""
    first, *rest = (max(map(len, column)) for column in zip(*lines, strict=True))
    padded = [
        [label.ljust(first), *map(str.rjust, cells, rest)] for label, *cells in lines
    ]
    padded.insert(1, ["-" * first, *(":".rjust(width, "-") for width in rest)])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)
