"""What `catan simulate` says of its games."""

from collections import Counter
from typing import Any

from .. import _guests, _results
from .._plan import Plan
from .._results import Chunk, Totals
from .._standings import Tally
from . import console

WARNINGS_AN_AGENT = 3


class Report:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.totals = plan, Totals(plan.pool, with_rows=False)
        self.tally = Tally(*plan.pool)
        self.failed: Counter[str] = Counter()
        """For each agent, the games in which it has failed."""

    def add(self, played: Chunk) -> None:
        self.totals.add(played)
        _results.count(played.rows, self.tally)
        if played.failures:
            for row in _results.dicts(played.rows, played.failures, self.plan.pool):
                self._warn_of_failures(row)

    def _warn_of_failures(self, row: dict[str, Any]) -> None:
        failures = {row["agents"][it["seat"]]: it for it in reversed(row["failures"])}
        for name, failure in failures.items():
            self.failed[name] += 1
            if self.failed[name] <= WARNINGS_AN_AGENT:
                console.warn(_guests.sentence(name, game=row["game"], **failure))

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.totals.games,
            "steps": self.totals.steps,
            "seed": self.plan.seed,
            "undecided": self.totals.games - sum(self.totals.wins),
            "agents": [
                agent | {"failures": self.failed[agent["name"]]}
                for agent in self.tally.agents()
            ],
            "seats": self.tally.seats(),
        }

    def to_text(self) -> str:
        report = self.to_dict()
        agents, is_rated = report["agents"], self.plan.rotate
        rows = [(_label(it), it) for it in agents]
        if is_rated:
            rows.sort(key=lambda row: -row[1]["rating"])
        rows += [(f"seat {seat}", it) for seat, it in enumerate(report["seats"])]
        width = max(len(label) for label, _ in rows)
        head = f"{'':{width}} {'wins':>8} {'rate':>7}  {'95% interval':16}"
        lines = [head + f" {'games':>8} {'rating':>7}  95% interval" * is_rated]
        lines += [f"{label:{width}} {_figures(it)}" for label, it in rows]
        lines.insert(1 + len(agents), "")
        summary = "{games} games, {steps} steps, {undecided} without a winner"
        lines += ["", summary.format_map(report)]
        lines += [
            console.one_line(
                "{name} failed in {failures} of {games} games".format_map(it)
            )
            for it in agents
            if it["failures"]
        ]
        return "\n".join(line.rstrip() for line in lines)


def _label(agent: dict[str, Any]) -> str:
    seats = f" ({agent['seats']} seats)" if agent["seats"] > 1 else ""
    return console.one_line(agent["name"]) + seats


def _figures(row: dict[str, Any]) -> str:
    interval = "{:.1%} to {:.1%}".format(*row["interval"])
    figures = f"{row['wins']:8} {row['win_rate']:7.1%}  {interval:16}"
    if "rating" in row:
        rating, low, high = map(round, (row["rating"], *row["rating_interval"]))
        figures += f" {row['games']:8} {rating:7}  {low} to {high}"
    return figures
