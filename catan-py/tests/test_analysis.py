"""Evaluating views and analyzing records, as Python has them."""

import json
import pickle

import pytest

import catan
from scenes import CORNER, one_city_from_winning, played
from test_pictures import NAMES

CITY = catan.actions.BuildCity(CORNER)


@pytest.fixture(scope="module")
def miss():
    game = one_city_from_winning()
    game.apply({"type": "end_turn"})
    return game.record()


@pytest.mark.parametrize("name", catan.agents.NAMES)
def test_an_evaluation_has_the_win_first(name):
    game = one_city_from_winning()
    evaluation = catan.agents.make(name).evaluate(game.view(0))
    assert len(evaluation.chances) == 3
    assert sum(evaluation.chances) == pytest.approx(1, abs=1e-4)
    assert evaluation.actions[0] == (CITY, pytest.approx(1, abs=0.01))
    assert set(dict(evaluation.actions)) == set(game.legal_actions())
    assert pickle.loads(pickle.dumps(evaluation)) == evaluation


def test_a_row_is_the_evaluation_of_its_seat(miss):
    (row,) = miss.analyze(budget=200, seed=3).decisions
    evaluation = catan.agents.make("search:200", 3).evaluate(miss.start().view(0))
    rated, end = dict(evaluation.actions), catan.actions.EndTurn()
    assert row == {
        "step": 0,
        "seat": 0,
        "chances": evaluation.chances,
        "played": end,
        "best": CITY,
        "loss": pytest.approx(rated[CITY] - rated[end], abs=1e-6),
    }
    assert row["loss"] > 0


def test_the_json_has_what_the_attributes_have():
    record = played(40, players=3, board="beginner").record()
    analysis = record.analyze(budget=20)
    keys = "chances", "decisions", "turning_points", "costliest_moves"
    lists = {key: getattr(analysis, key) for key in keys}
    plain = json.dumps(lists, default=lambda message: message.to_dict())
    assert json.loads(analysis.to_json()) == json.loads(plain)
    assert len(analysis.decisions) == 40


def test_only_the_page_of_an_analysis_has_the_costliest_moves(miss):
    page = miss.analyze(budget=200).to_html(names=NAMES)
    assert "better: build city" in page
    assert page.count("<script") == 2 and "<!--" not in page
    assert "Chance to win" in miss.to_html() and "better:" not in miss.to_html()


@pytest.mark.parametrize(
    "arguments", [{"budget": -1}, {"seed": "x"}, {"seat": 3}, {"seat": "me"}]
)
def test_a_bad_argument_is_named(miss, arguments):
    with pytest.raises(catan.CatanError, match=next(iter(arguments))):
        miss.analyze(**arguments)


def test_only_a_record_that_replays_is_analyzed(miss):
    broken = miss.to_json().replace('"type":"end_turn"', '"type":"roll"')
    with pytest.raises(catan.CatanError, match=r"moves\[0\]"):
        catan.Record.from_json(broken).analyze()
