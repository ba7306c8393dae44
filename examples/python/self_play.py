"""Trains a small network by self-play with `TreeSearch`, then counts what it has gained.

pip install . torch tqdm
python examples/python/self_play.py [--rounds N] [--checkpoint FILE]

Stop it at any time. It goes on from the last round in the checkpoint.
"""

# mypy: disable-error-code="import-not-found, import-untyped, misc, untyped-decorator"

import argparse
import copy
import math
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

import catan

SEATS, SIMULATIONS, EXPLORATION, MOST_STEPS = 4, 24, 0.3, 1500
ENCODING = catan.Encoding(catan.Game(SEATS))
BLOCKS = ENCODING.observation_blocks
TOUCHES = torch.eye(BLOCKS["corners"].shape[0])[torch.tensor(ENCODING.hex_corners)].sum(
    1
)


def columns(observations: Any, name: str, first: str, count: int = 1) -> Tensor:
    start = BLOCKS[name].columns.index(first)
    return torch.from_numpy(BLOCKS[name].of(observations)[..., start : start + count])


def features(observations: Any) -> Tensor:
    """Each seat's pips in place of the map, by which a network would recall who won."""
    pips = columns(observations, "hexes", "pips")
    pips = pips * (1 - columns(observations, "hexes", "robber") / 2)
    yields = pips * columns(observations, "hexes", "hills", 5)
    buildings = columns(observations, "corners", "settlement_0", SEATS)
    buildings = buildings + 2 * columns(observations, "corners", "city_0", SEATS)
    production = (buildings.mT @ TOUCHES.T @ yields).flatten(1)
    rest = torch.from_numpy(observations[:, BLOCKS["seats"].start :])
    return (torch.cat([production, rest], 1) / 3).log1p()


def make_network() -> nn.Module:
    """It gives a logit for each action, then a value for each seat from the viewer on."""
    inputs = features(ENCODING.observe(catan.Game(SEATS))[None]).shape[1]
    outputs = ENCODING.action_count + SEATS
    return nn.Sequential(nn.Linear(inputs, 64), nn.ReLU(), nn.Linear(64, outputs))


def turned(values: Any, seats: Any) -> Any:
    """Each row of `values`, starting at its entry of `seats`."""
    return np.take_along_axis(values, (np.arange(SEATS) + seats[:, None]) % SEATS, 1)


@torch.inference_mode()
def visits(network: nn.Module, search: catan.TreeSearch, noise: Any) -> Any:
    while (leaves := search.leaves()) is not None:
        out = network(features(leaves.observations))
        priors = out[:, :-SEATS].softmax(1).numpy()
        if leaves.are_roots and noise:
            extra = noise.gamma(0.5, size=priors.shape)
            priors = 3 * scaled(priors * leaves.masks) + scaled(extra * leaves.masks)
        search.backup(priors, turned(out[:, -SEATS:].numpy(), -leaves.seats))
    return search.visits()


def scaled(rows: Any) -> Any:
    return rows / (rows.sum(1, keepdims=True) + 1e-30)


class Table:
    """A game, with each seat's network and count of the cards."""

    def __init__(self, seed: int, networks: list[nn.Module]) -> None:
        self.game, self.networks = catan.Game(SEATS, seed=seed), networks
        self.trackers = [catan.Tracker(self.game.view(seat)) for seat in range(SEATS)]
        self.decisions: list[tuple[Any, ...]] = []
        self.seat = 0

    def play(self, action: catan.Action) -> None:
        """Plays on until a seat has a choice."""
        legal = [action]
        while len(legal) == 1:
            for event in self.game.apply(legal[0]):
                for tracker in self.trackers:
                    tracker.observe(event)
            legal = self.game.legal_actions()
        self.seat = self.game.to_move or 0

    def scores(self) -> Any:
        """A point is worth 0.1 and the win 0.5 more, since wins alone teach too slowly."""
        points = np.array([self.game.victory_points(seat) for seat in range(SEATS)])
        scores = points / 10 + (np.arange(SEATS) == self.game.winner) / 2
        return (scores - scores.mean()).astype("f4")


