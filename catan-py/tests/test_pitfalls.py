"""Faults that other engines have had."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import catan
from catan import actions, events
from scenes import CORNER, ITS_HEX, label, played, playout, rulesets, scene


@pytest.mark.parametrize("modules", [[], ["friendly_robber"]])
@pytest.mark.parametrize(
    "cause", [[actions.PlayKnight()], [actions.Roll(), actions.Dice((3, 4))]]
)
def test_pit_21_the_friendly_robber_restricts_sevens_and_knights(modules, cause):
    seats = {"development_cards": {"knight": 1}}, {"settlements": [CORNER]}
    game = scene(*seats, rolled=False, chance="manual", modules=modules)
    for action in cause:
        game.apply(action)
    assert actions.MoveRobber((0, 2)) in game.legal_actions()
    assert (actions.MoveRobber(ITS_HEX) in game.legal_actions()) == (not modules)


def test_pit_24_games_do_not_share_luck():
    def steps(seed):
        return playout(catan.Game(seed=seed), limit=300)

    alone = [list(steps(seed)) for seed in (1, 2)]
    alternately = list(zip(steps(1), steps(2), strict=True))
    assert alternately == list(zip(*alone, strict=True))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(list, map(steps, (1, 2)))) == alone
    assert alone[0] != alone[1]


def test_pit_25_thinking_does_not_move_the_dice():
    game, untouched = played(16), played(16)
    for guess in game.copy(), game.copy(history=False), game.view(0).sample(1):
        list(playout(guess))
    assert list(playout(game, limit=100)) == list(playout(untouched, limit=100))


def test_pit_26_the_hash_seed_changes_nothing():
    program = (
        "import catan, scenes; game = catan.Game(seed=5);"
        "print(list(scenes.playout(game)), game.to_json())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parent,
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    )
    assert b"GameOver" in first
    assert first == second


def test_pit_28_views_are_blind():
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


def test_pit_29_only_the_buyer_sees_a_development_card():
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


def test_pit_29_only_thief_and_victim_see_a_stolen_card(theft):
    (stole,) = theft.apply(actions.Draw("wool"))
    assert stole.seen_by(0) == stole.seen_by(1) == events.Stole(0, 1, "wool")
    assert stole.seen_by(2) == stole.seen_by(None) == events.Stole(0, 1, None)


def test_pit_31_a_theft_has_true_odds(theft):
    odds = {action.card: chance for action, chance in theft.chance_outcomes()}
    assert odds == {"ore": 0.75, "wool": 0.25}
    with pytest.raises(catan.IllegalAction, match="brick"):
        theft.apply(actions.Draw("brick"))


@pytest.mark.parametrize("config", list(rulesets()), ids=label)
def test_pit_33_every_listed_action_round_trips(config):
    game = catan.Game(**config, seed=1, chance="manual", options={"listed_offers": 1})
    tried = set()
    for _ in playout(game, limit=1500):
        for action in set(game.legal_actions()) - tried:
            tried.add(action)
            assert catan.Action.from_json(action.to_json()) == action
            by_dict = game.copy(history=False).apply(action.to_dict())
            assert by_dict == game.copy(history=False).apply(action)
    assert {"offer_trade", "end_turn"} <= {action.type for action in tried}


@pytest.mark.parametrize(
    ("config", "culprit"),
    [
        ({"options": {"victory_points_target": 12}}, "victory_points_target"),
        ({"options": {"victory_point_target": "12"}}, "victory_point_target"),
        ({"options": {"victory_point_target": 12.5}}, "victory_point_target"),
        ({"options": {"victory_point_target": True}}, "victory_point_target"),
        ({"options": {"domestic_trade": 0}}, "domestic_trade"),
        ({"modules": "harbormaster"}, "modules"),
        ({"modules": ["harbourmeister"]}, "harbourmeister"),
        ({"position": {"roled": True}}, "roled"),
    ],
)
def test_pit_34_nothing_is_silently_misread(config, culprit):
    with pytest.raises(catan.CatanError, match=culprit):
        catan.Game(**config)
