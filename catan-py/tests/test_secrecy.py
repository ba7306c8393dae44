"""Hidden cards, and who is told of them."""

import pytest

import catan
from catan import actions, events
from scenes import CORNER, ITS_HEX, scene


def test_a_view_does_not_depend_on_hidden_cards():
    first, second = (
        scene(
            {}, {"hand": {one: 2}, "development_cards": {card: 1}}, {"hand": {other: 2}}
        )
        for one, other, card in [
            ("ore", "wool", "victory_point"),
            ("wool", "ore", "knight"),
        ]
    )
    assert first.view(0).to_json() == second.view(0).to_json()
    assert first.view(0).sample(1) == second.view(0).sample(1)
    assert [first.view(seat).victory_points(1) for seat in (0, 1)] == [0, 1]


def test_only_the_buyer_sees_a_development_card():
    game = scene({"hand": {"wool": 1, "grain": 1, "ore": 1}}, chance="manual")
    game.apply(actions.BuyDevelopmentCard())
    (drew,) = game.apply(actions.Draw("knight"))
    seen = [drew.seen_by(seat).card for seat in (0, 1, 2, None)]
    assert seen == ["knight", None, None, None]
    assert drew.seen_by(1).to_dict() == {"type": "drew", "seat": 0}


@pytest.fixture
def theft():
    victim = {"settlements": [CORNER], "hand": {"ore": 3, "wool": 1}}
    game = scene({"development_cards": {"knight": 1}}, victim, chance="manual")
    for action in actions.PlayKnight(), actions.MoveRobber(ITS_HEX), actions.Steal(1):
        game.apply(action)
    return game


def test_only_thief_and_victim_see_a_stolen_card(theft):
    (stole,) = theft.apply(actions.Draw("wool"))
    assert stole.seen_by(0) == stole.seen_by(1) == events.Stole(0, 1, "wool")
    assert stole.seen_by(2) == stole.seen_by(None) == events.Stole(0, 1, None)


def test_a_theft_has_true_odds(theft):
    odds = {action.card: chance for action, chance in theft.chance_outcomes()}
    assert odds == {"ore": 0.75, "wool": 0.25}
    with pytest.raises(catan.IllegalAction, match="brick"):
        theft.apply(actions.Draw("brick"))
