"""What a release stored opens whole, and has the same future."""

import base64
import json
import pickle

import pytest

import catan
from stored import encoded, layout, load

SAMPLES = load()


def label(sample):
    config = sample["config"]
    return "-".join(
        [*config["modules"], config.get("board", "default"), str(config["players"])]
    )


each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=label)


def within(now, then):
    """`now`, without the keys that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: within(value, then[key]) for key, value in now.items() if key in then
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


def assert_holds(now, then):
    now, then = (
        json.loads(it if isinstance(it, str) else json.dumps(it)) for it in (now, then)
    )
    assert within(now, then) == then


def assert_is_at(game, moment):
    assert_holds(game.to_json(), moment["save"])
    view = catan.View.from_json(moment["view"])
    assert view == game.view(view.seat)
    assert_holds(view.to_json(), moment["view"])
    assert_holds(encoded(view), moment["encoded"])
    for step in moment["future"]:
        assert_holds(
            [it.to_dict() for it in game.apply(step["action"])], step["events"]
        )


@each_sample
def test_a_config_with_its_seed_map_or_position_starts_the_same_game(sample):
    for start in sample["starts"]:
        assert_holds(catan.Game(**start["config"]).to_json(), start["save"])


@each_sample
def test_the_encoding_has_the_same_layout(sample):
    assert layout(catan.Game(**sample["config"])) == sample["layout"]


@each_sample
def test_saves_and_views_open_and_play_on_alike(sample):
    for moment in sample["moments"]:
        assert_is_at(catan.Game.from_json(moment["save"]), moment)


@each_sample
def test_a_record_opens_and_replays(sample):
    record = catan.Record.from_json(sample["record"])
    assert_holds(record.to_json(), sample["record"])
    assert_is_at(record.replay(), sample["end"])


@each_sample
def test_pickles_open(sample):
    things = pickle.loads(base64.b64decode(sample["pickle"]))
    game, record = things["game"], catan.Record.from_json(sample["record"])
    assert things["record"] == record == game.record()
    assert things["view"] == game.view(0)
    assert things["encoding"].fingerprint == sample["layout"]["fingerprint"]
    assert things["events"] == record.events()[-20:]
    assert things["move"] == game.moves()[-1]
    assert things["decision"] == game.decision
    assert things["pieces"] == game.pieces()
    assert things["tile"] == game.tile(game.hexes()[0])
    assert_is_at(game, sample["end"])


def test_every_module_and_board_has_a_sample():
    configs = [sample["config"] for sample in SAMPLES]
    assert {name for it in configs for name in it["modules"]} == set(catan.MODULES)
    assert {it["board"] for it in configs if "board" in it} == set(catan.BOARDS)


def test_a_file_of_a_newer_version_is_refused():
    sample, end = SAMPLES[0], SAMPLES[0]["end"]
    texts = {
        catan.Game: end["save"],
        catan.View: end["view"],
        catan.Record: sample["record"],
    }
    for kind, text in texts.items():
        with pytest.raises(catan.CatanError, match="from a newer release") as caught:
            kind.from_json(json.dumps(json.loads(text) | {"version": 1000}))
        assert caught.value.code == "newer_version"
