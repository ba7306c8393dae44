"""The encoding as Python sees it. The core's tests hold it to every ruleset."""

import copy
import pickle

import numpy as np
import pytest

import catan
from catan import actions
from scenes import played, scene


def test_entries_are_where_the_layout_says():
    game = scene({"hand": {"ore": 3}})
    encoding = catan.Encoding(game)
    hand = encoding.observation_blocks["hand"]
    assert hand.of(encoding.observe(game))[hand.columns.index("ore")] == 3
    assert hand.of(encoding.observe(game.view(1))).sum() == 0
    roads = encoding.action_blocks["build_road"]
    assert encoding.action(game, roads.start + 5) == actions.BuildRoad(game.edges()[5])


def test_hidden_cards_never_change_an_array():
    ore, wool = {"hand": {"ore": 2}}, {"hand": {"wool": 2}}
    one, other = scene({}, ore, wool), scene({}, wool, ore)
    encoding = catan.Encoding(one)
    assert (encoding.observe(one) == encoding.observe(other)).all()
    assert (encoding.observe(one.view(1)) != encoding.observe(other.view(1))).any()


def test_the_adjacency_is_the_geometry():
    game = catan.Game()
    encoding, corners, edges = catan.Encoding(game), game.corners(), game.edges()
    for rows, places, others, around in [
        (encoding.hex_corners, game.hexes(), corners, catan.geometry.corners),
        (encoding.hex_edges, game.hexes(), edges, catan.geometry.edges),
        (encoding.edge_corners, edges, corners, catan.geometry.corners),
    ]:
        assert [[others[at] for at in row] for row in rows] == [*map(around, places)]


def test_an_encoding_is_copied_and_pickled():
    encoding = catan.Encoding(played(50, modules=["harbormaster"]))
    for twin in copy.deepcopy(encoding), pickle.loads(pickle.dumps(encoding)):
        assert twin.fingerprint == encoding.fingerprint
    assert catan.Encoding(catan.Game()).fingerprint != encoding.fingerprint


@pytest.mark.parametrize(
    "call",
    [
        lambda encoding, game: encoding.action(game, -1),
        lambda encoding, game: encoding.action(game, encoding.action_count),
        lambda encoding, game: encoding.action(game, 1.5),
        lambda encoding, game: encoding.mask(None),
        lambda encoding, game: encoding.mask(catan.Game(3)),
        lambda encoding, game: encoding.observe(game, np.zeros(3, np.float32)),
        lambda encoding, game: game.record().to_arrays(seat=4),
        lambda encoding, game: catan.agents.make("oracle"),
        lambda encoding, game: catan.agents.make("random").choose(game.view(1)),
        lambda encoding, game: catan.agents.make("random").observe(actions.Roll()),
    ],
)
def test_a_bad_argument_is_a_catan_error(call):
    game = catan.Game()
    with pytest.raises(catan.CatanError):
        call(catan.Encoding(game), game)


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_record_turns_into_what_was_seen_and_played(chance):
    record = played(400, chance=chance).record()
    game, examples = record.start(), record.to_arrays()
    encoding, rows = catan.Encoding(game), zip(*examples, strict=True)
    for move in record.moves():
        if move.seat != catan.CHANCE:
            observation, mask, index, seat = next(rows)
            assert (observation == encoding.observe(game)).all()
            assert (mask == encoding.mask(game)).all()
            assert (seat, encoding.action(game, index)) == (move.seat, move.action)
        game.apply(move.action)
    assert next(rows, None) is None
    assert (record.to_arrays(2).actions == examples.actions[examples.seats == 2]).all()


def test_a_whole_discard_is_learned_card_by_card():
    game = scene({"hand": {"ore": 5, "wool": 3}}, rolled=False, chance="manual")
    game.apply(actions.Roll())
    game.apply(actions.Dice((3, 4)))
    game.apply(actions.Discard({"ore": 3, "wool": 1}))
    first = catan.Encoding(game).action_blocks["discard"].start
    assert list(game.record().to_arrays().actions[1:] - first) == [2, 4, 4, 4]


def test_an_agent_plays_from_views_and_repeats_itself():
    def play(seed):
        game, agent = catan.Game(seed=1), catan.agents.make("random", seed=seed)
        while not game.is_over:
            for event in game.apply(agent.choose(game.view(game.to_move))):
                agent.observe(event.seen_by(None))
        return game

    assert play(0) == play(0) != play(1)
