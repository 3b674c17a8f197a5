"""Who is at each table just now, and their gestures. None of it is stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from threepigs.engine import Json


class Presence(NamedTuple):
    seats: tuple[int, ...] = ()
    """Those that have a device connected."""
    watchers: int = 0
    """How many connected devices hold no seat."""
    held: tuple[int, ...] = ()
    """The seats whose own device is connected. The others are only minded by the owner."""


def _together(parts: list[Presence]) -> Presence:
    seats = sorted({seat for part in parts for seat in part.seats})
    held = sorted({seat for part in parts for seat in part.held})
    return Presence(tuple(seats), sum(part.watchers for part in parts), tuple(held))


class Reaction(NamedTuple):
    seat: int
    reaction: str


class Cue(NamedTuple):
    """A player's tap has set off this much of an entry, so that other screens can keep time."""

    seq: int
    step: int


class Knocked(NamedTuple):
    """One of the table's stored knocks has changed."""


Gesture: TypeAlias = Reaction | Cue | Knocked
_GESTURES: dict[str, type[Gesture]] = {"reaction": Reaction, "cue": Cue, "knocked": Knocked}


def name_of(gesture: Gesture) -> str:
    return type(gesture).__name__.lower()


@dataclass(eq=False, slots=True)
class Visit:
    """One device at one table."""

    table_id: str
    seats: tuple[int, ...]
    hear: Callable[[Presence | Gesture], None]
    held: tuple[int, ...] = ()


class Visits:
    """Each process publishes its own visitors, and keeps a copy of what the others published."""

    def __init__(self, publish: Callable[[Json], None]) -> None:
        self._publish = publish
        self._visits: dict[str, list[Visit]] = {}
        self._elsewhere: dict[str, dict[str, Presence]] = {}
        """By process, and then by table."""
        self._told: dict[str, Presence] = {}

    @contextmanager
    def visiting(self, visit: Visit) -> Iterator[None]:
        self._visits.setdefault(visit.table_id, []).append(visit)
        if not self._changed_here(visit.table_id):
            visit.hear(self._told[visit.table_id])
        try:
            yield
        finally:
            self._visits[visit.table_id].remove(visit)
            if not self._visits[visit.table_id]:
                del self._visits[visit.table_id], self._told[visit.table_id]
            self._changed_here(visit.table_id)

    def reseat(self, visit: Visit, seats: tuple[int, ...], held: tuple[int, ...]) -> None:
        if (seats, held) != (visit.seats, visit.held):
            visit.seats, visit.held = seats, held
            self._changed_here(visit.table_id)

    def react(self, table_id: str, gesture: Gesture) -> None:
        self._tell(table_id, gesture)
        self._publish({"table": table_id, name_of(gesture): gesture})

    def at(self, table_id: str) -> Presence:
        parts = [theirs.get(table_id, Presence()) for theirs in self._elsewhere.values()]
        return _together([*parts, self._here(table_id)])

    def introduce(self) -> None:
        """Publish everything again, for a process that has missed it."""
        for table_id in self._visits:
            self._publish({"table": table_id, "presence": self._here(table_id)})

    def heard(self, process: str, message: Json) -> None:
        """Take in what another process published."""
        table_id = message["table"]
        for name, kind in _GESTURES.items():
            if name in message:
                self._tell(table_id, kind(*message[name]))
                return
        seats, watchers, held = message["presence"]
        theirs = self._elsewhere.setdefault(process, {})
        theirs[table_id] = Presence(tuple(seats), watchers, tuple(held))
        if not seats and not watchers:
            del theirs[table_id]
        self._recount(table_id)

    def lost(self, process: str) -> None:
        """That process has left or fallen silent, so what it said no longer holds."""
        for table_id in self._elsewhere.pop(process, ()):
            self._recount(table_id)

    def _here(self, table_id: str) -> Presence:
        visits = self._visits.get(table_id, ())
        return _together([Presence(it.seats, not it.seats, it.held) for it in visits])

    def _changed_here(self, table_id: str) -> bool:
        self._publish({"table": table_id, "presence": self._here(table_id)})
        return self._recount(table_id)

    def _recount(self, table_id: str) -> bool:
        """Tell the table's visitors if the total has changed, and say whether it had."""
        if table_id not in self._visits:
            return False
        total = self.at(table_id)
        if total == self._told.get(table_id):
            return False
        self._told[table_id] = total
        self._tell(table_id, total)
        return True

    def _tell(self, table_id: str, news: Presence | Gesture) -> None:
        for visit in self._visits.get(table_id, ()):
            visit.hear(news)
