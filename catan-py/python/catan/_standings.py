"""Win rates with their intervals. The games of one deal are not independent, so the
deals are the sample."""

import math
from collections import Counter
from statistics import NormalDist
from typing import Any, TypeAlias

Z = NormalDist().inv_cdf(0.975)

Deal: TypeAlias = tuple[tuple[bytes, int], ...]
"""For each of its games, the agents by seat and the winner's seat."""

Sample: TypeAlias = Counter[tuple[int, int]]
"""How many deals had so many wins in so many games."""


class Tally:
    """Counts games that come in the order of their numbers. Agents of one name are one."""

    def __init__(self, names: list[str], players: int, is_paired: bool) -> None:
        self.names, self.players, self.is_paired = names, players, is_paired
        self.closed: Counter[Deal] = Counter()
        self.deal = -1
        self.open: Deal = ()

    def add(self, number: int, seated: bytes, winner: int) -> None:
        """A winner beyond the seats is nobody."""
        deal = number // self.players if self.is_paired else number
        if deal != self.deal:
            self.closed[self.open] += 1
            self.deal, self.open = deal, ()
        self.open += ((seated, winner),)

    def deals(self) -> Counter[Deal]:
        deals = self.closed + Counter([self.open])
        del deals[()]
        return deals

    def seats(self) -> list[dict[str, Any]]:
        samples: list[Sample] = [Counter() for _ in range(self.players)]
        for deal, count in self.deals().items():
            winners = [winner for _, winner in deal]
            for seat, sample in enumerate(samples):
                sample[winners.count(seat), len(deal)] += count
        return [self._rate(sample) for sample in samples]

    def agents(self) -> list[dict[str, Any]]:
        seats = Counter(self.names)
        index = [list(seats).index(name) for name in self.names]
        samples: list[Sample] = [Counter() for _ in seats]
        tables: Counter[tuple[tuple[int, ...], tuple[int, ...]]] = Counter()
        for deal, count in self.deals().items():
            table = sorted(index[agent] for agent in deal[0][0][: self.players])
            winners = sorted(
                index[it[seat]] for it, seat in deal if seat < self.players
            )
            tables[tuple(table), tuple(winners)] += count
            for agent in set(table):
                samples[agent][winners.count(agent), len(deal)] += count
        agents = [
            {
                "name": name,
                "seats": count,
                "games": _games(sample),
                **self._rate(sample),
            }
            for (name, count), sample in zip(seats.items(), samples, strict=True)
        ]
        if self.is_paired and tables:
            from ._ratings import ratings  # NumPy is slow to import.

            rated = ratings(tables, len(agents), _quantile(tables.total()))
            for row, (rating, margin) in zip(agents, rated, strict=True):
                bounds = [round(rating - margin, 1), round(rating + margin, 1)]
                row |= {"rating": round(rating, 1), "rating_interval": bounds}
        return agents

    def _rate(self, sample: Sample) -> dict[str, Any]:
        wins, games = sum(won * n for (won, _), n in sample.items()), _games(sample)
        if not games:
            return {"wins": 0, "win_rate": 0.0, "interval": [0.0, 1.0]}
        share, deals = wins / games, sample.total()
        if self.is_paired and deals > 1 and 0 < wins < games:
            spread = sum(n * (won - share * of) ** 2 for (won, of), n in sample.items())
            # One more deal, of independent games, keeps a few alike from proving too much.
            spread = (
                (spread + share * (1 - share) * games / deals) * deals / (deals - 1)
            )
            size = share * (1 - share) * games**2 / spread
            return _wilson(wins, games, size, _quantile(deals))
        return _wilson(wins, games, deals, Z)


def _games(sample: Sample) -> int:
    return sum(games * count for (_, games), count in sample.items())


def _quantile(deals: int) -> float:
    """Student's t for a spread that was measured on so many deals, to the second order."""
    freedom = max(deals - 1, 1)
    second = (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    return Z + (Z**3 + Z) / (4 * freedom) + second


def _wilson(wins: int, games: int, size: float, z: float) -> dict[str, Any]:
    """A share of wins, with the Wilson score interval of `size` independent games."""
    won = wins * size / games
    middle = (won + z * z / 2) / (size + z * z)
    half = z * math.sqrt(won * (size - won) / size + z * z / 4) / (size + z * z)
    interval = [round(abs(middle - half), 6), round(middle + half, 6)]
    return {"wins": wins, "win_rate": wins / games, "interval": interval}
