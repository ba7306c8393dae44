"""`Tracker` from Python. The core's tests cover what it concludes, in every ruleset."""

import copy

import pytest

import catan
from scenes import headline_rulesets, label, playout


@pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
def test_the_bounds_hold_the_game_and_its_samples(rules):
    game = catan.Game(**rules, seed=2)
    tracker, doubts = catan.Tracker(game.view(1)), 0
    for _, events in playout(game, limit=900):
        for event in events:
            tracker.observe(event.seen_by(1))
        if game.step % 50 == 0:
            guess = tracker.sample(game.view(1), game.step)
            assert guess.view(1) == game.view(1)
            assert tracker.bounds(2).keys() == game.hand(2).keys()
            assert sum(tracker.expected(2).values()) == pytest.approx(game.hand_size(2))
            for card, (least, most) in tracker.bounds(2, tracker.cards).items():
                assert least <= game.held(2, card) <= most
                assert least <= guess.held(2, card) <= most
                doubts += least < most
    assert doubts > 0


def test_bad_input_names_its_cause():
    game = catan.Game(3, seed=1)
    tracker = catan.Tracker(game.view(0))
    before = copy.copy(tracker)
    for call, cause in [
        (lambda: catan.Tracker(game), "expected a View"),
        (lambda: tracker.bounds(3), "no seat 3"),
        (lambda: tracker.expected(1, ["oar"]), "oar"),
        (
            lambda: tracker.observe({"type": "paid", "seat": 1, "cards": {"ore": 1}}),
            "1 ore",
        ),
        (lambda: tracker.sample(game.view(1)), "that of seat 1"),
        (
            lambda: tracker.sample(catan.Game(3, board="beginner").view(0)),
            "does not fit",
        ),
        (lambda: catan.Tracker.from_json("{}"), "invalid save"),
    ]:
        with pytest.raises(catan.CatanError, match=cause):
            call()
    assert tracker == before != catan.Tracker(game.view(1))
