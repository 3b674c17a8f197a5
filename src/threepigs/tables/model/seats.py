"""Who sits at a hosted table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from threepigs import bots
from threepigs.engine import BadOption, Json
from threepigs.engine.words import quoted, suggestion
from threepigs.records import Record, tidy_name
from threepigs.tables.errors import Conflict, Invalid, Missing


@dataclass(frozen=True, slots=True)
class Seat:
    """One seat. A person needs no name: the pig's picture will do."""

    name: str | None
    bot: str | None
    pig: int
    open: bool = False
    holder: str | None = None
    """The digest of the token that plays here, or `None` for the host's.

    It stays while a bot stands in, so that the seat can go back to the same device.
    """
    lent: bool = False
    """Whether the bot here is standing in for a person."""
    receipt: str | None = None
    """The digest of the key or code that the holder sat down with, by which a repeat is known."""
    own: str | None = None
    """The id of the child's own pig that sits here."""
    hat: int | None = None
    counting: int | None = None
    """How the child here counts their hops."""
    co_host: str | None = None
    """The digest of the token with which a host came back to this seat, having lost the first.

    It goes on hosting, whoever sits here later.
    """

    @property
    def personal(self) -> Json:
        return _personal(self)

    @property
    def is_person(self) -> bool:
        return not self.bot and not self.open

    @property
    def own_bot(self) -> str | None:
        """The bot whose seat this is. One that stands in has only borrowed it."""
        return None if self.lent else self.bot

    def given_back(self) -> "Seat":
        return replace(self, bot=self.own_bot, lent=False)


class SeatRequest(NamedTuple):
    """A seat as someone asked for it."""

    name: str | None = None
    bot: str | None = None
    pig: int | None = None
    open: bool = False
    own: str | None = None
    hat: int | None = None
    counting: int | None = None


PERSONAL = ("own", "hat", "counting")
"""What goes with a child from table to table."""


def _personal(seat: Seat | SeatRequest) -> Json:
    return {name: it for name in PERSONAL if (it := getattr(seat, name)) is not None}


def seated(game: str, wanted: Sequence[SeatRequest], installed: Sequence[str]) -> tuple[Seat, ...]:
    """A new table's seats. Whoever chose no pig gets the lowest that is free.

    `installed` are the bots on offer beside the built-in ones.
    """
    chosen = [it.pig for it in wanted if it.pig is not None]
    for pig in chosen:
        if chosen.count(pig) > 1:
            raise Invalid("same_pig", pig=pig)
    own = [it.own for it in wanted if it.own]
    if len(set(own)) < len(own):
        raise Conflict("already_seated")
    free = (pig for pig in count() if pig not in chosen)
    return tuple(
        _seat(game, it, next(free) if it.pig is None else it.pig, installed) for it in wanted
    )


def reseated(
    game: str, seats: Sequence[Seat], number: int, wanted: SeatRequest, installed: Sequence[str]
) -> Seat:
    """What one seat becomes. Its pig stays; so do its name and device, unless it is opened."""
    before, others = numbered(seats, number), (*seats[:number], *seats[number + 1 :])
    pig = before.pig if wanted.pig is None else wanted.pig
    if any(seat.pig == pig for seat in others):
        raise Conflict("pig_taken", pig=pig)
    if wanted.own and any(seat.own == wanted.own for seat in others):
        raise Conflict("already_seated")
    seat = _seat(game, wanted, pig, installed)
    if seat.open:
        return replace(seat, co_host=before.co_host)
    lent = seat.bot is not None and (before.is_person or before.lent)
    after = replace(before, name=seat.name or before.name, bot=seat.bot, pig=pig, lent=lent)
    return replace(after, open=False, **seat.personal)


def open_seat(seats: Sequence[Seat], pig: int | None) -> int:
    """Where a newcomer sits: at the open seat that has the wanted pig, or else the first."""
    numbers = [number for number, seat in enumerate(seats) if seat.open]
    if not numbers:
        raise Conflict("table_full")
    return next((number for number in numbers if seats[number].pig == pig), numbers[0])


def numbered(seats: Sequence[Seat], number: int) -> Seat:
    if not 0 <= number < len(seats):
        raise Missing("no_seat", players=len(seats))
    return seats[number]


def persons_seat(seats: Sequence[Seat], number: int) -> Seat:
    seat = numbered(seats, number)
    if not seat.is_person and not seat.lent:
        raise Conflict("not_a_person")
    return seat


def handed_over(seats: Sequence[Seat], number: int, holder: str | None) -> Seat:
    """The old token, or a bot standing in, plays it no more."""
    return replace(persons_seat(seats, number).given_back(), holder=holder)


def of_record(record: Record) -> tuple[Seat, ...]:
    pigs = record.pigs or range(len(record.seats))
    return tuple(Seat(it.name, it.bot, pig) for it, pig in zip(record.seats, pigs, strict=True))


def playable(game: str, seat: Seat, installed: Sequence[str]) -> Seat:
    """A record may name a bot that we do not have. A person takes its place, not another bot."""
    if seat.bot and seat.bot not in (*bots.levels(game), *installed):
        return replace(seat, name=seat.name or seat.bot, bot=None)
    return seat


def _seat(game: str, wanted: SeatRequest, pig: int, installed: Sequence[str]) -> Seat:
    name, bot = wanted.name, wanted.bot
    if wanted.open and (name is not None or bot is not None):
        raise Invalid("open_and_taken")
    if bot is not None and bot not in installed:
        if bot in bots.COMPILED_LEVELS and bots.lacks_engine(game):
            raise Conflict("no_coach")
        if installed and bot not in bots.LEVELS:
            hint = suggestion(bot, [*bots.in_short(bots.levels(game)), *installed])
            raise BadOption(f"There is no bot called {quoted(bot)} here; {hint}")
        bots.check_level(game, bot)
    name = None if name is None else tidy_name(name)
    return Seat(name, bot, pig, wanted.open, **_personal(wanted))
