"""The results, as Markdown tables."""

import os
import platform
from collections.abc import Mapping, Sequence

from environment import OLD_FASTCATAN, PEERS
from rows import Comparison, Row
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


def ratios(medians: Mapping[Row, Sample], comparisons: Sequence[Comparison]) -> str:
    lines = [["comparison", "ratio"]]
    for comparison in comparisons:
        row, against, metric = comparison.row, comparison.against, comparison.metric
        title, _ = COLUMNS[metric]
        ours = medians.get(row, {}).get(metric)
        theirs = medians.get(against, {}).get(metric)
        if ours is None or theirs is None:
            ratio = "not measured"
        else:
            ratio = f"{ours / theirs:.2f}x"
        lines.append([f"{row.name} / {against.name}, {title}", ratio])
    return _table(lines)


def _table(lines: Sequence[Sequence[str]]) -> str:
    """The first line is the header. The first column aligns left, the others right."""
    first, *rest = (max(map(len, column)) for column in zip(*lines, strict=True))
    padded = [
        [label.ljust(first), *map(str.rjust, cells, rest)] for label, *cells in lines
    ]
    padded.insert(1, ["-" * first, *(":".rjust(width, "-") for width in rest)])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)
