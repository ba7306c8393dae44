"""`catan play`."""

import itertools
import re
import secrets
import shlex
import signal
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

import catan

from . import files, screen
from .flags import RULES, declare_agents, declare_rules, new_game, whole
from .seating import Agents, is_own, retrace, spread

SUMMARY = "play against agents in the terminal"
EXAMPLES = """\
  catan play --board beginner
  catan play --players 3 --agents search --save game.json --svg table.svg
  catan play --resume game.json"""

HELP = f"""\
  3                        play the third action; Enter plays an only one
  offer 2 wool for 1 ore   offer a trade to the others, or counter theirs
  {{"type": "roll"}}         play any action, as JSON
  board                    show the board, the players and the actions again
  info                     show the bank, and every public number
  save                     save the game
  quit                     save and leave, as Ctrl-C does
On the board: {screen.LEGEND}; * harbor."""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    declare_agents(parser, "opponent")
    add(
        "--seat",
        type=whole(0, 255),
        metavar="N",
        help="your seat (default: 0, the first)",
    )
    add(
        "--save",
        type=Path,
        metavar="FILE",
        help="save there at each move (default: catan-1.json or the next free, as you leave)",
    )
    add(
        "--resume",
        type=Path,
        metavar="FILE",
        help="go on with a saved game, a record or a save",
    )
    add("--svg", type=Path, metavar="FILE", help="keep a picture of your view there")
    declare_rules(parser, "a new one")


def run(flags: Namespace) -> None:
    path = flags.save or flags.resume
    files.keep_apart(path, flags.svg)
    files.keep_apart(flags.resume, flags.svg)
    if path and path.exists() and not (flags.resume and path.samefile(flags.resume)):
        raise catan.CatanError(f"{path} exists: --resume it, or name another file")
    session = Session(sit_down(flags), flags.seed, path, flags.svg)
    if path:
        session.save()
    try:
        session.play()
    except EOFError:
        print()
    finally:
        # A second Ctrl-C must not cut the saving short.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if session.path or not session.game.is_over:
            saved = shlex.quote(str(session.save()))
            verb = "replay" if session.game.is_over else "play --resume"
            print(f"\nSaved: catan {verb} {saved}")


def sit_down(flags: Namespace) -> files.Sitting:
    if flags.resume is None:
        named = len(flags.agents or ())
        before = files.Sitting(new_game(flags, named + 1 if named > 1 else 4))
    elif any(getattr(flags, rule) is not None for rule in RULES):
        raise catan.CatanError("--resume takes the rules and the seed from the file")
    else:
        before = files.load(flags.resume)
        before.game.set_chance("seeded")
    # A file never decides what code is run.
    if flags.agents is None and any(map(is_own, before.opponents or ())):
        raise catan.CatanError(
            f"{flags.resume} had your own agent: give --agents again"
        )
    game, seat = before.game, before.seat if flags.seat is None else flags.seat
    if seat not in game.seats:
        raise catan.CatanError(
            f"--seat: expected 0 to {game.players - 1}, found {seat}"
        )
    opponents = spread(flags.agents or before.opponents, game.players - 1)
    return files.Sitting(game, seat, opponents)


class Session:
    """A person at the table."""

    def __init__(
        self,
        sitting: files.Sitting,
        seed: int | None,
        path: Path | None,
        svg: Path | None,
    ) -> None:
        self.sitting, self.path, self.svg = sitting, path, svg
        self.game, self.seat = sitting.game, sitting.seat
        others = [seat for seat in self.game.seats if seat != self.seat]
        names = dict(zip(others, sitting.opponents or (), strict=True))
        self.agents = Agents(names, secrets.randbits(64) if seed is None else seed)
        self.agents.tell(retrace(self.game.record().start(), self.game.moves()))
        self.board = ""

    def save(self) -> Path:
        free = (Path(f"catan-{number}.json") for number in itertools.count(1))
        self.path = self.path or next(path for path in free if not path.exists())
        self.sitting.save(self.path)
        return self.path

    def play(self) -> None:
        print(f"You are seat {self.seat}. Type `help` for the commands.")
        while (seat := self.game.to_move) is not None:
            if seat == self.seat:
                events = self.ask()
                self.agents.tell(events)
            else:
                events = self.agents.move(self.game, seat)
            for event in events:
                print(f"  {event.seen_by(self.seat)}")
        self.show()
        print("You win!" if self.game.winner == self.seat else "The game is over.")

    def show(self) -> None:
        view = self.game.view(self.seat)
        if self.svg:
            names = [self.agents.names.get(seat, "you") for seat in view.seats]
            names = [f"{seat}: {name}" for seat, name in enumerate(names)]
            files.write(self.svg, view.to_svg(names=names, coordinates=True))
        if (board := screen.board(view)) != self.board:
            self.board = board
            print(f"\n{board}")
        print(f"\n{screen.standing(view, self.agents.names)}")
        for offer in view.offers:
            give, get = screen.counted(offer.give), screen.counted(offer.get)
            print(f"seat {offer.seat} would give {give} for {get}")
        print(f"You hold {screen.hand(view)}.")
        if wanted := view.decision_for(self.seat):
            count = f" ({wanted.count} to go)" if wanted.count > 1 else ""
            print(f"Now {wanted.question}{count}:")
            print(screen.menu(view, view.legal_actions()))

    def ask(self) -> list[catan.Event]:
        """Talks until the person has made a legal move."""
        if self.path:
            self.save()
        self.show()
        while True:
            match line := input("> ").strip():
                case "quit" | "q" | "exit":
                    raise EOFError
                case "help" | "?":
                    print(HELP)
                case "info":
                    print(screen.counters(self.game.view(self.seat)))
                case "save":
                    print(f"Saved as {self.save()}")
                case "board":
                    self.board = ""
                    self.show()
                case _:
                    try:
                        return self.game.apply(self.read(line), self.seat)
                    except catan.CatanError as error:
                        print(error)

    def read(self, line: str) -> catan.Action:
        legal = self.game.legal_actions_for(self.seat)
        numbered = {str(number): action for number, action in enumerate(legal, 1)}
        if line in numbered or (not line and len(legal) == 1):
            return numbered[line or "1"]
        if line.startswith("{"):
            return catan.Action.from_json(line)
        if terms := re.fullmatch(r"offer (.+) for (.+)", line):
            kind = "counter_offer" if self.game.offers else "offer_trade"
            give, get = map(read_cards, terms.groups())
            return catan.Action.from_dict({"type": kind, "give": give, "get": get})
        raise catan.CatanError(f"Type a number from 1 to {len(legal)}, or `help`.")


def read_cards(text: str) -> Counter[str]:
    """Reads `2 wool, ore`."""
    cards: Counter[str] = Counter()
    for count, kind in re.findall(
        r"(\d{1,9})?\s*([^\s,]+)", text.replace(" and ", " ")
    ):
        cards[kind] += int(count or 1)
    return cards
