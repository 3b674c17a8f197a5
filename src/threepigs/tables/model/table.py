"""A table as it stands after some of its log."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from threepigs.engine import CHANCE, Event, IllegalMove, State, changed, with_item
from threepigs.tables.errors import Damaged
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import Seat

SETTINGS: Mapping[str, Any] = {"guided": False, "classroom": 0}
"""How the pages present a table, unless it is told otherwise. It may also have `hints`,
and one from database 3 or before `count_yourself`: counting level 1 for seats with none."""
MOST_MOVES = 10_000
"""A game that gets this far, counting chance, stops and is counted."""
_CHECKPOINT_EVERY = 16


@dataclass(frozen=True)
class Table:
    """An immutable value. It holds no log, so a move in a long game costs no more."""

    id: str
    host: str
    """The digest of the host's token."""
    settings: Mapping[str, Any]
    seats: tuple[Seat, ...]
    state: State
    seq: int = 0
    moves: int = 0
    stopped: bool = False
    rematch: str | None = None
    undo: tuple[State, ...] = ()
    """The position before each of the latest moves, while they are all one player's."""
    started: bool = False
    """Whether any player has moved."""
    checkpoint: Table | None = field(default=None, compare=False, repr=False)
    """The table a few entries ago, which has its own: looking back need not start from nothing."""

    def __hash__(self) -> int:
        return hash((self.id, self.seq))

    @property
    def over(self) -> bool:
        return self.stopped or self.state.is_over

    @property
    def to_move(self) -> int | None:
        return None if self.stopped else self.state.to_move

    @property
    def hosts(self) -> tuple[str, ...]:
        return (self.host, *(seat.co_host for seat in self.seats if seat.co_host))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.leaders() if self.stopped else self.state.winners()

    @property
    def waiting(self) -> bool:
        return any(seat.open for seat in self.seats)

    @property
    def is_joinable(self) -> bool:
        return self.waiting and not self.over

    @property
    def has_people(self) -> bool:
        return any(seat.is_person for seat in self.seats)

    @property
    def due_bot(self) -> str | None:
        """The level of the bot that should move now."""
        seat = self.to_move
        return None if seat is None or seat == CHANCE or self.waiting else self.seats[seat].bot

    @property
    def take_back(self) -> int | None:
        """The seat that may take back the last move."""
        seat = self.undo[-1].to_move if self.undo and not self.over else None
        return seat if seat is not None and self.seats[seat].is_person else None

    def has_hints(self, seat: int) -> bool:
        chosen = self.settings.get("hints")
        return chosen is None or seat in chosen

    def invited_pigs(self) -> list[int] | None:
        """The pigs of the open seats, if it matters which of them a newcomer takes."""
        free = [number for number, seat in enumerate(self.seats) if seat.open]
        head_starts = self.state.game.head_starts()
        kinds = {(head_starts[it], self.has_hints(it), self.seats[it].counting) for it in free}
        does_matter = len(free if self.started else kinds) > 1
        return [self.seats[it].pig for it in free] if does_matter else None

    def step(self, entry: Entry) -> tuple[Table, list[Event]]:
        """The table after one more entry, and what happened on the way."""
        checkpoint = self.checkpoint if self.seq % _CHECKPOINT_EVERY else self
        advanced = partial(changed, self, seq=self.seq + 1, checkpoint=checkpoint)
        match entry:
            case Entry(kind="move", move=str(move)):
                state, events = self.state.step(move)
                undo = self._undo_after_a_move()
                started = self.started or bool(undo)
                return advanced(
                    state=state, moves=self.moves + 1, undo=undo, started=started
                ), events
            case Entry(kind="take_back") if self.undo:
                state, undo = self.undo[-1], self.undo[:-1]
                return advanced(state=state, moves=self.moves - 1, undo=undo), []
            case Entry(kind="seat", seat=int(number), new_seat=Seat() as seat):
                return advanced(seats=with_item(self.seats, number, seat)), []
            case Entry(kind="finish"):
                return advanced(stopped=True), []
            case Entry(kind="rematch", rematch=str(rematch)):
                return advanced(rematch=rematch), []
        raise Damaged("damaged")

    def after(self, stored: Iterable[Entry]) -> Table:
        """The table after entries that were checked when they were written."""
        table = self
        try:
            for entry in stored:
                table, _ = table.step(entry)
        except IllegalMove as error:
            raise Damaged("damaged") from error
        return table

    def _undo_after_a_move(self) -> tuple[State, ...]:
        mover = self.state.to_move
        if mover == CHANCE:
            return ()
        same_player = self.undo and self.undo[-1].to_move == mover
        return (*self.undo, self.state) if same_player else (self.state,)
