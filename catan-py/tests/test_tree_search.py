"""`TreeSearch`: what it chooses, and what it refuses."""

import pickle

import numpy as np
import pytest

import catan
from catan import actions
from scenes import CORNER, played, scene

CITY = {"grain": 2, "ore": 3}


def run(search, values=lambda leaves: 0.0, priors=lambda leaves: leaves.masks):
    players = search.values().shape[1]
    while (leaves := search.leaves()) is not None:
        search.backup(priors(leaves), np.zeros((len(leaves), players)) + values(leaves))
    return search.visits()


def counter(game, name):
    """Reads a public counter of each seat from leaves, in the order of the seats."""
    block = catan.Encoding(game).observation_blocks["seats"]

    def read(leaves):
        seen = block.of(leaves.observations)[..., block.columns.index(name)]
        order = (np.arange(game.players) - leaves.seats[:, None]) % game.players
        return np.take_along_axis(seen, order, 1)

    return read


def favorite(game, visits):
    return catan.Encoding(game).action(game, visits[0].argmax())


def test_it_finds_the_winning_move_with_no_help():
    mine = {"settlements": [CORNER, (0, 1, "S")], "hand": CITY}
    game = scene(mine, options={"victory_point_target": 3})
    search = catan.TreeSearch([game], 100)
    assert favorite(game, run(search)).type == "build_city"
    assert search.values()[0] == pytest.approx([1, -0.5, -0.5], abs=0.25)


@pytest.mark.parametrize(("sign", "builds"), [(1, True), (-1, False)])
def test_each_seat_follows_its_own_value(sign, builds):
    """Seat 0 can only end its turn. It has no stake in whether seat 1 then builds."""
    game = scene({}, {"settlements": [CORNER], "hand": CITY})
    points = counter(game, "public_victory_points")
    search = catan.TreeSearch([game], 600, exploration=0.5)
    run(search, lambda leaves: (points(leaves) - [0, 1, 0]) * [0, sign, 0])
    assert (abs(search.values()[0, 1]) > 0.5) == builds


def test_chance_comes_at_its_odds():
    """Seat 0 robs three brick and an ore, and only ore is worth anything."""
    victim = {"settlements": [CORNER], "hand": {"brick": 3, "ore": 1}}
    game = scene({"development_cards": {"knight": 1}}, victim)
    game.apply(actions.PlayKnight())
    game.apply(actions.MoveRobber((0, -2)))
    assert game.legal_actions() == [actions.Steal(1)]
    search = catan.TreeSearch([game] * 2000, 1)
    hand = search.encoding.observation_blocks["hand"]
    run(search, lambda leaves: hand.of(leaves.observations)[:, 4:5])
    # The mean is over the root, which has no ore, and one simulation.
    assert 2 * search.values().mean() == pytest.approx(0.25, abs=0.04)


def test_the_priors_and_the_exploration_are_the_callers():
    game = catan.Game(seed=1)
    wish = np.zeros((1, 265))
    wish[0, [60, 70, 0]] = 3, 1, 50  # The last is not legal.

    def priors(leaves):
        return wish if leaves.are_roots else leaves.masks

    visits = run(catan.TreeSearch([game], 200), priors=priors)
    assert visits[0, [60, 70]].tolist() == pytest.approx([150, 50], abs=1)

    def spread(exploration):
        rng = np.random.default_rng(0)
        search = catan.TreeSearch([game], 200, exploration=exploration)
        return np.count_nonzero(run(search, lambda _: rng.normal(0, 0.1, (1, 4))))

    assert spread(0.01) < spread(1000) == 54


def test_other_seats_hold_what_the_tracker_allows():
    """Seat 0 can only end its turn, so the leaf after the root shows seat 1's hand."""
    game = scene({}, {"hand": {"brick": 2}}, {"hand": {"ore": 2}})
    tracker = catan.Tracker(scene().view(0))
    for seat in 1, 2:
        tracker.observe({"type": "produced", "seat": seat, "cards": game.hand(seat)})

    def bricks_of_seat_1(trackers):
        search = catan.TreeSearch([game] * 100, 1, trackers=trackers)
        search.backup(search.leaves().masks, np.zeros((100, 3)))
        leaves, hand = search.leaves(), search.encoding.observation_blocks["hand"]
        assert (leaves.seats == 1).all()
        return set(hand.of(leaves.observations)[:, hand.columns.index("brick")])

    assert bricks_of_seat_1([tracker] * 100) == {2}
    assert bricks_of_seat_1(None) == {0, 1, 2}


