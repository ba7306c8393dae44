"""The resource cards as our seat knows them, and the events that tell the agent of them.

Our rules show every discard, and the bank has 19 cards of a kind. JSettlers2 hides the discards,
and its bank has no limit. So a robot's discard is guessed. When a robot turns out to hold other
cards than that leaves it, or the bank would run out, the agent is told that the robot has swapped
a card with the bank. Our own hand and the sizes of all hands are always the true ones.
"""

import copy
from collections import Counter
from typing import Any

from notation import RESOURCES, Cards

import catan
from catan.names import Resource

STOCK = 19


class Unconvertible(Exception):
    """The game has come to a state that ours cannot stand for."""


class Hands:
    def __init__(
        self, view: catan.View, agent: catan.agents.Agent, counts: Counter[str]
    ) -> None:
        self.seat, self.agent, self.counts = view.seat, agent, counts
        self.tracker = catan.Tracker(view)
        """It sees what the agent's own tracker sees."""
        self.has_lost_count = False
        self.bank: Cards = Counter(dict.fromkeys(RESOURCES, STOCK))
        self.sizes = [0] * 4
        self.known: list[Cards] = [Counter() for _ in range(4)]
        """What each seat holds whatever it has discarded. For ours that is its hand."""
        self.guessed: list[Cards] = [Counter() for _ in range(4)]
        """The cards that each seat was guessed to discard, and has not been given back."""

    def tell(self, kind: str, **fields: Any) -> None:
        event = catan.Event.from_dict({"type": kind, **fields})
        self.agent.observe(event)
        try:
            self.tracker.observe(event)
        except catan.CatanError:
            self.has_lost_count = True

    def check(self, view: catan.View) -> None:
        """Starts the count anew where the agent has to."""
        try:
            self.tracker.sample(view, 0)
        except catan.CatanError:
            self.has_lost_count = True
        if self.has_lost_count:
            self.counts["lost_counts"] += 1
            self.tracker, self.has_lost_count = catan.Tracker(view), False

    def receive(self, kind: str, seat: int, cards: Cards) -> None:
        self._stock(cards)
        self._move(None, seat, cards)
        self.tell(kind, seat=seat, cards=cards)

    def pay(self, kind: str, seat: int, cards: Cards) -> None:
        self.show(seat, cards)
        self._move(seat, None, cards)
        self.tell(kind, seat=seat, cards=cards)

    def trade(self, seat: int, partner: int | None, give: Cards, get: Cards) -> None:
        """A partner of None is the bank."""
        if partner is None:
            self._stock(get)
        else:
            self.show(partner, get)
        self.show(seat, give)
        self._move(seat, partner, give)
        self._move(partner, seat, get)
        if partner is None:
            self.tell("maritime_traded", seat=seat, give=give, get=get)
        else:
            self.tell("traded", seat=seat, partner=partner, give=give, get=get)

    def steal(self, seat: int, victim: int, resource: Resource | None) -> None:
        if resource:
            self.show(victim, Counter([resource]))
            self._move(victim, seat, Counter([resource]))
        else:
            self._lose_unseen(victim, 1)
            self.sizes[seat] += 1
        self.tell("stole", seat=seat, victim=victim, resource=resource)

    def discard_unseen(self, seat: int, count: int) -> None:
        """The guess is what it has most of."""
        for _ in range(count):
            expected = self._expected(seat)
            card = max(RESOURCES, key=expected.__getitem__)
            self.bank[card] += 1
            self.guessed[seat][card] += 1
            self.tell("discarded", seat=seat, cards={card: 1})
        self._lose_unseen(seat, count)
        self.counts["guessed_cards"] += count

    def monopolize(
        self, seat: int, victim: int, resource: Resource, count: int
    ) -> None:
        fields = {"seat": seat, "victim": victim, "resource": resource, "count": count}
        cards = Counter({resource: count})
        self.show(victim, cards)
        for _ in range(self.sizes[victim]):
            if self._fits("monopolized", **fields):
                break
            others = [it for it in RESOURCES if it != resource]
            card = max(others, key=lambda it: (self.guessed[victim][it], self.bank[it]))
            self._stock(Counter([card]), victim)
            self._swap(victim, resource, card)
        self._move(victim, seat, cards)
        self.tell("monopolized", **fields)

    def show(self, seat: int, cards: Cards) -> None:
        """Mends the guess, so that the seat can hold these cards."""
        if seat == self.seat:
            return
        self.known[seat] |= cards
        for _ in range(2 * self.sizes[seat]):
            if not +cards or self._fits("paid", seat=seat, cards=cards):
                return
            held = self._expected(seat)
            wanted = max((cards[it] - held[it], it) for it in cards)[1]
            others = (it for it in RESOURCES if held[it] > cards[it])
            spare = max(
                ((held[it] - self.known[seat][it], it) for it in others), default=None
            )
            if spare is None:
                break
            self._stock(Counter([wanted]), seat)
            self._swap(seat, spare[1], wanted)

    def _expected(self, seat: int) -> dict[Resource, float]:
        expected: dict[Any, float] = self.tracker.expected(seat)
        return expected

    def _fits(self, kind: str, **fields: Any) -> bool:
        try:
            copy.copy(self.tracker).observe({"type": kind, **fields})
        except catan.CatanError:
            return False
        return True

    def _stock(self, cards: Cards, spared: int | None = None) -> None:
        """Has robots swap cards with the bank until it holds these."""
        robots = [seat for seat in range(4) if seat not in (self.seat, spared)]
        for card in (cards - self.bank).elements():
            most, seat = max((self._expected(it)[card], it) for it in robots)
            spare = (self.bank - cards).most_common(1)
            if not most or not spare:
                raise Unconvertible(f"our bank has too little {card}")
            self._swap(seat, card, spare[0][0])

    def _swap(self, seat: int, old: Resource, new: Resource) -> None:
        self.bank[old] += 1
        self.bank[new] -= 1
        self.guessed[seat] += Counter([old])
        self.guessed[seat] -= Counter([new])
        self.counts["swapped_cards"] += 1
        self.tell("paid", seat=seat, cards={old: 1})
        self.tell("received", seat=seat, cards={new: 1})

    def _move(self, giver: int | None, taker: int | None, cards: Cards) -> None:
        if giver is None:
            self.bank.subtract(cards)
        else:
            self.sizes[giver] -= cards.total()
            self.known[giver] -= cards
        if taker is None:
            self.bank.update(cards)
        else:
            self.sizes[taker] += cards.total()
            self.known[taker] += cards

    def _lose_unseen(self, seat: int, count: int) -> None:
        self.sizes[seat] -= count
        self.known[seat] -= Counter(dict.fromkeys(RESOURCES, count))
