"""An `exec:` bot that plays a built-in agent of whichever version of this package it imports.

Its arguments are the agent's name (as in `search:500`), a seed and a file. Before each answer
that took a choice, it adds a line of JSON to that file: the game's number, the CPU seconds,
and what it could not do.
"""

import json
import random
import sys
import time
from collections import Counter
from typing import Any

import catan


class Bot:
    def __init__(self, name: str, seed: int) -> None:
        # The first release takes a budget only as an argument.
        name, _, budget = name.partition(":")
        self.agent = catan.agents.make(
            name, seed, budget=int(budget) if budget else None
        )
        self.random = random.Random(seed)
        self.counts: Counter[str] = Counter()
        self.seconds = 0.0

    def observe(self, events: list[Any]) -> None:
        for event in events:
            try:
                self.agent.observe(event)
            except catan.CatanError:
                self.counts["unread_events"] += 1

    def choose(self, view: dict[str, Any], legal: list[Any]) -> int:
        """The index of its action. Where it cannot choose, that is a random one."""
        try:
            read = catan.View.from_json(json.dumps(older(view)))
            # Its rules may differ from today's, so it picks among the moves that both allow.
            own = {json.dumps(it.to_dict()): it for it in read.legal_actions()}
            offered = [own.get(json.dumps(it)) for it in legal]
            among = [it for it in offered if it is not None]
            self.counts["other_lists"] += not len(own) == len(among) == len(legal)
            start = time.process_time()
            action = self.agent.choose(read, among=among)
            self.seconds = time.process_time() - start
            return offered.index(action)
        except catan.CatanError as error:
            print(f"The other version cannot choose: {error}", file=sys.stderr)
            self.counts["random_moves"] += 1
            self.seconds = 0.0
            return self.random.randrange(len(legal))


def older(view: dict[str, Any]) -> dict[str, Any]:
    """The view without the keys that the first release refuses."""
    view["config"]["options"].pop("max_offers_per_turn", None)
    for seat in view["position"]["seats"]:
        seat.pop("capped_offers", None)
    return view


def main() -> None:
    name, seed, path = sys.argv[1:]
    game, bot = -1, None
    with open(path, "a", buffering=1) as notes:
        for line in sys.stdin:
            message = json.loads(line)
            if message["type"] == "start":
                game += 1
                bot = Bot(name, int(seed) + game)
            elif message["type"] == "choose" and bot:
                bot.observe(message["events"])
                legal, index = message["legal_actions"], 0
                if len(legal) > 1:
                    index = bot.choose(message["view"], legal)
                    note = {"game": game, "seconds": bot.seconds, **bot.counts}
                    notes.write(json.dumps(note) + "\n")
                    bot.counts.clear()
                print(index, flush=True)


if __name__ == "__main__":
    main()
