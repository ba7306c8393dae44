"""Plays a game through any function from a prompt to a reply, such as a language model.

python examples/python/language_model.py                  # you are the model
python examples/python/language_model.py mine:complete    # complete(prompt) -> reply
"""

import argparse
import pkgutil
import sys
from collections.abc import Callable

import catan

TRIES = 3


class Prompted:
    """An agent that asks in words, and asks again with the cause if the reply is no legal move."""

    def __init__(self, complete: Callable[[str], str]) -> None:
        self.complete = complete
        self.news: list[str] = []

    def observe(self, event: catan.Event) -> None:
        self.news.append(str(event))

    def choose(self, view: catan.View) -> catan.Action:
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        paragraphs = [
            "You are playing Catan. Since your last choice:",
            "\n".join(self.news) or "nothing has happened",
            view.to_text(),
            "Your moves:\n" + "\n".join(map(view.describe, legal)),
            "End your reply with one of them, on a line of its own.",
        ]
        self.news.clear()
        for _ in range(TRIES):
            reply = self.complete("\n\n".join(paragraphs))
            try:
                # The last line, even inside a Markdown fence.
                action = catan.Action.parse(reply.strip("` \r\n").rpartition("\n")[2])
                view.check(action)
                return action
            except catan.IllegalAction as error:
                paragraphs.append(f"You replied: {reply}\nThat is no move: {error}")
        raise ValueError(f"no legal move in {TRIES} replies")


def ask_person(prompt: str) -> str:
    return input(f"{prompt}\n> ")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays through a text function.")
    parser.add_argument("function", nargs="?", help="MODULE:NAME (default: ask you)")
    parser.add_argument("--seed", type=int, default=7)
    flags = parser.parse_args()
    sys.path.insert(0, "")
    complete = pkgutil.resolve_name(flags.function) if flags.function else ask_person

    game, model = catan.Game(players=3, seed=flags.seed), Prompted(complete)
    match = catan.Match(game, [model, "heuristic", "random"], on_failure="random")
    match.play()
    for failure in match.failures:
        print(
            "Random moves stood in, first at step {step}: {reason}".format_map(failure)
        )
    print(
        f"The winner is seat {match.winner}. Seat 0 has {game.victory_points(0)} points."
    )


if __name__ == "__main__":
    main()
