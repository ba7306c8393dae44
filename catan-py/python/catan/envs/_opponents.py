"""The learner's opponents. The batch plays the built-in ones, and this the user's own."""

import copy
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import Action, CatanError, VectorGame
from .._entrants import Entrant, entrants, is_factory
from .._guests import InProcess, failure, sentence
from ..agents import Agent

Flags = NDArray[np.bool_]

MOST_MOVES = 10_000
"""How many moves the user's opponents may make between two of the learner's."""


class Opponents:
    """The other seats of `count` games, in which the learner has `seat`."""

    def __init__(self, given: Any, count: int, players: int, seat: int) -> None:
        is_list = isinstance(given, list | tuple) and len(given) > 0
        is_by_game = is_list and all(isinstance(it, list | tuple) for it in given)
        if is_by_game and len(given) != count:
            raise _fault(
                f"expected a list for each of {count} games, found {len(given)}"
            )
        others = [other for other in range(players) if other != seat]
        rows = [_read(row, others) for row in (given if is_by_game else [given])]
        names = [
            [row[at].built_in if at in row else None for at in range(players)]
            for row in rows
        ]
        self.agents: Any = names if is_by_game else names[0]
        """The argument for `VectorGame`."""
        # A row for each game, or one for all.
        self._own = [
            {at: it for at, it in row.items() if not it.built_in} for row in rows
        ]
        self.has_own = any(self._own)
        self._seat = seat
        self._guests: dict[int, dict[int, InProcess]] = {}
        self._told: dict[int, int] = {}
        placed = [entrant.given for row in self._own for entrant in row.values()]
        places, is_for_many = Counter(map(id, placed)), not is_by_game and count != 1
        self._copied = [
            agent
            for agent in {id(agent): agent for agent in placed}.values()
            if _needs_copies(agent, is_for_many or places[id(agent)] > 1)
        ]

    def begin(self, games: VectorGame, only: Flags) -> None:
        """Makes the agents of some games that have just started."""
        for index in np.flatnonzero(only).tolist():
            self._guests[index], self._told[index] = {}, 0
            for seat, entrant in self._row(index).items():
                self._guests[index][seat] = guest = InProcess(None, None)
                self._check(games, index, seat, guest.make(self._factory(entrant)))

    def play(self, games: VectorGame, only: Flags, masks: Flags) -> None:
        """Plays on in some games until the learner is to move, and leaves their masks."""
        for _ in range(MOST_MOVES):
            for index in np.flatnonzero(only).tolist():
                self._tell(games, index)
            seats = games.seats()
            only = only & (seats != self._seat) & games.masks(masks).any(axis=1)
            if not only.any():
                return
            actions: list[Action | None] = [None] * len(games)
            for index in np.flatnonzero(only).tolist():
                seat = int(seats[index])
                view = games.game(index, history=False).view(seat)
                answer = self._guests[index][seat].ask(view)
                actions[index] = self._check(games, index, seat, answer)
            games._apply(actions)
        reason = f"the opponents made {MOST_MOVES} moves without asking the learner"
        raise CatanError(reason, "agent_failed")

    def _row(self, index: int) -> dict[int, Entrant]:
        return self._own[index % len(self._own)]

    def _factory(self, entrant: Entrant) -> Callable[[], Any]:
        if any(entrant.given is it for it in self._copied):
            return lambda: copy.deepcopy(entrant.given)
        return entrant.factory()

    def _tell(self, games: VectorGame, index: int) -> None:
        guests = self._guests[index].items()
        if listeners := [it for it in guests if hasattr(it[1].agent, "observe")]:
            events = games.events(index, self._told[index])
            self._told[index] += len(events)
            for seat, guest in listeners:
                seen = [event.seen_by(seat) for event in events]
                self._check(games, index, seat, guest.tell(seen))

    def _check(self, games: VectorGame, index: int, seat: int, answer: Any) -> Any:
        """A guest tells of a failure by answering with the reason."""
        if not isinstance(answer, str):
            return answer
        name, step = self._row(index)[seat].name, games.game(index, history=False).step
        message = sentence(name, seat, step, answer, index if len(games) > 1 else None)
        raise failure(message, self._guests[index][seat])


def _read(given: Any, seats: list[int]) -> dict[int, Entrant]:
    wanted = f"expected an agent, or {len(seats)} of them"
    try:
        found = entrants(given, len(seats))
    except CatanError as error:
        raise _fault(wanted) from error
    if len(found) != len(seats):
        raise _fault(wanted)
    if any(entrant.is_program for entrant in found):
        raise _fault("a program cannot play here, only in Match and simulate")
    for entrant in found:
        if not entrant.built_in:
            entrant.factory()  # A name that stands for nothing is refused at once.
    return dict(zip(seats, found, strict=True))


def _needs_copies(agent: Any, is_shared: bool) -> bool:
    """What one memory is told of several seats or games would not add up."""
    has_memory = hasattr(agent, "observe") and not is_factory(agent)
    return isinstance(agent, Agent) or (has_memory and is_shared)


def _fault(reason: str) -> CatanError:
    return CatanError(f"invalid value: opponents: {reason}", path="opponents")
