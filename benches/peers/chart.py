"""Draws docs/benchmarks.svg from the table of rates in docs/benchmarks.md."""

import re

from matplotlib import rc_context
from matplotlib.figure import Figure

from commands import ROOT

OURS, PEER = "#c8642d", "#8a949e"

# The title of each panel, and the label and row of each of its bars.
PANELS = {
    "Native loop": {
        "this engine, Rust": "rust",
        "this engine, C": "c",
        "fastcatan": "fastcatan-native",
    },
    "Python loop": {
        "this engine": "python",
        "fastcatan": "fastcatan-python",
        "catanatron": "catanatron-python",
    },
    "Batch with masks": {
        "this engine": "batch-masks",
        "fastcatan": "fastcatan-masks",
    },
    "Batch with observations": {
        "this engine, int8": "batch-int8",
        "this engine, float32": "batch-observations",
        "fastcatan, float32": "fastcatan-observations",
    },
}


def millions_of_steps(page: str, row: str) -> float:
    """The third column of the row."""
    (cell,) = re.findall(rf"^\| {row} +\|[^|]*\| +([\d,]+) \|", page, re.MULTILINE)
    return int(cell.replace(",", "")) / 1e6


def draw(page: str) -> Figure:
    figure = Figure(figsize=(8, 3.6), layout="constrained")
    figure.suptitle("Millions of steps a second, on one core")
    for place, (title, bars) in enumerate(PANELS.items(), start=1):
        axes = figure.add_subplot(2, 2, place)
        rates = [millions_of_steps(page, row) for row in bars.values()]
        colors = [OURS if label.startswith("this") else PEER for label in bars]
        axes.bar_label(
            axes.barh(list(bars), rates, color=colors), fmt="%.2f", padding=3
        )
        axes.set(xlim=(0, 1.2 * max(rates)), ylim=(2.5, -0.5), xticks=[])
        axes.set_title(title, loc="left", fontsize=10, fontweight="bold")
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    return figure


if __name__ == "__main__":
    page = ROOT / "docs/benchmarks.md"
    # With these, the same figures give the same small file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "catan"}):
        draw(page.read_text(encoding="utf-8")).savefig(
            page.with_suffix(".svg"), metadata={"Date": None, "Creator": None}
        )
