"""What seat order and the pips of the opening are worth, among four `heuristic` agents.

python examples/python/study.py [--deals N] [--plot FILE]     # needs pandas and matplotlib
"""

import argparse

import pandas as pd  # type: ignore[import-untyped]
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

import catan

PLAYOUTS = 10


def openings(deals: int) -> pd.DataFrame:
    """A row for each seat of each deal: its pips, and its share of the playouts won."""
    rows = []
    for deal in range(deals):
        game = catan.Game(players=4, seed=deal)
        match = catan.Match(game, "heuristic")
        while game.counter(None, "turn_number") == 0:
            match.step()
        result = catan.simulate(PLAYOUTS, agents="heuristic", start=game, seed=deal)
        for piece in game.pieces():
            if piece.kind == "settlement" and (seat := piece.owner) is not None:
                pips = sum(game.production(piece.place).values())
                rows.append((deal, seat, pips, result.wins[seat] / PLAYOUTS))
    frame = pd.DataFrame(rows, columns=["deal", "seat", "pips", "won"])
    return frame.groupby(["deal", "seat"]).agg({"pips": "sum", "won": "first"})


def main() -> None:
    parser = argparse.ArgumentParser(description="Studies seats and openings.")
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--plot", default="study.png")
    flags = parser.parse_args()

    seats = openings(flags.deals)
    seats["lead"] = seats.pips - seats.groupby("deal").pips.transform("mean")
    by_seat = seats.groupby("seat").agg(
        pips=("pips", "mean"), won=("won", "mean"), error=("won", "sem")
    )
    print(by_seat.round(3))
    print(
        f"A pip more is {seats.won.cov(seats.lead) / seats.lead.var():.1%} more wins."
    )

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    for seat, rows in seats.groupby("seat"):
        lead = ((rows.lead + 0.5) // 1).clip(-3, 3)
        won = rows.groupby(lead).won.agg(["mean", "sem", "size"]).query("size >= 20")
        bars = 1.96 * won["sem"]
        axes.errorbar(won.index, won["mean"], bars, marker="o", label=f"seat {seat}")
    axes.set(xlabel="opening pips, less the table's mean", ylabel="games won")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend()
    figure.savefig(flags.plot)


if __name__ == "__main__":
    main()
