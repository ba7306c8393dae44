"""Our agent in a seat of JSettlers2's game: when it is asked, and what is sent for its actions."""

import time
from collections import Counter
from typing import Any

from hands import Unconvertible
from mirror import Mirror
from notation import Cards, counts_text, map_of, move_text

import catan

TURN_LIMIT = 1000
# As in our own matches.
MOST_MOVES_A_TURN = 1000


class Player:
    def __init__(
        self, agent: catan.agents.Agent, seat: int, options: dict[str, int]
    ) -> None:
        self.agent, self.seat, self.options = agent, seat, options
        self.counts: Counter[str] = Counter()
        self.seconds = 0.0
        self.mirror: Mirror | None = None
        self.chosen: list[catan.Action] = []
        self.refused: set[catan.Action] = set()
        """Both are of this turn."""
        self.has_offer_standing = False

    def respond(self, news: list[list[Any]], is_idle: bool) -> list[str]:
        """The moves to send. `is_idle` says that no robot has anything left to read."""
        for item in news:
            self._follow(item)
        if self.mirror is None:
            raise Unconvertible("the game has not begun")
        if self.mirror.turn_number > TURN_LIMIT or len(self.chosen) > MOST_MOVES_A_TURN:
            raise Unconvertible("the game does not end")
        return self._moves(self.mirror, is_idle)

    def _follow(self, news: list[Any]) -> None:
        match news:
            case ["board", hexes, harbors, robber]:
                board = map_of(hexes, harbors, robber)
                opening = catan.Game(board=board, options=self.options)
                self.mirror = Mirror(opening, self.seat, self.agent, self.counts)
            case ["refused", _]:
                self.counts["refused_moves"] += 1
                self.refused.update(self.chosen[-1:])
            case _ if self.mirror:
                self.mirror.follow(news)
        match news:
            case ["turn", *_]:
                self.chosen, self.refused = [], set()
            case ["offered", self.seat, *_]:
                self.has_offer_standing = True
            case ["cleared", self.seat | -1]:
                self.has_offer_standing = False

    def _moves(self, mirror: Mirror, is_idle: bool) -> list[str]:
        offers, is_on_turn = mirror.offers, mirror.turn == self.seat
        if (
            offers.open
            and self.seat in offers.open.waiting
            and (is_idle or not is_on_turn)
        ):
            self.counts["their_offers"] += 1
            return self._play(mirror)
        if not is_idle:
            return []
        if mirror.discards:
            return [self._discard(mirror)]
        if offers.open and offers.open.seat == self.seat:
            # A robot that waits for an answer itself turns an offer down in silence.
            for seat in [*offers.open.waiting]:
                offers.rejected(seat)
            if offers.open:
                self.counts["their_offers"] += len(offers.open.counters)
                return self._play(mirror)
        if self.has_offer_standing:
            return ["clear_offer"]
        if not is_on_turn:
            return []
        offers.cancel()
        if mirror.state in ("road", "settlement", "city"):
            return [
                f"cancel_build {mirror.state}"
            ]  # It is paid for, and its place was refused.
        return self._play(mirror)

    def _discard(self, mirror: Mirror) -> str:
        """The agent picks card by card, and JSettlers2 wants them all at once."""
        cards: Cards = Counter()
        while mirror.discards:
            picked: Cards = Counter(self._choose(mirror, mirror.view())["cards"])
            mirror.hands.pay("discarded", self.seat, picked)
            mirror.discards -= picked.total()
            mirror.step += 1
            cards += picked
        return f"discard {counts_text(cards)}"

    def _play(self, mirror: Mirror) -> list[str]:
        view, offer = mirror.view(), mirror.offers.open
        if "free_road" in mirror.state and not set(view.legal_actions()) - self.refused:
            return ["cancel_build road"]  # There is no place for it.
        action = self._choose(mirror, view)
        match action["type"]:
            case "offer_trade" | "counter_offer":
                others = [seat for seat in range(4) if seat != self.seat]
                partners = [offer.seat] if offer else action.get("partners") or others
                terms = f"{counts_text(action['give'])} {counts_text(action['get'])}"
                return [f"offer {terms} {','.join(map(str, partners))}"]
            case "accept_trade" if offer:
                return [f"accept {offer.seat}"]
            case "confirm_trade":
                return [f"accept {action['partner']}"]
            case "cancel_trade" if offer and offer.seat == self.seat:
                return ["reject", "clear_offer"]
            case "reject_trade" | "cancel_trade":
                return ["reject"]
        return [move_text(action)]

    def _choose(self, mirror: Mirror, view: catan.View) -> dict[str, Any]:
        mirror.hands.check(view)
        legal = view.legal_actions()
        among = [it for it in legal if it not in self.refused] if self.refused else None
        start = time.process_time()
        action = self.agent.choose(view, among=among)
        self.seconds += time.process_time() - start
        self.counts["moves"] += len(legal) > 1 or action not in legal
        self.chosen.append(action)
        return action.to_dict()
