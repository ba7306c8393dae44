"""Bad input raises `CatanError`, and changes nothing."""

import itertools
import pickle
from types import MappingProxyType

import pytest

import catan
from catan import actions, geometry
from scenes import scene

CYCLE = {}
CYCLE["seats"] = [CYCLE]
DEEP = []
for _ in range(5000):
    DEEP = [DEEP]

NONSENSE = {
    "negative": -2,
    "huge": 2**64,
    "vast": 10**5000,
    "float": 1.5,
    "nan": float("nan"),
    "text": "no such thing",
    "surrogate": "\ud800",
    "bytes": b"\xff",
    "object": object(),
    "number_key": {1: 2},
    "cycle": CYCLE,
    "deep": DEEP,
    "event": catan.events.TurnStarted(0),
}

GAME = catan.Game(board="beginner", seed=1)
VIEW = GAME.view(0)
ROLL = actions.Roll()

SEAT_QUERIES = [
    *(GAME.hand, GAME.victory_points, GAME.legal_actions_for, GAME.view),
    *(GAME.public_victory_points, GAME.road_length, GAME.hand_size, GAME.trade_rates),
    *(VIEW.victory_points, VIEW.decision_for),
    lambda seat: GAME.held(seat, "ore"),
    lambda seat: GAME.counter(seat, "hand_size"),
]
MOVES = [
    *(GAME.apply, VIEW.check, catan.Action.from_dict, catan.Action.from_json),
    *(actions.Steal, actions.BuildRoad, actions.Discard),
    lambda seat: GAME.apply(ROLL, seat),
    lambda seat: GAME.check(seat, ROLL),
    lambda count: GAME.apply({"type": "discard", "cards": {"ore": count}}),
]
OTHERS = [
    *(GAME.reseed, GAME.reset, GAME.set_chance, GAME.copy, VIEW.sample, VIEW.held),
    *(GAME.holder, GAME.cost, GAME.tile, GAME.index_of, GAME.production),
    *(catan.Game.from_json, catan.View.from_json, catan.Record.from_json),
    *(catan.Event.from_dict, catan.Question.from_dict, catan.Outcome.from_json),
    *(geometry.corner, geometry.edge, geometry.neighbors, geometry.pixel),
    *(catan.settings, NONSENSE["event"].seen_by),
]
KEYS = [
    "players",
    "modules",
    "board",
    "options",
    "seed",
    "chance",
    "position",
    "colors",
]


@pytest.mark.parametrize("value", NONSENSE.values(), ids=NONSENSE)
def test_nonsense_is_refused_everywhere(value):
    before = GAME.to_json()
    for call in MOVES:
        with pytest.raises(catan.IllegalAction):
            call(value)
    for call in SEAT_QUERIES + OTHERS:
        with pytest.raises(catan.CatanError):
            call(value)
    for key in KEYS:
        with pytest.raises(catan.CatanError):
            catan.Game(**{key: value})
    assert GAME.to_json() == before


@pytest.mark.parametrize("seat", [4, 5, 7, 255])
def test_a_seat_that_the_game_lacks_is_an_error(seat):
    for call in [*SEAT_QUERIES, lambda seat: GAME.apply(ROLL, seat)]:
        with pytest.raises(catan.CatanError) as caught:
            call(seat)
        assert caught.value.code == "no_such_seat"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({}, '"type" is missing'),
        ({"type": "fly"}, "fly"),
        ({"type": "roll", "twice": True}, "twice"),
        ({"type": "build_road"}, '"edge" is missing'),
        ({"type": "discard", "cards": {"ore": 256}}, "cards.ore"),
        ({"type": "move_robber", "hex": [0, object()]}, r"hex\[1\]"),
    ],
)
def test_a_malformed_action_names_its_fault(action, cause):
    with pytest.raises(catan.IllegalAction, match=cause) as caught:
        GAME.apply(action)
    assert caught.value.code == "invalid_action"


def test_endless_data_is_cut_short():
    with pytest.raises(catan.CatanError) as caught:
        catan.Game(modules=itertools.repeat("friendly_robber"))
    assert caught.value.code == "too_large"


def test_any_mapping_iterable_or_integer_type_is_taken():
    class One:
        def __index__(self):
            return 1

    game = scene({"hand": {"ore": 1}})
    offer = {"type": "offer_trade", "give": {"ore": One()}, "get": {"wool": 1}}
    game.apply(MappingProxyType({**offer, "partners": {2}}))
    assert game.waiting_on == [2]
    assert game.hand_size(One()) == 0


def test_an_error_is_a_value_error_and_crosses_processes():
    with pytest.raises(ValueError, match="cards") as caught:
        actions.Discard(7)
    error = pickle.loads(pickle.dumps(caught.value))
    assert type(error) is catan.IllegalAction
    assert (error.code, error.path) == ("invalid_action", "cards")
    assert str(error) == str(caught.value)
