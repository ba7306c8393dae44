"""Tickets, the cap on offers, and prices, as a server in Python meets them."""

import pickle

import pytest

import catan

OFFER = {"type": "offer_trade", "give": {"wool": 3}, "get": {"ore": 1}}
ACCEPT = {"type": "accept_trade"}


def market(**config):
    seats = [{"hand": {"wool": 3}}, {"hand": {"ore": 3}}, {"hand": {"ore": 1}}]
    position = {"rolled": True, "seats": seats}
    return catan.Game(3, board="beginner", position=position, **config)


def refusal(call, *arguments, **keywords):
    with pytest.raises(catan.CatanError) as caught:
        call(*arguments, **keywords)
    return caught.value


def test_an_acceptance_is_not_taken_for_an_offer_made_after_an_undo():
    game = market()
    game.apply(OFFER, 0)
    ticket = game.ticket(1)
    game.undo()
    game.apply(OFFER | {"give": {"wool": 1}, "get": {"ore": 3}}, 0)
    before = game.copy()
    assert refusal(game.apply, ACCEPT, 1, ticket=ticket).code == "stale_ticket"
    assert refusal(game.apply, ACCEPT, ticket=ticket).code == "stale_ticket"
    assert game == before


def test_tickets_outlast_a_pickle_a_float_and_the_answers_of_others():
    game = market()
    game.apply(OFFER, 0)
    tickets = [game.view(seat).ticket(seat) for seat in game.seats]
    for seat in (2, 1):
        game = pickle.loads(pickle.dumps(game))
        game.apply(ACCEPT, seat, ticket=float(tickets[seat]))
    game.apply({"type": "confirm_trade", "partner": 2}, 0, ticket=tickets[0])
    assert game.hand(2)["wool"] == 3


@pytest.mark.parametrize("ticket", [0, -1, 0.5, 2**64, 2**200, "7", True, [], {}])
def test_whatever_a_client_sends_for_a_ticket_is_an_illegal_action(ticket):
    assert isinstance(
        refusal(market().apply, OFFER, 0, ticket=ticket), catan.IllegalAction
    )


def test_a_ticket_that_is_no_number_is_told_so():
    error = refusal(market().check_ticket, 0, "7")
    assert str(error) == "invalid value: ticket: expected a number"


def test_a_seat_off_turn_is_held_to_the_cap():
    game = market(options={"max_offers_per_turn": 1})
    offer = OFFER | {"give": {"ore": 1}, "get": {"wool": 3}}
    game.apply(offer, 1)
    game.apply({"type": "reject_trade"}, 0)
    game = catan.Game.from_json(game.to_json())
    assert refusal(game.apply, offer, 1).code == "too_many_offers"
    assert game.apply(offer, 2)[0].type == "trade_offered"


def test_a_price_is_for_the_seat_named_or_else_the_viewer():
    seats = [{}, {"cities": [(0, 0, "N")], "improvements": {"science": 3}}]
    game = catan.Game(3, modules=["cities_and_knights"], position={"seats": seats})
    view, level = game.view(1), "science_level"
    assert view.cost(level) == game.cost(level, 1) == {"paper": 4}
    assert view.cost(level, seat=0) == game.cost(level) == {"paper": 1}
    assert game.cost("axe") == game.cost("development_card") == {}
    assert (
        refusal(game.cost, level, 3).code
        == refusal(game.ticket, 3).code
        == "no_such_seat"
    )
