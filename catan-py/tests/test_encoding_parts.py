"""The optional parts of the encoding, and the board's symmetries."""

import cmath
import itertools
import math

import numpy as np
import pytest

import catan
from catan import actions, geometry
from scenes import label, played, random_indices, rulesets, scene

PARTS = ["card_counts", "draft", "all_hands"]
CAP = {"options": {"max_offers_per_turn": 1}}
each_ruleset = pytest.mark.parametrize(
    "rules", [it for it in rulesets() if it["players"] in (2, 4)], ids=label
)


def test_each_set_of_parts_has_its_fingerprint_and_moves_nothing():
    game, prints = played(200, **CAP), set()
    usual, tracker = catan.Encoding(game), catan.Tracker(game.view(game.to_move))
    for count in range(4):
        for parts in itertools.combinations(PARTS, count):
            encoding = catan.Encoding(game, parts=parts[::-1])
            seen = encoding.observe(
                game, tracker=tracker if PARTS[0] in parts else None
            )
            assert (
                list(encoding.observation_blocks)[8:] == encoding.parts == list(parts)
            )
            assert (seen[: usual.observation_size] == usual.observe(game)).all()
            assert (encoding.mask(game)[: usual.action_count] == usual.mask(game)).all()
            prints.add(encoding.fingerprint)
    assert len(prints) == 8 and usual.fingerprint in prints


@each_ruleset
def test_a_batch_keeps_the_trackers_and_drafts_of_a_single_game(rules):
    envs = catan.VectorGame(1, **rules, **CAP, seed=[1], parts=PARTS, auto_reset=False)
    game, encoding, rng = envs.game(0), envs.encoding, np.random.default_rng(0)
    trackers = [catan.Tracker(game.view(seat)) for seat in game.seats]
    blocks, low, high = encoding.observation_blocks, encoding.low, encoding.high
    first, draft, sent = encoding.action_blocks["draft_give"].start, [], set()
    while game.step < 500 and not game.is_over:
        mask, seen = envs.masks()[0], envs.observations()[0]
        assert (mask == encoding.mask(game, draft=draft)).all()
        assert (
            seen == encoding.observe(game, tracker=trackers[game.to_move], draft=draft)
        ).all()
        assert (low <= seen).all() and (seen <= high).all()
        least, most = np.split(blocks["card_counts"].of(seen), 2, axis=1)
        hands = blocks["all_hands"].of(seen)
        assert (least <= hands).all() and (hands <= most).all()
        assert (hands[0] == blocks["hand"].of(seen)).all()

        index = random_indices(mask, rng)
        envs.step([index])
        draft += [index] * int(index >= first)
        if index == len(mask) - 1:
            action, draft = encoding.offer(game, draft), []
            sent.add(type(action))
        elif not draft:
            action = encoding.action(game, index)
        for event in [] if draft else game.apply(action):
            for tracker in trackers:
                tracker.observe(event)
    assert envs.game(0) == game and sent == {actions.OfferTrade, actions.CounterOffer}


def test_the_rows_of_the_parts_start_with_the_viewer():
    game = scene({}, {"hand": {"ore": 2, "wool": 1}}, {"hand": {"brick": 1}})
    encoding = catan.Encoding(game, parts=["card_counts", "all_hands"])
    seen = encoding.observe(game, seat=2, tracker=catan.Tracker(game.view(2)))
    counts, hands = (encoding.observation_blocks[name] for name in encoding.parts)
    row = dict(zip(counts.columns, counts.of(seen)[2], strict=True))
    assert (row["least_ore"], row["most_ore"], row["most_brick"]) == (2, 2, 0)
    assert hands.of(seen)[:, :5].tolist() == [[1, 0, 0, 0, 0], [0] * 5, [0, 0, 1, 0, 2]]


def test_an_offer_and_a_counter_offer_are_composed_card_by_card():
    game = scene({"hand": {"ore": 2, "wool": 1}}, {}, {"hand": {"grain": 1}}, **CAP)
    envs = catan.VectorGame(1, starts=[game], parts=["draft"], history=True)
    encoding, block = envs.encoding, envs.encoding.observation_blocks["draft"]
    offer = actions.OfferTrade({"ore": 2, "wool": 1}, {"brick": 3, "lumber": 1}, [2])
    for action in offer, actions.CounterOffer({"grain": 1}, {"ore": 2}):
        *indices, send = encoding.offer_indices(envs.game(0), action)
        for index in indices:
            envs.step([index])
        assert block.of(envs.observations()).sum() == len(indices)
        with pytest.raises(catan.IllegalAction, match="until the draft is sent"):
            envs.step([encoding.action_blocks["end_turn"].start])
        envs.step([send])
        assert envs.game(0).moves()[-1].action == action
    assert (
        encoding.offer_indices(game, actions.OfferTrade({"ore": 3}, {"wool": 1}))
        is None
    )


