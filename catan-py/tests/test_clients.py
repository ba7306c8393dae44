"""What a client needs so as to know no rule."""

import json
import pickle
import random
import re

import pytest

import catan

POSITION = {
    "rolled": True,
    "seats": [
        {
            "settlements": [(0, 0, "N")],
            "hand": {"brick": 1, "lumber": 1, "grain": 2, "ore": 1},
            "development_cards": {"knight": 1, "victory_point": 1},
        },
        {"hand": {"wool": 1}},
        {},
    ],
}


@pytest.fixture
def game():
    return catan.Game(3, board="beginner", position=POSITION, seed=1)


def test_an_option_has_a_price_and_actions_or_a_refusal(game):
    options = {option.kind: option for option in game.view(0).options()}
    road, city = options["build_road"], options["build_city"]
    assert (road.price, road.refusal) == ({"brick": 1, "lumber": 1}, None)
    assert {action.place for action in road.actions} == set(
        catan.geometry.edges((0, 0, "N"))
    )
    assert (str(city), city.actions, city.is_idle) == ("build a city", [], False)
    assert isinstance(city.refusal, catan.IllegalAction)
    assert city.refusal.to_dict() == {
        "code": "cannot_afford",
        "seat": 0,
        "purchase": "city",
        "resource": "ore",
        "need": 3,
        "have": 1,
    }
    assert city.to_dict()["refusal"] == city.refusal.to_dict()
    assert options["discard"].is_idle


def test_targets_points_payouts_and_purchases(game):
    view = game.view(0)
    assert set(view.targets({"type": "play_knight"})) == set(game.hexes()) - {(0, 0)}
    with pytest.raises(catan.IllegalAction, match="already rolled"):
        view.targets({"type": "roll"})
    assert game.points(0) == {"settlements": 1, "victory_point_cards": 1}
    assert game.view(1).points(0) == {"settlements": 1}
    tile = game.tile((0, -1))
    assert game.payouts(tile.number) == [
        catan.Payout((0, -1), (0, 0, "N"), 0, {tile.resource: 1}, 0)
    ]
    with pytest.raises(catan.CatanError, match="from 2 to 12"):
        game.payouts(13)
    assert game.purchases == ["road", "settlement", "city", "development_card"]
    assert view.shown_hand() is None


def test_rejections_and_resignations_are_known(game):
    game.apply({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}})
    game.apply({"type": "reject_trade"}, 2)
    assert game.rejected_by == [2]
    game.apply({"type": "resign"}, 0)
    assert (game.resigned, game.to_move) == ([0], 1)
    game.apply(catan.actions.Resign(), 1)
    assert game.winner == 2


def test_errors_are_data_that_survives_a_pickle_and_can_be_told(game):
    with pytest.raises(catan.CatanError) as conflict:
        catan.check_config(3, modules=["catan_for_two"])
    with pytest.raises(catan.IllegalAction) as refusal:
        game.apply({"type": "end_turn"}, 1)
    with pytest.raises(catan.IllegalAction) as malformed:
        game.apply({"type": "fly"})
    assert conflict.value.to_dict()["conflict"] == {
        "code": "module_players",
        "module": "catan_for_two",
        "least": 2,
        "most": 2,
        "players": 3,
    }
    wording = catan.Wording(["Ada", "Bo"])
    for error, words in [
        (conflict.value, "Catan for Two is for 2 players, not 3"),
        (refusal.value, "Bo is not to move; the game waits on Ada"),
        (malformed.value, str(malformed.value)),
    ]:
        sent = json.loads(json.dumps(pickle.loads(pickle.dumps(error)).to_dict()))
        assert sent["code"] == error.code
        assert wording.tell(error) == wording.tell(sent) == words


