"""All that fixes a series of games, in a form that can be sent to another machine."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from . import _guests
from ._entrants import Entrant
from ._guests import Guest
from ._native import Game, play_games
from ._results import Chunk, Pool


@dataclass(frozen=True)
class Plan:
    config: Mapping[str, object]
    players: int
    entrants: Sequence[Entrant]
    seed: int
    turn_limit: int
    threads: int | None
    with_records: bool
    start: Game | None
    rotate: bool
    on_failure: str
    on_stall: str
    time_limit: float | None
    shares: int | None = None
    """Without `rotate`, the agents move on by a seat after each share of so many games."""

    @property
    def names(self) -> list[str]:
        return [it.name for it in self.entrants]

    @property
    def built_in(self) -> list[str | None]:
        return [it.built_in for it in self.entrants]

    @property
    def pool(self) -> Pool:
        return Pool(self.names, self.players, self.rotate)

    def invite(
        self, check: Callable[[], object]
    ) -> AbstractContextManager[list[Guest | None]]:
        return _guests.invited(self.entrants, self.time_limit, check)

    def play(
        self,
        guests: Sequence[Guest | None],
        first: int,
        count: int,
        check: Callable[[], object],
    ) -> Chunk:
        played = play_games(self, guests, first, count, check)
        failed, fault = played.pop("failed"), played.pop("raised")
        if failed and not fault:
            number, agent, (seat, step, reason) = failed
            message = _guests.sentence(self.names[agent], seat, step, reason, number)
            fault = _guests.failure(message, guests[agent])
        played["failures"] = dict(played["failures"])
        return Chunk(**played, fault=fault)

    def check(self) -> None:
        """Raises for a bad argument."""
        self.play([], 0, 0, lambda: None)

    def play_task(self, first: int, count: int, check: Callable[[], object]) -> Chunk:
        with self.invite(check) as guests:
            return self.play(guests, first, count, check)
