"""Ratings by Luce's model: a seat's chance to win is its strength over the table's."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

POINTS = 400 / math.log(10)
"""As in chess, 400 points are ten times the strength."""
PRIOR = (POINTS / 800) ** 2
"""Ratings are expected within about 800 points of 0. Without that, an agent that never
wins would have none."""
MOST_STEPS = 200

Floats = NDArray[np.float64]


def ratings(
    deals: Mapping[tuple[tuple[int, ...], tuple[int, ...]], int],
    agents: int,
    quantile: float,
) -> list[tuple[float, float]]:
    """Each agent's rating, and half the width of its interval. `deals` counts each table
    of agents with the winners of its games.

    The average winner has 0, with one more win counted for each agent. So the uncertain
    rating of an agent that hardly wins hardly widens the intervals of the others."""
    tables = np.array([table for table, _ in deals])
    counts = np.array([*deals.values()], float)[:, None]
    wins = np.array(
        [[won.count(it) / table.count(it) for it in table] for table, won in deals]
    )
    games = wins.sum(axis=1, keepdims=True)
    pairs = (tables[:, :, None] * agents + tables[:, None, :]).ravel()

    def by_agent(values: Floats) -> Floats:
        return np.bincount(tables.ravel(), (counts * values).ravel(), agents).astype(
            float
        )

    def by_pair(left: Floats, right: Floats) -> Floats:
        products = (counts * left)[:, :, None] * right[:, None, :]
        sums = np.bincount(pairs, products.ravel(), agents**2)
        return sums.astype(float).reshape(agents, agents)

    # Newton's method, on the logarithms of the strengths.
    logs, prior = np.zeros(agents), PRIOR * np.eye(agents)
    for _ in range(MOST_STEPS):
        chances = np.exp(logs[tables])
        chances /= chances.sum(axis=1, keepdims=True)
        expected = games * chances
        information = np.diag(by_agent(expected)) - by_pair(expected, chances)
        inverse = np.linalg.inv(information + prior)
        step = inverse @ (by_agent(wins - expected) - PRIOR * logs)
        logs += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-6:
            break

    # The sandwich estimate, with one more deal of independent games as for a win rate.
    total = counts.sum()
    spread = by_pair(wins - expected, wins - expected) + information / total
    covariance = inverse @ (spread * total / max(total - 1, 1) + prior) @ inverse
    weights = by_agent(wins) + 1
    centering = np.eye(agents) - weights / weights.sum()
    variances = np.diag(centering @ covariance @ centering.T).clip(min=0)
    margins = quantile * POINTS * np.sqrt(variances)
    return [*zip((POINTS * centering @ logs).tolist(), margins.tolist(), strict=True)]
