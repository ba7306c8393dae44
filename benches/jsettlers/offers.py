"""JSettlers2's offers, told in our order: an offer, its partners' answers, and its close.

There every player may have an offer standing, and an acceptance trades at once. Here a partner's
offer is a counter-offer, and an acceptance is confirmed at once.
"""

from dataclasses import dataclass, field
from typing import Any

from hands import Hands
from notation import Cards


@dataclass
class Offer:
    seat: int
    give: Cards
    get: Cards
    waiting: list[int]
    counters: dict[int, tuple[Cards, Cards]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        counters = [
            {"seat": seat, "give": give, "get": get}
            for seat, (give, get) in self.counters.items()
        ]
        return vars(self) | {"counters": counters}


class Offers:
    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.open: Offer | None = None
        self.made = [0] * 4
        """Each seat's offers and counter-offers in this turn."""

    def offered(
        self, turn: int, seat: int, give: Cards, get: Cards, partners: list[int]
    ) -> None:
        offer = self.open
        self.made[seat] += 1
        if not give or not get or give & get or not partners:
            self.hands.counts["dropped_offers"] += self.hands.seat in partners
            self.cleared(seat)
        elif offer and seat in offer.waiting and offer.seat in partners:
            self.hands.show(seat, give)
            offer.waiting.remove(seat)
            offer.counters[seat] = give, get
            self.hands.tell("trade_countered", seat=seat, give=give, get=get)
        elif not offer or seat in (turn, offer.seat, *offer.counters):
            self.cancel()
            self.hands.show(seat, give)
            self.open = Offer(seat, give, get, partners)
            terms = {"give": give, "get": get, "partners": partners}
            self.hands.tell("trade_offered", seat=seat, **terms)
        else:
            self.hands.counts["dropped_offers"] += self.hands.seat in partners

    def rejected(self, seat: int) -> None:
        if self.open and seat in self.open.waiting:
            self.open.waiting.remove(seat)
            self.hands.tell("trade_rejected", seat=seat)
            self._close_if_refused()

    def cleared(self, seat: int) -> None:
        """A seat has taken back its offer. The seat -1 is everybody."""
        if not (offer := self.open):
            return
        # A robot takes back its offer before it answers the last counter-offer.
        may_confirm = seat != self.hands.seat and offer.counters and not offer.waiting
        if seat == -1 or (seat == offer.seat and not may_confirm):
            self.cancel()
        elif offer.counters.pop(seat, None):
            self._close_if_refused()

    def traded(self, seat: int, partner: int, give: Cards, get: Cards) -> None:
        """`partner` has accepted what `seat` has offered."""
        offer = self.open
        if offer and offer.seat == partner and seat in offer.counters:
            seat, partner, give, get = partner, seat, get, give
        elif offer and offer.seat == seat and partner in offer.waiting:
            self.hands.show(partner, get)
            self.hands.tell("trade_accepted", seat=partner)
        else:
            self.cancel()
        self.open = None
        self.hands.trade(seat, partner, give, get)

    def cancel(self) -> None:
        if self.open:
            self.hands.tell("trade_canceled", seat=self.open.seat)
            self.open = None

    def _close_if_refused(self) -> None:
        if self.open and not self.open.waiting and not self.open.counters:
            self.cancel()
