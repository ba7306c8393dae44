"""What a release stored opens whole, and has the same future."""

import base64
import json
import pickle
import subprocess
import sys

import pytest

import catan
from catan._schema import VOCABULARIES
from stored import encoded, layout, load

SAMPLES, RARE, SITTINGS = load(), load(".questions"), load(".play")


def label(sample):
    config = sample["config"]
    return "-".join(
        [
            sample["release"],
            *config["modules"],
            config.get("board", "default"),
            str(config["players"]),
        ]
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


def is_corrected(sample):
    """Whether revision 2 of the rules, which came after this sample, changes what can follow."""
    config = sample["config"]
    pairs = [
        {"catan_for_two", "cities_and_knights"},
        {"seafarers", "traders_and_barbarians"},
    ]
    is_paired = any(pair <= set(config["modules"]) for pair in pairs)
    is_affected = is_paired or config.get("board") == "pirate_islands"
    return is_affected and sample["release"] == "0.1.0"


def by_the_first_revision(save):
    """The saved game, as the start of a record of revision 1."""
    moment = json.loads(save)
    head = {key: moment.pop(key) for key in ("format", "version", "config")}
    head |= {"format": "catan-record", "rules_revision": 1}
    record = head | {"start": moment, "moves": [], "end": moment}
    return catan.Record.from_json(json.dumps(record)).replay()


def assert_is_at(game, moment, allows_more=False):
    assert_holds(game.to_json(), moment["save"])
    view = catan.View.from_json(moment["view"])
    assert view == game.view(view.seat)
    assert_holds(view.to_json(), moment["view"])
    now, then = encoded(game.view(view.seat)), moment["encoded"]
    if allows_more:
        # The corrections allow some moves that were refused.
        now["legal"] = [it for it in now["legal"] if it in then["legal"]]
    else:
        assert encoded(view) == now
    assert_holds(now, then)
    for step in moment["future"]:
        assert_holds(
            [it.to_dict() for it in game.apply(step["action"])], step["events"]
        )


def assert_opens_and_plays_on(sample, moment):
    game = catan.Game.from_json(moment["save"])
    assert_holds(game.to_json(), moment["save"])
    if is_corrected(sample):
        game = by_the_first_revision(moment["save"])
    assert_is_at(game, moment, is_corrected(sample))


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
        assert_opens_and_plays_on(sample, moment)


@each_sample
def test_a_record_opens_and_replays(sample):
    record = catan.Record.from_json(sample["record"])
    assert_holds(record.to_json(), sample["record"])
    assert_is_at(record.replay(), sample["end"], is_corrected(sample))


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
    assert_is_at(game, sample["end"], is_corrected(sample))


@pytest.mark.parametrize("sample", RARE, ids=lambda it: it["moment"]["question"])
def test_a_save_and_a_view_at_a_rare_question_open_and_play_on_alike(sample):
    moment = sample["moment"]
    game = catan.Game.from_json(moment["save"])
    assert game.decision.question.type == moment["question"]
    assert_is_at(game, moment, is_corrected(sample))


@pytest.mark.parametrize("sample", SITTINGS, ids=lambda it: it["flags"])
def test_a_file_of_catan_play_is_resumed_whole(sample, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_text(sample["file"])
    command = [sys.executable, "-m", "catan", "play", "--resume", old, "--save", new]
    done = subprocess.run(command, input=b"quit\n", capture_output=True, check=True)
    assert done.stderr == b""
    assert_holds(new.read_text(), sample["file"])
    record = json.dumps(json.loads(new.read_text())["record"])
    assert_is_at(catan.Record.from_json(record).replay(), sample["end"])


@pytest.mark.parametrize("sample", load(".helpers"), ids=label)
def test_trackers_matches_batches_searches_analyses_and_translations_open(sample):
    things = pickle.loads(base64.b64decode(sample["pickle"]))
    game = catan.Game.from_json(sample["save"])
    tracker = catan.Tracker.from_json(sample["tracker"])
    assert things["tracker"] == tracker
    assert_holds(tracker.to_json(), sample["tracker"])
    assert tracker.sample(game.view(0)).view(0) == game.view(0)

    match, batch, search = things["match"], things["batch"], things["search"]
    assert_holds(match.game.to_json(), sample["save"])
    match.step()
    assert match.game.step == game.step + 1
    assert_holds(batch.game(1).to_json(), sample["batch"])
    batch.step(batch.masks().argmax(axis=1))
    while leaves := search.leaves():
        search.backup(leaves.masks.astype(float), [[0.0] * 3] * len(leaves.masks))
    assert (
        search.encoding.action(game, search.visits()[0].argmax())
        in game.legal_actions()
    )

    assert things["analysis"].chances == sample["chances"]
    listed = [action for option in things["options"] for action in option.actions]
    assert listed == game.legal_actions()
    assert sum(things["simulation"].wins) == 2
    for wording in things["wording"], catan.Wording(["Red"], sample["templates"]):
        assert (
            wording.tell(catan.Event.from_json('{"type": "resigned", "seat": 0}'))
            == "Red resigns"
        )


def test_every_question_has_a_save_and_a_view():
    moments = [it for sample in SAMPLES for it in sample["moments"]]
    moments += [sample["moment"] for sample in RARE]
    asked = {moment["question"] for moment in moments} - {None}
    assert asked == {word.name for word in VOCABULARIES["question"]}


def test_files_of_catan_play_are_stored_from_the_first_step_to_the_last():
    saves = [catan.Game.from_json(sample["end"]["save"]) for sample in SITTINGS]
    stages = {(game.step > 0, game.is_over) for game in saves}
    assert stages == {(False, False), (True, False), (True, True)}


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