@pytest.mark.parametrize("pick", [np.argmax, lambda mask: np.flatnonzero(mask)[-1]])
@pytest.mark.parametrize("forced", [False, True])
def test_any_policy_gets_through_its_drafts(pick, forced):
    hand = dict.fromkeys(["brick", "lumber", "wool", "grain", "ore"], 1)
    start = scene({"hand": hand}, {"hand": {"ore": 1}}, **CAP)
    envs = catan.VectorGame(
        1, starts=[start], parts=["draft"], turn_limit=3, play_forced=forced
    )
    first, drafts = envs.encoding.action_blocks["draft_give"].start, 0
    for _ in range(1000):
        mask = envs.masks()[0]
        drafts += mask[first:].any()
        index = first + pick(mask[first:]) if mask[first:].any() else np.argmax(mask)
        if envs.step([index])[2][0]:
            break
    else:
        pytest.fail("the turns did not end")
    assert drafts > 3


def test_a_move_is_not_forced_where_an_offer_can_be_made():
    start = scene({"hand": {"ore": 1}}, **CAP)
    envs = catan.VectorGame(1, starts=[start], parts=["draft"], play_forced=True)
    assert envs.game(0).step == start.step and envs.masks().sum() == 2


GAME = scene({"hand": {"ore": 1}}, **CAP)


@pytest.mark.parametrize(
    ("parts", "view", "keywords", "cause"),
    [
        (["all_hands"], GAME.view(0), {}, "needs the game"),
        (["card_counts"], GAME, {}, "needs a tracker"),
        (
            ["card_counts"],
            GAME,
            {"tracker": catan.Tracker(GAME.view(1))},
            "not the viewer's",
        ),
        (
            [],
            GAME,
            {"tracker": catan.Tracker(GAME.view(0))},
            "needs the part card_counts",
        ),
        ([], GAME, {"draft": [0]}, "needs the part draft"),
        (["draft"], GAME, {"draft": [0]}, "index 0 is not legal"),
        ([], GAME.view(0), {"seat": 0}, "only for a Game"),
        ([], GAME, {"seat": 3}, "no seat 3"),
    ],
)
def test_what_an_observation_lacks_or_cannot_use_is_named(parts, view, keywords, cause):
    with pytest.raises(catan.CatanError, match=cause):
        catan.Encoding(GAME, parts=parts).observe(view, **keywords)


def test_drafts_need_a_cap_on_offers():
    with pytest.raises(catan.CatanError, match="max_offers_per_turn"):
        catan.VectorGame(1, parts=["draft"])


def turner(game, number):
    """Turns each place in some JSON, by where it is drawn."""
    places = [*game.hexes(), *game.corners(), *game.edges()]
    spots = np.array([complex(*geometry.pixel(place)) for place in places])
    spots -= spots[: len(game.hexes())].mean()
    images = (spots if number < 6 else -spots.conj()) * cmath.rect(
        1, number * math.pi / 3
    )
    distances = abs(images[:, None] - spots)
    if distances.min(axis=1).max() > 1e-6:
        return None
    image = dict(
        zip(places, (places[at] for at in distances.argmin(axis=1)), strict=True)
    )

    def turn(value):
        if isinstance(value, dict):
            return {
                key: value[key] if key == "dice" else turn(value[key]) for key in value
            }
        if not isinstance(value, list):
            return value
        is_flat = not any(isinstance(item, list | dict) for item in value)
        return image.get(tuple(value), value) if is_flat else [*map(turn, value)]

    return turn


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ({}, 12),
        ({"modules": ["cities_and_knights"]}, 12),
        ({"players": 6}, 4),
        ({"modules": ["seafarers"], "players": 3, "board": "four_islands"}, None),
    ],
    ids=str,
)
def test_a_turned_game_gives_the_turned_arrays(rules, count):
    dealt = catan.Game(**rules, seed=1)
    turns = [*filter(None, (turner(dealt, number) for number in range(12)))]
    symmetries = catan.Encoding(dealt).symmetries()
    assert len(symmetries) == len(turns) == (count or len(turns)) > 1
    for turn, (entries, indices) in zip(turns, symmetries, strict=True):
        boards = dealt.map(), turn(dealt.map())
        game, turned = (
            catan.Game(**rules | {"board": it}, seed=1, chance="manual")
            for it in boards
        )
        ours, theirs, rng = (
            catan.Encoding(game),
            catan.Encoding(turned),
            np.random.default_rng(0),
        )
        for _ in range(400):
            if game.to_move != catan.CHANCE:
                assert (theirs.observe(turned) == ours.observe(game)[entries]).all()
                assert (theirs.mask(turned) == ours.mask(game)[indices]).all()
            legal = game.legal_actions()
            action = legal[rng.integers(len(legal))]
            game.apply(action), turned.apply(turn(action.to_dict()))


@each_ruleset
def test_a_symmetry_moves_each_action_to_its_image(rules):
    game = catan.Game(**rules, seed=1)
    encoding = catan.Encoding(game)
    turns = [turner(game, number) for number in range(12)]
    if "caravans" in rules["modules"]:
        turns = turns[::2]  # The others make a top corner a bottom one.
    turns = [*filter(None, turns)]
    for turn, (entries, indices) in zip(turns, encoding.symmetries(), strict=True):
        assert sorted(entries) == [*range(encoding.observation_size)]
        for index in range(0, encoding.action_count, 7):
            source = encoding.action(game, indices[index]).to_dict()
            assert encoding.index(game, turn(source)) == index
