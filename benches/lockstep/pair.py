"""One game, played by this engine and by catanatron, and compared at each step."""

import random
from collections import Counter
from enum import Enum
from typing import Any

from peer import RESOURCES, Peer, cards_of

import catan
from catan import Action

TURN_LIMIT = 1000
PLAYS = ("play_knight", "play_road_building", "play_year_of_plenty", "play_monopoly")


class Departure(Enum):
    """Where catanatron 3.2.1 departs from the official rules."""

    ROAD_LENGTH = "miscounts a road that meets an opponent's building"
    LONGEST_ROAD = "gives Longest Road wrongly, from a miscount or after a cut"
    SHORT_BANK = "pays nothing when the bank is short and only one player is owed"
    NEW_CARD = "lets a card be played in the turn it was bought"
    CARD_BEFORE_ROLL = "lets only a knight be played before the roll"
    FREE_ROADS = "wants a brick and a lumber in hand for Road Building"
    WIN_OFF_TURN = "lets a player win on another's turn"
    ONE_CARD_OF_PLENTY = "lets Year of Plenty take one card where two can be had"
    LOST_ROADS = "forgets some of a player's roads after a second cut (BASE-69)"
    EMPTY_HAND = "does not let a thief choose an empty hand (BASE-52)"


class Mismatch(Exception):
    """A difference that no known departure explains."""


class Parted(Exception):
    """A known departure has made two different games of them."""


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Mismatch(f"{what}: ours {ours}, catanatron's {theirs}")


