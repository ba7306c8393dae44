"""The classes of actions, events, questions and outcomes."""

import copy
import itertools
import json
import pickle

import pytest

import catan
from catan import actions, events
from catan._schema import FAMILIES, VOCABULARIES, camel_case
from scenes import label, playout, rulesets

SAMPLES = {
    "bool": True,
    "int": 3,
    "dice": (2, 5),
    "seat": 1,
    "seats": [0, 2],
    "hex": (1, -1),
    "corner": (0, 1, "S"),
    "edge": (-1, 0, "W"),
    "place": (2, 0, "NE"),
    "cards": {"brick": 1, "ore": 2},
} | {name: words[-1].name for name, words in VOCABULARIES.items()}

KINDS = [
    pytest.param(family, word, id=f"{family}-{word.name}")
    for family in FAMILIES
    for word in VOCABULARIES[family]
]


@pytest.mark.parametrize(("family", "word"), KINDS)
def test_each_kind_is_a_value_class(family, word):
    module, base = getattr(catan, f"{family}s"), getattr(catan, camel_case(family))
    kind = getattr(module, camel_case(word.name))
    fields = {field.name: SAMPLES[field.holds] for field in word.fields}
    message = kind(**fields)

    assert type(message) is kind
    assert isinstance(message, base)
    assert message.type == word.name
    assert {name: getattr(message, name) for name in kind.__match_args__} == fields
    assert message.to_dict() == json.loads(json.dumps({"type": word.name, **fields}))
    assert kind.__doc__
    same = [
        kind(*fields.values()),
        base.from_dict(message.to_dict()),
        base.from_json(message.to_json()),
        eval(repr(message), vars(module)),
        pickle.loads(pickle.dumps(message)),
        copy.deepcopy(message),
    ]
    assert {message, *same} == {message}


def test_match_takes_positional_and_keyword_patterns():
    def describe(message):
        match message:
            case actions.MaritimeTrade(give, {"ore": 1}):
                return give
            case actions.BuildRoad(edge=(q, r, "W")):
                return q, r
            case catan.Action(type="roll"):
                return "roll"
            case events.Rolled(seat, (red, _)):
                return seat, red

    assert describe(actions.MaritimeTrade({"wool": 4}, {"ore": 1})) == {"wool": 4}
    assert describe(actions.BuildRoad([0, 0, "E"])) == (1, 0)
    assert describe(actions.Roll()) == "roll"
    assert describe(events.Rolled(2, [6, 1])) == (2, 6)
    assert describe(actions.EndTurn()) is None


def test_values_that_differ_are_unequal():
    assert actions.Steal(1) != actions.Steal(2)
    assert actions.Roll() != catan.questions.Roll()
    assert actions.Roll() != "roll"


def test_an_optional_field_is_none_and_left_out_of_the_dict():
    offer = actions.OfferTrade({"ore": 1}, {"wool": 1, "brick": 0})
    assert (offer.partners, offer.get) == (None, {"wool": 1})
    assert "partners" not in offer.to_dict()


def test_a_shared_object_cannot_be_changed():
    discard = actions.Discard({"ore": 1})
    discard.cards["ore"] = 5
    assert discard.cards == {"ore": 1}
    for name in ["cards", "type", "other"]:
        with pytest.raises(AttributeError):
            setattr(discard, name, None)


def test_a_family_is_no_kind():
    with pytest.raises(TypeError, match=r"catan\.actions"):
        catan.Action(type="roll")


def test_the_cache_is_bounded_and_values_outlive_it():
    kept = actions.Steal(1)
    assert actions.Steal(1) is kept
    for ore, wool in itertools.product(range(256), repeat=2):
        catan.Action.from_dict({"type": "discard", "cards": {"ore": ore, "wool": wool}})
    assert actions.Steal(1) is not kept
    assert {actions.Steal(1), kept} == {kept}


def test_the_log_names_a_metropolis_by_its_track():
    event = {"type": "level_changed", "seat": 3, "piece": "metropolis", "level": 1}
    line = str(catan.Event.from_dict(event | {"place": [0, 0, "N"]}))
    assert line == "seat 3 holds the trade metropolis"


@pytest.mark.parametrize("config", list(rulesets()), ids=label)
def test_every_listed_action_round_trips(config):
    game = catan.Game(**config, seed=1, chance="manual", options={"listed_offers": 1})
    tried = set()
    for _ in playout(game, limit=1500):
        for action in set(game.legal_actions()) - tried:
            tried.add(action)
            assert catan.Action.from_json(action.to_json()) == action
            by_dict = game.copy(history=False).apply(action.to_dict())
            assert by_dict == game.copy(history=False).apply(action)
    assert {"offer_trade", "end_turn"} <= {action.type for action in tried}
