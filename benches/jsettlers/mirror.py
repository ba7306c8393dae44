"""A game that JSettlers2 referees, as far as our seat has been told of it."""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from hands import Hands, Unconvertible
from notation import CORNERS, EDGES, HEXES, cards_of, resource_of
from offers import Offers

import catan


class Mirror:
    """It follows what Seat.java writes, tells the agent the events, and makes our seat's view."""

    def __init__(
        self,
        opening: catan.Game,
        seat: int,
        agent: catan.agents.Agent,
        counts: Counter[str],
    ) -> None:
        self.opening, self.seat, self.counts = opening, seat, counts
        self.blank = json.loads(opening.view(seat).to_json())
        self.hands = Hands(opening.view(seat), agent, counts)
        self.offers = Offers(self.hands)
        self.state, self.turn, self.turn_number, self.step = "set_up", 0, 0, 0
        self.dice: list[int] | None = None
        self.card_played = False
        self.robber = self.blank["position"]["robber"]
        self.awards: dict[str, int | None] = {
            "longest_road": None,
            "largest_army": None,
        }
        self.pieces: list[dict[str, list[Any]]] = [
            {"road": [], "settlement": [], "city": []} for _ in range(4)
        ]
        self.points = [2] * 4
        self.cards: list[Counter[str | None]] = [Counter() for _ in range(4)]
        """Development cards. Another seat's are all None."""
        self.bought: Counter[str | None] = Counter()
        self.played: list[Counter[str]] = [Counter() for _ in range(4)]
        self.discards = 0
        self.victims: list[int] = []
        self.monopoly_losses: Counter[int] = Counter()

    def follow(self, news: list[Any]) -> None:
        self.step += 1
        match news:
            case ["state", state]:
                self.state = state
            case ["turn", seat, state]:
                self._begin_turn(seat, state)
            case ["built", seat, piece, number]:
                self._build(
                    seat, piece, (EDGES if piece == "road" else CORNERS)[number]
                )
            case ["rolled", total]:
                # Only the total is told.
                self.dice = [total // 2, total - total // 2]
                self.hands.tell("rolled", seat=self.turn, dice=self.dice)
            case ["robber_moved", number]:
                self.robber = HEXES[number]
                self.hands.tell("robber_moved", seat=self.turn, hex=self.robber)
            case ["victims", victims]:
                self.victims = victims
            case ["must_discard", count]:
                self.discards = count
                self.hands.tell("must_discard", seat=self.seat, count=count)
            case ["award", award, seat]:
                self.awards[award] = None if seat < 0 else seat
                self.hands.tell("award_changed", award=award, seat=self.awards[award])
                self._score()
            case ["drew" | "played" | "took_back" as kind, seat, card]:
                self._follow_card(kind, seat, card)
            case ["offered", seat, give, get, partners]:
                terms = cards_of(give), cards_of(get)
                self.offers.offered(self.turn, seat, *terms, partners)
                self.counts["our_offers"] += seat == self.seat
            case ["rejected", seat]:
                self.offers.rejected(seat)
            case ["cleared", seat]:
                self.offers.cleared(seat)
            case ["traded", seat, partner, give, get]:
                self.offers.traded(seat, partner, cards_of(give), cards_of(get))
                is_ours = self.seat in (seat, partner)
                self.counts["our_trades" if is_ours else "their_trades"] += 1
            case _:
                self._follow_resources(news)

    def _follow_resources(self, news: list[Any]) -> None:
        hands = self.hands
        match news:
            case ["hand_size", seat, size] if self.state == "monopoly":
                self.monopoly_losses[seat] = hands.sizes[seat] - size
            case ["received", *_] if self.state == "monopoly":
                pass  # The victims' losses say the same.
            case ["monopolized", number] if resource := resource_of(number):
                for victim in (it for it in range(4) if it != self.turn):
                    count = self.monopoly_losses.pop(victim, 0)
                    hands.monopolize(self.turn, victim, resource, count)
            case ["hand_size", seat, size]:
                if size != hands.sizes[seat]:
                    raise Unconvertible(f"seat {seat}'s cards were miscounted")
            case ["hand", seat, counts]:
                if cards_of(counts) != hands.known[seat]:
                    raise Unconvertible("our cards were miscounted")
            case ["produced" | "received" as kind, seat, counts]:
                hands.receive(kind, seat, cards_of(counts))
            case ["discarded", self.seat, _]:
                pass  # The agent was told of each card as it chose it.
            case ["paid" | "discarded" as kind, seat, counts]:
                self.offers.cancel()
                if counts[-1]:
                    hands.discard_unseen(seat, counts[-1])
                else:
                    hands.pay(kind, seat, cards_of(counts))
            case ["maritime_traded", seat, give, get]:
                self.offers.cancel()
                hands.trade(seat, None, cards_of(give), cards_of(get))
            case ["stole", seat, victim, number]:
                hands.steal(seat, victim, resource_of(number))
            case _:
                raise Unconvertible(f"no event stands for {news}")

    def _begin_turn(self, seat: int, state: str) -> None:
        self.turn, self.state = seat, state
        if state == "roll":
            self.turn_number += 1
            self.dice, self.card_played, self.bought = None, False, Counter()
            self.offers.made = [0] * 4
            if self.turn_number > 1:  # The set-up's last move has told of the first.
                self.hands.tell("turn_started", seat=seat)

    def _build(self, seat: int, piece: str, place: Any) -> None:
        self.pieces[seat][piece].append(place)
        if piece == "city":
            self.pieces[seat]["settlement"].remove(place)
        if self.turn_number:
            self.hands.tell("built", seat=seat, piece=piece, place=place)
            self._score()
            return
        # The first cards are not announced, since they follow from the board.
        key = "edge" if piece == "road" else "corner"
        for event in self.opening.apply({"type": f"build_{piece}", key: place}):
            fields: dict[str, Any] = event.to_dict()
            kind = fields.pop("type")
            if "cards" in fields:
                self.hands.receive(kind, seat, Counter(fields["cards"]))
            else:
                self.hands.tell(kind, **fields)

    def _follow_card(self, kind: str, seat: int, card: Any) -> None:
        self.offers.cancel()
        held = card if seat == self.seat else None
        if kind == "drew":
            self.cards[seat][held] += 1
            self.bought[held] += 1
        else:
            change = 1 if kind == "played" else -1
            self.cards[seat][held] -= change
            self.played[seat][card] += change
            self.card_played = kind == "played"
        if kind != "took_back":  # Our rules have no such move.
            self.hands.tell(kind, seat=seat, card=card)

    def _score(self) -> None:
        for seat, pieces in enumerate(self.pieces):
            awards = [*self.awards.values()].count(seat)
            points = len(pieces["settlement"]) + 2 * len(pieces["city"]) + 2 * awards
            if points != self.points[seat]:
                self.points[seat] = points
                self.hands.tell("points_changed", seat=seat, points=points)

    def view(self) -> catan.View:
        if not self.turn_number:
            return self.opening.view(self.seat)
        played = sum(self.played, Counter[str]())
        del played["knight"]  # Those stay on the table.
        position = self.awards | {
            "seats": [self._sheet(seat) for seat in range(4)],
            "turn": self.turn,
            "turn_number": self.turn_number,
            "rolled": self.dice is not None,
            "dice": self.dice,
            "card_played": self.card_played,
            "offers_made": min(self.offers.made[self.turn], 255),
            "offer": self.offers.open and self.offers.open.to_dict(),
            "robber": self.robber,
            "bank": self.hands.bank,
            "played_cards": played,
        }
        view = self.blank | {
            "position": position,
            "agenda": self._agenda(),
            "step": self.step,
        }
        try:
            return catan.View.from_json(json.dumps(view))
        except catan.CatanError as error:
            failure = error
        # Where JSettlers2 measures a road differently, our engine refuses its holder of the award.
        for holder in (None, *range(4)):
            position["longest_road"] = holder
            with suppress(catan.CatanError):
                mended = catan.View.from_json(json.dumps(view))
                self.counts["other_holders"] += 1
                return mended
        raise failure

    def _sheet(self, seat: int) -> dict[str, Any]:
        bought = self.bought if seat == self.turn else Counter()
        cap = self.blank["config"]["options"]["max_offers_per_turn"]
        sheet = {
            "roads": self.pieces[seat]["road"],
            "settlements": self.pieces[seat]["settlement"],
            "cities": self.pieces[seat]["city"],
            "knights_played": self.played[seat]["knight"],
            "hand_size": self.hands.sizes[seat],
            "development_card_count": self.cards[seat].total(),
            "new_development_card_count": bought.total(),
            "capped_offers": min(self.offers.made[seat], cap),
        }
        if seat == self.seat:
            sheet["hand"] = self.hands.known[seat]
            sheet["development_cards"] = self.cards[seat] - bought
            sheet["new_development_cards"] = bought
        return sheet

    def _agenda(self) -> list[dict[str, Any]]:
        def ask(count: int, **question: object) -> dict[str, Any]:
            owed = [count * (seat == self.seat) for seat in range(4)]
            return {"ask": question, "owed": owed}

        if self.discards:
            return [{"do": {"type": "robber"}}, ask(self.discards, type="discard")]
        match self.state:
            case "move_robber":
                return [ask(1, type="move_robber")]
            case "steal":
                return [ask(1, type="steal", victims=self.victims)]
            case "two_free_roads":
                return [ask(2, type="free_road")]
            case "free_road":
                return [ask(1, type="free_road")]
        return []
