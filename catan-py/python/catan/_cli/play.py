"""`catan play`."""

import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import catan

from .. import _files
from .._entrants import is_own
from . import console, files, hint, screen, signals
from .console import say
from .flags import RULES, SEAT, declare_agents, declare_rules
from .rules import new_game
from .saving import Saver, warn_of_read_only_folder
from .seating import retrace, spread
from .sitting import Sitting, load

SUMMARY = "play against agents in the terminal"
EXAMPLES = """\
  catan play --board beginner
  catan play --players 3 --agents search --save game.json --svg table.svg
  catan play --resume game.json"""

HELP = """\
  3                        play the third action; Enter plays an only one
  build road 0 0 NE        play an action by its words
  accept, reject, confirm  play the one listed action that begins with this word
  offer 2 wool for 1 ore   offer a trade to the others, or counter theirs
  {"type": "roll"}         play any action, as JSON
  hint                     show the best few actions, with your chance to win
  board                    show the board, the players and the actions again
  info                     list the places, the prices and every public number
  save                     save the game
  quit                     save and leave, as Ctrl-C does"""

OFFERS_A_TURN = 5
"""The agents bargain only in a game that caps the offers."""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    declare_agents(parser, "opponent")
    add(
        "--seat",
        type=SEAT,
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
    path = file_to_save(flags)
    session = Session(sit_down(flags), flags, path)
    session.prepare(insist=flags.save is not None)
    fault: BaseException | None = None
    try:
        try:
            session.play()
        finally:
            signals.mute()
            session.match.close()
    except EOFError:
        pass
    except BaseException as error:  # noqa: BLE001
        fault = error
    leave(session.saver, fault)
    if session.picture_fault:
        raise session.picture_fault


def file_to_save(flags: Namespace) -> Path | None:
    path: Path | None = flags.save or flags.resume
    files.keep_apart(path, flags.svg)
    files.keep_apart(flags.resume, flags.svg)
    if flags.board and Path(flags.board).is_file():
        files.keep_apart(Path(flags.board), flags.svg)
    if path and _files.is_stream(path):
        return path if flags.save else None
    if path and path.exists() and not (flags.resume and path.samefile(flags.resume)):
        raise catan.CatanError(f"{path} exists: --resume it, or name another file")
    return path


def leave(saver: Saver, fault: BaseException | None) -> None:
    """Saves the game, says where, and raises what has gone wrong with a note of that."""
    if saver.path or not saver.sitting.game.is_over:
        path, failure = saver.save_at_last()
        if signals.caught:
            fault = KeyboardInterrupt()
            signals.exit_soon()
        if fault and failure:
            fault.add_note(console.cause(failure))
        fault = fault or failure
        try:
            signals.mute(signals.caught is not None)
            if path is None:
                print_game(saver.sitting)
            elif not _files.is_stream(path):
                say(f"\nSaved: {saver.command(path)}")
        except (OSError, catan.CatanError, KeyboardInterrupt) as error:
            fault = fault or error
        if fault and path is None:
            fault.add_note("no folder took the game, so it has been printed")
        elif fault and path:
            fault.add_note(f"saved: {saver.command(path)}")
    if fault:
        raise fault


def print_game(sitting: Sitting) -> None:
    """The last resort, for a disk that takes nothing."""
    text = f"\nCopy this line into a file, for --resume:\n{sitting.to_json()}"
    with suppress(OSError, catan.CatanError):
        return say(text)
    console.aside(text)


def sit_down(flags: Namespace) -> Sitting:
    if flags.resume is None:
        named = len(flags.agents or ())
        players = named + 1 if named > 1 else None
        before = Sitting(new_game(flags, players, max_offers_per_turn=OFFERS_A_TURN))
    elif any(getattr(flags, rule) is not None for rule in RULES):
        raise catan.CatanError("--resume takes the rules and the seed from the file")
    else:
        before = load(flags.resume)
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
    source = "--agents" if flags.agents else f"{flags.resume}: opponents"
    opponents = spread(flags.agents or before.opponents, game.players - 1, source)
    return Sitting(game, seat, opponents)


class Session:
    """A person at the table."""

    def __init__(self, sitting: Sitting, flags: Namespace, path: Path | None) -> None:
        self.saver, self.svg = Saver(sitting, path), flags.svg
        self.game, self.seat = sitting.game, sitting.seat
        others = [seat for seat in self.game.seats if seat != self.seat]
        self.opponents = dict(zip(others, sitting.opponents or (), strict=True))
        if flags.time_limit and not any(map(is_own, self.opponents.values())):
            console.warn("--time-limit does nothing: it is for your own agents")
        first = secrets.randbits(64) if flags.seed is None else flags.seed
        agents: list[str | catan.agents.Agent | None] = [None] * self.game.players
        for seat, name in self.opponents.items():
            seed = (first + 1 + seat) % 2**64
            agents[seat] = name if is_own(name) else catan.agents.make(name, seed)
        self.match = catan.Match(self.game, agents, time_limit=flags.time_limit)
        self.match._recall(retrace(self.game.record().start(), self.game.moves()))
        signals.check()
        self.board = ""
        self.save_fault: OSError | None = None
        self.picture_fault: OSError | None = None

    def prepare(self, insist: bool) -> None:
        """Tries the files while nothing is at stake. With `insist`, the save must succeed."""
        if self.svg and not _files.is_stream(self.svg):
            self.draw()
        if insist:
            self.keep_saved()
        elif self.saver.path is None:
            warn_of_read_only_folder()

    def keep_saved(self) -> None:
        if self.saver.path and not self.saver.is_stream:
            self.saver.save()

    def save_on_request(self) -> None:
        try:
            path = self.saver.save()
        except OSError as error:
            console.warn(f"not saved: {console.cause(error)}; the game goes on")
        else:
            say(console.one_line(f"Saved as {path}"))

    def draw(self) -> None:
        if self.svg:
            names = [self.opponents.get(seat, "you") for seat in self.game.seats]
            names = [f"{seat}: {name}" for seat, name in enumerate(names)]
            view = self.game.view(self.seat)
            _files.write(self.svg, view.to_svg(names=names, coordinates=True))

    def play(self) -> None:
        say(f"You are seat {self.seat}. Type `help` for the commands.")
        while (seat := self.game.to_move) is not None:
            events = self.match.step(self.ask() if seat == self.seat else None)
            signals.check()
            for event in events:
                say(f"  {event.seen_by(self.seat)}")
        self.show()
        if self.game.winner == self.seat:
            say("You win!")

    def show(self) -> None:
        view = self.game.view(self.seat)
        self.picture_fault = attempt(self.draw, self.picture_fault)
        if (board := screen.board(view)) != self.board:
            self.board = board
            say(f"\n{board}")
        say(f"\n{screen.situation(view, self.opponents)}")
        if legal := view.legal_actions():
            say(screen.menu(view, legal))
            if tip := screen.trade_tip(view):
                say(tip)

    def ask(self) -> catan.Action:
        """Talks until the person has named a legal move."""
        self.save_fault = attempt(self.keep_saved, self.save_fault)
        self.show()
        while True:
            match line := console.ask("> "):
                case "quit" | "q" | "exit":
                    raise EOFError
                case "help" | "?":
                    say(HELP)
                case "info":
                    say(screen.details(self.game.view(self.seat)))
                case "hint":
                    say(hint.advice(self.game, self.seat))
                case "save":
                    self.save_on_request()
                case "board":
                    self.board = ""
                    self.show()
                case _:
                    try:
                        self.game.check(self.seat, action := self.read(line))
                        return action
                    except catan.CatanError as error:
                        say(console.one_line(error))

    def read(self, line: str) -> catan.Action:
        legal = self.game.legal_actions_for(self.seat)
        numbered = {str(number): action for number, action in enumerate(legal, 1)}
        if line in numbered or (not line and len(legal) == 1):
            return numbered[line or "1"]
        named = [it for it in legal if it.type.partition("_")[0] == line.lower()]
        if len(named) == 1:
            return named[0]
        advice = f"Type a number from 1 to {len(legal)}, or `help`."
        if not line or line.isdecimal() or named:
            raise catan.CatanError(advice)
        try:
            action = catan.Action.parse(line)
        except catan.CatanError as error:
            raise catan.CatanError(f"{error}. {advice}") from error
        match action:
            case catan.actions.OfferTrade(give, get, None) if self.game.offers:
                return (
                    action if line[0] == "{" else catan.actions.CounterOffer(give, get)
                )
        return action


def attempt(write: Callable[[], None], before: OSError | None) -> OSError | None:
    """A file that cannot be written does not end the game. Each new fault is told once."""
    try:
        write()
    except OSError as error:
        if str(error) != str(before):
            console.warn(f"{console.cause(error)}; the game goes on")
        return error
    return None