def play(tables: list[Table], rng: np.random.Generator, *, learns: bool) -> None:
    bar = tqdm(desc="games", total=len(tables), leave=False)
    while tables:
        groups: dict[nn.Module, list[Table]] = {}
        for table in tables:
            groups.setdefault(table.networks[table.seat], []).append(table)
        for network, group in groups.items():
            search = catan.TreeSearch(
                [table.game for table in group],
                SIMULATIONS,
                seed=int(rng.integers(2**63)),
                threads=1,
                trackers=[table.trackers[table.seat] for table in group],
                exploration=EXPLORATION,
            )
            counts = visits(network, search, rng if learns else None)
            picks = (counts + rng.random(counts.shape)).argmax(1)
            for table, row, pick in zip(group, counts, picks, strict=True):
                game = table.game
                if learns:
                    seen = ENCODING.observe(game), ENCODING.mask(game)
                    table.decisions.append((*seen, row.astype("f4"), table.seat))
                table.play(ENCODING.action(game, pick))
        tables = [
            it for it in tables if not it.game.is_over and it.game.step < MOST_STEPS
        ]
        bar.update(bar.total - len(tables) - bar.n)
    bar.close()


def learn(network: nn.Module, optimizer: Any, tables: list[Table]) -> None:
    results = [(table.decisions, table.scores()) for table in tables]
    rows = [(*row, scores) for decisions, scores in results for row in decisions]
    observations, masks, counts, seats, scores = map(np.array, zip(*rows, strict=True))
    data = features(observations), ~masks, counts / SIMULATIONS, turned(scores, seats)
    for batch in torch.randperm(len(rows)).split(256):
        inputs, illegal, policy, values = (torch.as_tensor(it)[batch] for it in data)
        out = network(inputs)
        loss = nn.functional.cross_entropy(
            out[:, :-SEATS].masked_fill(illegal, -1e9), policy
        ) + 20 * nn.functional.mse_loss(out[:, -SEATS:], values)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()


def train(network: nn.Module, rounds: int, games: int, checkpoint: Path) -> None:
    optimizer, done = torch.optim.Adam(network.parameters(), 1e-3), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["fingerprint"] != ENCODING.fingerprint:
            raise SystemExit(f"{checkpoint} was trained with another encoding")
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["rounds"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)

    for number in tqdm(range(done, rounds), "rounds", max(rounds, done), initial=done):
        torch.manual_seed(number)
        rng = np.random.default_rng(number)
        seeds = rng.integers(2**63, size=games).tolist()
        tables = [Table(seed, [network] * SEATS) for seed in seeds]
        play(tables, rng, learns=True)
        learn(network, optimizer, tables)
        saved = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
        saved |= {"rounds": number + 1, "fingerprint": ENCODING.fingerprint}
        # A file that is renamed is never left half written.
        torch.save(saved, draft := checkpoint.with_name(f"{checkpoint.name}.draft"))
        draft.replace(checkpoint)


def compare(network: nn.Module, untrained: nn.Module, games: int) -> None:
    tables = [Table(seed, [untrained] * SEATS) for seed in range(games)]
    for seed, table in enumerate(tables):
        table.networks[seed % SEATS] = network
    play(tables, np.random.default_rng(0), learns=False)
    wins = sum(it.game.winner == seed % SEATS for seed, it in enumerate(tables))
    # This is Wilson's interval, at 95%.
    middle = (wins + 1.92) / (games + 3.84)
    margin = 1.96 * math.sqrt(wins * (1 - wins / games) + 0.96) / (games + 3.84)
    print(
        f"won {wins} of {games} games against three untrained searches: "
        f"{middle - margin:.1%} to {middle + margin:.1%}, where an equal wins 25%; "
        f"{sum(it.game.winner is None for it in tables)} had no winner"
    )


def main(rounds: int, games: int, test_games: int, checkpoint: Path) -> None:
    if min(games, test_games) < 1:
        raise SystemExit("--games and --test-games must be at least 1")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = make_network()
    untrained = copy.deepcopy(network)
    train(network, rounds, games, checkpoint)
    compare(network, untrained, test_games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=128, help="in each round")
    parser.add_argument("--test-games", type=int, default=400)
    parser.add_argument("--checkpoint", type=Path, default=Path("self_play.pt"))
    main(**vars(parser.parse_args()))