def test_a_wording_tells_all_kinds_of_thing(game):
    templates = {"resource": {"ore": "Erz"}, "text": {"last_separator": " und "}}
    wording = pickle.loads(pickle.dumps(catan.Wording(["Ada"], templates)))
    assert wording.tell({"wool": 1, "ore": 2}) == "1 wool und 2 Erz"
    assert [wording.tell(seat) for seat in (0, 1)] == ["Ada", "seat 1"]
    assert wording.tell((0, 0), game) == "the desert"
    assert wording.tell(game.decision) == "build, trade or end the turn"
    assert wording.word("resource", "ore") == "Erz"
    assert wording.catalog()["templates"]["resource"]["ore"] == "Erz"
    assert wording.notes(game, 0) == ["2 development cards"]
    for bad in 1.5, "ore", {"type": "roll"}, {"code": "nonsense"}:
        with pytest.raises(catan.CatanError, match="what"):
            wording.tell(bad)
    with pytest.raises(catan.CatanError, match="unknown slot") as error:
        catan.Wording(templates='{"event": {"rolled": "{player}"}}')
    assert (error.value.code, error.value.path) == ("invalid_wording", "event.rolled")


def test_a_wording_has_the_words_of_its_edition_or_of_the_table():
    wording = pickle.loads(pickle.dumps(catan.Wording(edition=6)))
    assert wording.word("card", "year_of_plenty") == "Invention"
    game = catan.Game(3, options={"edition": 6})
    assert catan.Wording().tell({"lumber": 1}, game) == "1 wood"
    with pytest.raises(catan.CatanError, match="5 or 6") as error:
        catan.Wording(edition=4)
    assert (error.value.code, error.value.path) == ("invalid_wording", "edition")


def test_a_client_plays_a_whole_game_by_options_in_a_second_language():
    def shout(template):
        return re.sub(r"(\{\w+\})|\w+", lambda it: it[1] or it[0].upper(), template)

    templates = {
        family: {key: shout(text) for key, text in texts.items()}
        for family, texts in catan.catalog()["templates"].items()
    }
    wording = catan.Wording(["A", "B", "C"], templates)
    game = catan.Game(3, modules=["cities_and_knights", "seafarers"], seed=2)
    choices, lines = random.Random(1), set()
    while not game.is_over:
        view = game.view(game.to_move)
        option = choices.choice([it for it in view.options() if it.actions])
        action = choices.choice(option.actions)
        told = [view.decision, option, action, *game.apply(action)]
        lines.update(wording.tell(it, game) for it in told)
    assert f"{'ABC'[game.winner]} WINS" in lines
    assert [line for line in lines if line != line.upper()] == []


def test_passive_ends_its_turn(game):
    assert catan.agents.make("passive").choose(game.view(0)).type == "end_turn"


def test_a_picture_without_its_panel_is_in_the_units_of_the_board(game):
    svg = game.to_svg(0, panel=False)
    assert svg == game.view(0).to_svg(panel=False)
    icons = {"card", "gold", *game.resources, *(f"seat-{seat}" for seat in range(6))}
    assert set(re.findall(r"<symbol id='icon-(.*?)'", svg)) == icons
    x, y = catan.geometry.pixel((0, 0, "N"))
    assert f"translate({round(60 * x)} {round(60 * y)})" in svg
    assert "bank" not in svg


def test_an_agent_that_recalls_a_record_rates_as_one_that_was_there():
    game, choices = catan.Game(3, seed=4), random.Random(2)
    present, late, blind = (catan.agents.make("search:500") for _ in range(3))
    while game.step < 150 or game.to_move != 0 or len(game.legal_actions()) < 3:
        for event in game.apply(choices.choice(game.legal_actions())):
            present.observe(event.seen_by(0))
    late.recall(game.record(), 0)
    view = game.view(0)
    assert late.evaluate(view) == present.evaluate(view) != blind.evaluate(view)


def test_settings_have_the_defaults_of_an_edition():
    for edition, layout in (5, "shuffled"), (6, "shuffled_frame"):
        settings = catan.settings(options={"edition": edition})
        assert {it.name: it.default for it in settings}["harbor_layout"] == layout
