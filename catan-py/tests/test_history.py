"""Copies, undo, saves, records, pickles and views."""

import copy
import json
import pickle

import pytest

import catan
from catan import actions, events
from scenes import played, playout, scene


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def replayed(game):
    return catan.Record.from_json(game.record().to_json()).replay()


@pytest.mark.parametrize("chance", ["seeded", "manual"])
@pytest.mark.parametrize(
    "clone", [catan.Game.copy, copy.copy, copy.deepcopy, repickled, replayed]
)
def test_a_clone_is_independent_and_keeps_the_history(clone, chance):
    game = played(150, chance=chance)
    twin = clone(game)
    assert twin == game
    assert twin.moves() == game.moves()
    while twin.undo():
        pass
    assert twin == catan.Game(seed=3, chance=chance)
    assert game.step == 150


def test_a_copy_or_a_save_may_leave_the_history():
    game = played(150)
    text = game.to_json()
    loaded = [catan.Game.from_json(text), catan.Game.from_json(text.encode())]
    for twin in [game.copy(history=False), *loaded]:
        assert twin == game
        assert twin.undo() is None


def test_undo_returns_the_move():
    game = scene(rolled=False)
    game.apply(actions.Roll())
    dice = game.dice
    assert game.undo() == catan.Move(0, actions.Roll(), [actions.Dice(dice)])
    assert game.apply(actions.Roll())[0] == events.Rolled(0, dice)


def test_a_record_has_its_start_moves_and_end():
    game = played(40)
    record = game.record()
    assert (record.start(), record.end()) == (catan.Game(seed=3), game)
    assert record.moves() == game.moves()
    assert repickled(record) == record != played(41).record()


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_record_tells_what_happened(chance):
    game = catan.Game(modules=["cities_and_knights"], seed=3, chance=chance)
    told = [event for _, news in playout(game, limit=300) for event in news]
    assert game.record().events() == told


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_as_editors_save_it(encoding):
    record = played(40).record()
    text = json.dumps(json.loads(record.to_json(), parse_int=float), indent="\t")
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert catan.Record.from_json(saved) == record
    with pytest.raises(catan.CatanError, match="not JSON"):
        catan.Record.from_json(saved + b"\xe9")


def test_a_record_with_a_missing_step_does_not_replay():
    record = json.loads(played(40).record().to_json())
    del record["moves"][0]
    with pytest.raises(catan.CatanError) as caught:
        catan.Record.from_json(json.dumps(record)).replay()
    assert caught.value.code == "replay_failed"


def test_a_pickle_opens_even_if_its_moves_no_longer_replay():
    game = played(40)
    restore, (record,) = game.__reduce__()
    old = json.loads(record.to_json())
    old["moves"][0]["action"] = {"type": "end_turn"}
    opened = restore(catan.Record.from_json(json.dumps(old)))
    assert (opened, opened.moves()) == (game, [])


def test_reseeding_changes_the_dice_but_not_the_key():
    game = played(100)
    twin = game.copy()
    twin.reseed(99)
    assert twin.key() == game.key() != played(101).key()
    assert repickled(twin) == twin
    assert list(playout(twin, limit=200)) != list(playout(game, limit=200))


def test_a_view_is_a_value_of_one_moment():
    game = played(200)
    seat = game.to_move
    view = game.view(seat)
    assert (view.seat, view.hand()) == (seat, game.hand(seat))
    assert view.held("ore") == game.hand(seat)["ore"]
    assert view.legal_actions() == game.legal_actions()
    assert view.to_dict() == json.loads(view.to_json())
    assert {view, repickled(view), copy.deepcopy(view)} == {view}
    assert view.sample(5) == view.sample(5) != view.sample()
    assert view.sample(5).view(seat) == view
    view.check(game.legal_actions()[0])
    game.apply(game.legal_actions()[0])
    assert view.step == 200


def test_a_spectator_holds_nothing_and_cannot_act():
    view = catan.Game(board="beginner").view(None)
    assert (view.seat, view.legal_actions(), sum(view.hand().values())) == (None, [], 0)
    with pytest.raises(catan.IllegalAction, match="spectator"):
        view.check(actions.Roll())


def test_the_moves_are_the_same_with_and_without_naming_the_seat():
    game = played(1500, options={"reroll_sevens_rounds": 5})
    named = game.record().start()
    for move in game.moves():
        named.apply(move.action, move.seat)
    assert named.moves() == game.moves()
    assert {len(move.chance) for move in game.moves()} >= {0, 1, 2}
