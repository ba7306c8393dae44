"""Starting a game, playing it, and its queries."""

import sys
import threading

import pytest

import catan
from catan import actions, events, outcomes, questions
from scenes import CORNER, ITS_HEX, played, scene

NO_CARDS = dict.fromkeys(["brick", "lumber", "wool", "grain", "ore"], 0)


def test_a_new_game_waits_for_the_first_settlement():
    game = catan.Game()
    assert (game.players, game.seats, game.modules) == (4, [0, 1, 2, 3], [])
    assert (game.step, game.turn, game.to_move, game.waiting_on) == (0, 0, 0, [0])
    assert game.decision == catan.Decision(0, questions.PlaceSettlement(False), 1)
    assert game.decision_for(1) is None
    assert game.legal_actions() == game.legal_actions_for(0)
    assert [action.corner for action in game.legal_actions()] == game.corners()
    assert game.bank == dict.fromkeys(game.resources, 19)
    assert game.hand(0) == NO_CARDS
    assert (game.winner, game.outcome, game.dice, game.offers) == (None, None, None, [])


def test_without_a_seed_games_differ():
    assert catan.Game() != catan.Game()
    assert catan.Game(seed=0) == catan.Game(seed=0)
    assert catan.Game(seed=2**64 - 1) != catan.Game(seed=2**63 - 1)


def test_reset_starts_the_game_of_that_seed():
    game = played(50, players=3, modules=["harbormaster"])
    game.reset(9)
    assert game == catan.Game(3, modules=["harbormaster"], seed=9)
    assert game.moves() == []


def test_config_map_and_position_make_a_twin():
    game = scene({"cities": [CORNER], "hand": {"ore": 2}}, options={"discard_limit": 9})
    config = game.config() | {"board": game.map()}
    twin = catan.Game(**config, position=game.position(), seed=5)
    assert twin.pieces() == game.pieces()
    assert twin.hand(0) == NO_CARDS | {"ore": 2}
    assert twin.counter(0, "hand_limit") == 9


def test_colors_deal_the_beginners_pieces():
    game = catan.Game(3, board="beginner", colors=["orange", "blue", "white"])
    assert game.hand(0) == NO_CARDS | {"grain": 2, "ore": 1}


def test_the_board_queries_match_the_beginners_layout():
    game = scene({"settlements": [CORNER]})
    assert (len(game.hexes()), len(game.corners()), len(game.edges())) == (19, 54, 72)
    assert game.tile((0, -2)) == catan.Tile((0, -2), "mountains", 10, "ore", True, [10])
    assert game.tile([9, 9]) is None
    assert game.edges()[game.index_of((0, 0, "E"))] == (1, 0, "W")
    assert game.robber == (0, 0)
    assert game.production(CORNER) == {"brick": 5, "wool": 1, "ore": 3}
    assert game.pieces() == [
        catan.Placed("settlement", 0, CORNER, 0),
        catan.Placed("robber", None, (0, 0), 0),
    ]


def test_points_awards_and_counters_follow_the_position():
    ring = catan.geometry.edges((0, 0))
    cards = {"victory_point": 1}
    game = scene({"roads": ring, "development_cards": cards}, {"knights_played": 3})
    assert (game.road_length(0), game.longest_road_holder) == (6, 0)
    assert game.largest_army_holder == game.holder("largest_army") == 1
    assert (game.public_victory_points(0), game.victory_points(0)) == (2, 3)
    assert (game.held(0, "victory_point"), game.hand_size(0)) == (1, 0)
    assert (game.counter(0, "roads_left"), game.counter(None, "deck_size")) == (9, 21)
    assert game.counter(None, "roads_left") is None
    assert game.trade_rates(0) == dict.fromkeys(NO_CARDS, 4)
    assert game.cost("city") == {"grain": 2, "ore": 3}


def test_a_won_game_names_its_winner_and_waits_on_nobody():
    seat = {"settlements": [CORNER], "cities": [(0, 1, "S")]}
    seat |= {"hand": {"grain": 2, "ore": 3}}
    game = scene(seat, options={"victory_point_target": 4})
    assert game.apply(actions.BuildCity(CORNER))[-1] == events.GameOver(0)
    assert (game.is_over, game.winner, game.outcome) == (True, 0, outcomes.Won(0))
    assert (game.to_move, game.decision, game.legal_actions()) == (None, None, [])
    assert repr(game) == "<catan.Game: 3 players, step 1, won by seat 0>"


def test_a_trade_between_seats():
    game = scene({"hand": {"ore": 1}}, {}, {"hand": {"wool": 2}})
    game.apply(actions.OfferTrade(give={"ore": 1}, get={"wool": 2}), seat=0)
    assert game.waiting_on == [1, 2]
    assert game.offers == [catan.Offer(0, {"ore": 1}, {"wool": 2})]
    game.apply({"type": "accept_trade"}, seat=2)
    game.apply(actions.ConfirmTrade(partner=2), seat=0)
    assert game.hand(0) == NO_CARDS | {"wool": 2}


def test_check_asks_without_playing():
    game = scene(rolled=False)
    game.check(0, actions.Roll())
    with pytest.raises(catan.IllegalAction) as caught:
        game.check(1, actions.Roll())
    assert caught.value.code == "not_your_move"
    assert caught.value.code in catan.IllegalAction.CODES
    assert game.step == 0


def test_manual_chance_and_back():
    game = scene(rolled=False)
    game.set_chance("manual")
    assert game.apply(actions.Roll()) == []
    assert game.to_move == game.decision.seat == catan.CHANCE
    assert all(action.is_chance for action in game.legal_actions())
    with pytest.raises(catan.IllegalAction):
        game.apply(actions.Dice([6, 6]), seat=catan.CHANCE)
    assert game.set_chance("seeded")[0] == events.Rolled(0, game.dice)
    assert (game.chance, game.last_step_revealed) == ("seeded", True)


def test_settings_describe_the_options():
    plain = {setting.name: setting for setting in catan.settings()}
    assert plain["victory_point_target"].default == 10
    assert plain["victory_point_target"].range == range(3, 23)
    assert plain["domestic_trade"].default is True
    assert "fixed" in plain["harbor_layout"].choices
    friendly = catan.settings(modules=["friendly_robber"])
    added = {setting.module for setting in friendly if setting.name not in plain}
    assert added == {"friendly_robber"}
    catan.Game(options={name: setting.default for name, setting in plain.items()})


def test_threads_may_share_a_game():
    game, accepted = catan.Game(seed=1), []

    def play():
        for _ in range(400):
            game.pieces()
            for action in game.legal_actions()[:1]:
                try:
                    accepted.append(game.apply(action))
                except catan.IllegalAction:
                    continue  # Another thread moved first.

    threads = [threading.Thread(target=play) for _ in range(4)]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    sys.setswitchinterval(usual)
    assert game.step == len(accepted) > 0
    game.check_invariants()


@pytest.mark.parametrize("modules", [[], ["friendly_robber"]])
@pytest.mark.parametrize(
    "cause", [[actions.PlayKnight()], [actions.Roll(), actions.Dice((3, 4))]]
)
def test_the_friendly_robber_restricts_sevens_and_knights(modules, cause):
    seats = {"development_cards": {"knight": 1}}, {"settlements": [CORNER]}
    game = scene(*seats, rolled=False, chance="manual", modules=modules)
    for action in cause:
        game.apply(action)
    assert actions.MoveRobber((0, 2)) in game.legal_actions()
    assert (actions.MoveRobber(ITS_HEX) in game.legal_actions()) == (not modules)