class Pair:
    def __init__(self, players: int, seed: int) -> None:
        self.peer = Peer(players, seed)
        self.game = catan.Game(players=players, board=self.peer.map(), chance="manual")
        self.random = random.Random(seed)
        self.seats = range(players)
        self.steps = 0
        self.departures: set[Departure] = set()
        self.bought: Counter[str] = Counter()

    def play(self) -> str:
        """Plays as far as the two can be compared, and says what ended it."""
        try:
            while not self.game.is_over and self.peer.state.num_turns < TURN_LIMIT:
                self._step()
        except Parted:
            return "parted by a known departure"
        return "ended alike" if self.game.is_over else "reached the turn limit"

    def _part(self, departure: Departure) -> None:
        self.departures.add(departure)
        raise Parted

    def _step(self) -> None:
        self.steps += 1
        seat = self.peer.state.current_player_index
        if self.peer.state.is_discarding:
            self._discard(seat)
            self._compare_hands([])
            return
        agree("who moves", self.game.waiting_on, [seat])
        ours, theirs = self.game.legal_actions(), self.peer.moves()
        for action in theirs.keys() ^ set(ours):
            self.departures.add(self._explain(seat, action, action in theirs))
        action = self.random.choice([action for action in ours if action in theirs])
        events = self._play(seat, action, theirs[action])
        self._compare_hands(events)
        if action.type.startswith("build"):
            self._compare_roads(action)
        self._compare_scores()

    def _discard(self, seat: int) -> None:
        """catanatron picks the cards at random. They must be all that the seat owes."""
        cards = cards_of(self.peer.play(self.peer.state.playable_actions[0]))
        self.game.apply({"type": "discard", "cards": cards}, seat)
        if self.peer.state.is_discarding:
            agree("the seat owes more", seat in self.game.waiting_on, False)

    def _explain(self, seat: int, action: Action, is_theirs: bool) -> Departure:
        """The departure by which only one side lists the action."""
        card, hand = action.type.removeprefix("play_"), self.peer.hand(seat)
        if action.type in PLAYS and is_theirs:
            if self.peer.held(seat, card) <= self.bought[card]:
                return Departure.NEW_CARD
            taken = sum(action.to_dict().get("cards", {}).values())
            if taken == 1 and sum(self.game.bank.values()) > 1:
                return Departure.ONE_CARD_OF_PLENTY
        elif action.type in PLAYS and self.peer.held(seat, card) > self.bought[card]:
            if self.game.dice is None and card != "knight":
                return Departure.CARD_BEFORE_ROLL
            if card == "road_building" and not (hand["brick"] and hand["lumber"]):
                return Departure.FREE_ROADS
        needs_roads = card in ("build_road", "build_settlement", "road_building")
        if needs_roads and not is_theirs and self.peer.has_lost_roads(seat):
            self._part(Departure.LOST_ROADS)
        raise Mismatch(f"only {'catanatron' if is_theirs else 'ours'} lists {action!r}")

    def _play(self, seat: int, action: Action, moves: list[Any]) -> list[catan.Event]:
        events = self.game.apply(action, seat)
        if action.type == "move_robber":
            self._steal(moves)
            return events
        outcome = self.peer.play(moves[0])
        if action.type == "roll":
            events += self.game.apply({"type": "dice", "dice": outcome})
        elif action.type == "buy_development_card":
            self.bought[outcome.lower()] += 1
            events += self.game.apply({"type": "draw", "card": outcome.lower()})
        elif action.type == "end_turn":
            self.bought.clear()
        return events

    def _steal(self, moves: list[Any]) -> None:
        theirs = {self.peer.seat(move.value[1]): move for move in moves}
        steals = [it for it in self.game.legal_actions() if it.type == "steal"]
        victims = [steal.to_dict()["victim"] for steal in steals]
        ours = [seat for seat in victims if any(self.peer.hand(seat).values())] or [
            None
        ]
        if victims and ours != victims:
            self.departures.add(Departure.EMPTY_HAND)
        agree("who can be robbed", set(ours), set(theirs))
        victim = self.random.choice(ours)
        stolen = self.peer.play(theirs[victim])[2]
        if victim is not None:
            self.game.apply({"type": "steal", "victim": victim})
            self.game.apply({"type": "draw", "card": RESOURCES[stolen]})

    def _compare_hands(self, events: list[catan.Event]) -> None:
        ours = [self.game.hand(seat) for seat in self.seats]
        theirs = [self.peer.hand(seat) for seat in self.seats]
        if ours != theirs:
            short = [
                it.to_dict()["resource"] for it in events if it.type == "bank_short"
            ]
            differing = [
                kind
                for our, their in zip(ours, theirs, strict=True)
                for kind in our
                if our[kind] != their[kind]
            ]
            is_remainder = (
                it in short and differing.count(it) == 1 and self.game.bank[it] == 0
                for it in differing
            )
            if all(is_remainder):
                self._part(Departure.SHORT_BANK)
        agree("the hands", ours, theirs)

    def _compare_roads(self, action: Action) -> None:
        is_miscounted = False
        for seat in self.seats:
            ours, theirs = self.game.road_length(seat), self.peer.road_length(seat)
            if ours != theirs and self.peer.roads_at_opponents(seat):
                self.departures.add(Departure.ROAD_LENGTH)
                is_miscounted = True
            else:
                agree(f"the road length of seat {seat}", ours, theirs)
        if self.game.longest_road_holder != self.peer.holder("ROAD"):
            may_be_cut = action.type == "build_settlement" and any(
                self.peer.roads_at_opponents(seat) >= 2 for seat in self.seats
            )
            if is_miscounted or may_be_cut:
                self._part(Departure.LONGEST_ROAD)

    def _compare_scores(self) -> None:
        game, peer = self.game, self.peer
        agree("Longest Road", game.longest_road_holder, peer.holder("ROAD"))
        agree("Largest Army", game.largest_army_holder, peer.holder("ARMY"))
        for seat in self.seats:
            ours = game.public_victory_points(seat), game.victory_points(seat)
            agree(f"the points of seat {seat}", ours, peer.points(seat))
        winner = peer.seat(peer.game.winning_color())
        if winner not in (None, game.turn):
            self._part(Departure.WIN_OFF_TURN)
        agree("the winner", game.winner, winner)
