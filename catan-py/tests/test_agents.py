import copy

import pytest

import catan


def opening(budget):
    game, agent = catan.Game(seed=3), catan.agents.make("search", seed=1, budget=budget)
    for _ in range(16):
        game.apply(agent.choose(game.view(game.to_move)))
    return game.to_json()


def test_the_seed_and_the_budget_fix_the_choices_of_search():
    assert opening(300) == opening(300) != opening(0)


@pytest.mark.parametrize("name", catan.agents.NAMES)
def test_an_agent_picks_among_the_actions_that_it_is_given(name):
    game, agent = catan.Game(seed=3), catan.agents.make(name, budget=100)
    few = game.legal_actions()[:2]
    assert agent.choose(game.view(0), among=[*few, {"type": "roll"}]) in few
    for bad in ([], [{"type": "roll"}], [7], 7):
        with pytest.raises(catan.CatanError):
            agent.choose(game.view(0), among=bad)


@pytest.mark.parametrize("budget", [-1, 2**32, 0.5, "many"])
def test_a_bad_budget_is_named(budget):
    with pytest.raises(catan.CatanError, match="budget"):
        catan.agents.make("search", budget=budget)


def test_heuristic_beats_random():
    result = catan.simulate(20, agents=["heuristic", "random", "random", "random"])
    assert result.wins[0] >= 18


@pytest.mark.parametrize("name", ["heuristic", "search:20"])
def test_among_holds_where_an_agent_may_bargain(name):
    game = catan.Game(3, board="beginner", seed=1, options={"max_offers_per_turn": 5})
    agents = [catan.agents.make(name) for _ in game.seats]
    for _ in range(60):
        legal, seat = game.legal_actions(), game.to_move
        assert copy.copy(agents[seat]).choose(game.view(seat), among=legal) in legal
        game.apply(agents[seat].choose(game.view(seat)))