def test_threads_and_the_type_of_the_observations_change_nothing():
    games = [played(steps) for steps in range(0, 600, 4)]
    sizes = counter(games[0], "hand_size")
    one = run(catan.TreeSearch(games, 30, 1, threads=1), sizes)
    assert (one == run(catan.TreeSearch(games, 30, 1, 3, dtype="int8"), sizes)).all()
    assert (one != run(catan.TreeSearch(games, 30, 2), sizes)).any()
    assert (one.sum(1) == 30).all()


def test_a_tree_that_is_done_gives_up_its_row():
    short = {"victory_point_target": 3}
    winning = scene({"settlements": [CORNER, (0, 1, "S")], "hand": CITY}, options=short)
    won, quiet = winning.copy(), scene({}, options=short)
    won.apply(won.legal_actions()[0])
    games = [won, *[winning] * 70, quiet]
    search, counts = catan.TreeSearch(games, 20), []
    roots = search.leaves()
    assert roots.are_roots and roots.games.tolist() == [*range(1, 72)]
    assert (roots.observations[-1] == search.encoding.observe(quiet)).all()

    def check(leaves):
        counts.append(len(leaves))
        is_quiet = counter(quiet, "public_victory_points")(leaves)[:, 0] == 0
        assert (is_quiet == (leaves.games == 71)).all()
        return 0.0

    assert run(search, check).sum(1).tolist() == [0] + [20] * 71
    assert counts[-1] == 1 and search.values()[0].tolist() == [1, -0.5, -0.5]


def test_a_bad_backup_names_its_cause_and_leaves_the_trees_alone():
    search = catan.TreeSearch([played(30), played(90)], 10)
    priors, values = np.ones((2, 265)), np.zeros((2, 4))
    with pytest.raises(catan.CatanError, match="no leaves are out"):
        search.backup(priors, values)
    search.leaves()
    before = pickle.dumps(search)

    def spoiled(array, number):
        array = array.copy()
        array[1, 3] = number
        return array

    for arguments, cause in [
        (
            (priors[:1], values),
            r"priors: expected the shape \[2, 265\], found \[1, 265\]",
        ),
        ((priors, values.T), r"values: expected the shape \[2, 4\]"),
        ((spoiled(priors, np.nan), values), r"priors\[1\]\[3\].*NaN"),
        ((spoiled(priors, -1), values), r"priors\[1\]\[3\].*not negative"),
        ((priors, spoiled(values, np.inf)), r"values\[1\]\[3\].*inf"),
        ((priors, spoiled(values, 3e38)), "from -1e30 to 1e30"),
        ((priors, None), "values: expected an array of numbers"),
    ]:
        with pytest.raises(catan.CatanError, match=cause):
            search.backup(*arguments)
    assert pickle.dumps(search) == before
    search.backup(np.asfortranarray(priors), values.tolist())


def test_a_tree_is_the_same_beside_a_game_on_another_board():
    def visits(first):
        search = catan.TreeSearch([first, catan.Game(board="beginner", seed=3)], 30)
        while (leaves := search.leaves()) is not None:
            search = pickle.loads(pickle.dumps(search))
            values = leaves.observations[:, :209].sum(1) % 7 / 7
            search.backup(leaves.masks, np.tile(values[:, None], 4))
        return search.visits()[1].tolist(), search.values()[1].tolist()

    assert visits(catan.Game(seed=1)) == visits(catan.Game(board="beginner", seed=1))


def test_a_bad_start_names_its_cause():
    game, rolling = played(30), catan.Game(board="beginner", chance="manual")
    rolling.apply(actions.Roll())
    stale = catan.Tracker(played(0).view(game.to_move))
    for games, more, cause in [
        ([], {}, "at least one"),
        (game, {}, "expected a list"),
        ([game, 3], {}, r"games\[1\]: expected a Game or a View"),
        ([game, catan.Game(3)], {}, r"games\[1\].*other players"),
        ([rolling], {}, "waits on chance"),
        ([game.view(None)], {}, "not the viewer"),
        ([game], {"trackers": []}, "one for each"),
        ([game], {"trackers": [stale]}, "does not fit"),
        ([game], {"simulations": 0}, "simulations"),
        ([game], {"exploration": float("nan")}, "exploration"),
    ]:
        with pytest.raises(catan.CatanError, match=cause):
            catan.TreeSearch(games, **more)
