"""Games for the tests to start from."""

import random
from pathlib import Path

import catan

ROOT = Path(__file__).resolve().parents[2]

# On the beginners' layout, with no piece of the layout itself.
CORNER = (0, -1, "N")
ITS_HEX = (0, -2)


def scene(*seats, rolled=True, **config):
    """A three-player game on the beginners' board, with seat 0 on turn."""
    position = {"seats": [*seats, {}, {}, {}][:3], "rolled": rolled}
    return catan.Game(3, board="beginner", position=position, **{"seed": 1, **config})


def one_city_from_winning():
    """Seat 0 has 4 of 5 points and a city's cards. Seat 1 has the same, and is next."""
    cards = {"hand": {"grain": 2, "ore": 3}, "development_cards": {"victory_point": 1}}
    places = [(CORNER, (0, 2, "N")), ((-2, 2, "N"), (2, 0, "N"))]
    seats = [{"settlements": [it], "cities": [city], **cards} for it, city in places]
    return scene(*seats, options={"victory_point_target": 5})


def playout(game, seed=0, limit=5000):
    """Plays at random, and yields each step's legal actions and events."""
    rng = random.Random(seed)
    while not game.is_over and game.step < limit:
        legal = game.legal_actions()
        yield legal, game.apply(rng.choice(legal))


def played(steps, seed=3, **config):
    game = catan.Game(seed=seed, **config)
    list(playout(game, seed, steps))
    return game


def is_valid(config):
    try:
        catan.Game(**config, seed=0)
    except catan.CatanError:
        return False
    return True


def rulesets():
    """Each module, or none, with each player count, on the first board that suits."""
    for modules in [[], *([name] for name in catan.MODULES)]:
        for players in range(1, catan.limits.MAX_PLAYERS + 1):
            config = {"players": players, "modules": modules}
            boards = [config, *({**config, "board": name} for name in catan.BOARDS)]
            if found := next(filter(is_valid, boards), None):
                yield found


def label(config):
    return "-".join([*(config["modules"] or ["base"]), str(config["players"])])


def headline_rulesets():
    """The base game, Cities & Knights and Seafarers, for four."""
    wanted = [[], ["cities_and_knights"], ["seafarers"]]
    return [it for it in rulesets() if it["players"] == 4 and it["modules"] in wanted]


def random_indices(masks, rng):
    """A legal index for each row, or 0 where there is none."""
    return (rng.random(masks.shape) * masks).argmax(axis=-1)
