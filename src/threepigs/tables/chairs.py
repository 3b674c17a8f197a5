"""Who sits at a hosted table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from threepigs import bots
from threepigs.engine import BadOption
from threepigs.engine.words import quoted, suggestion
from threepigs.records import Seat, tidy_name
from threepigs.tables.errors import Conflict, Invalid


@dataclass(frozen=True, slots=True)
class Chair:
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

    @property
    def is_person(self) -> bool:
        return not self.bot and not self.open


class Wish(NamedTuple):
    """A seat as someone asked for it."""

    name: str | None = None
    bot: str | None = None
    pig: int | None = None
    open: bool = False


def seated(game: str, wishes: Sequence[Wish], visitors: Sequence[str]) -> tuple[Chair, ...]:
    """A new table's chairs. Whoever chose no pig gets the lowest that is free.

    `visitors` are the bots on offer beside the built-in ones.
    """
    chosen = [wish.pig for wish in wishes if wish.pig is not None]
    for pig in chosen:
        if chosen.count(pig) > 1:
            raise Invalid("same_pig", pig=pig)
    free = (pig for pig in count() if pig not in chosen)
    return tuple(
        _chair(game, wish, next(free) if wish.pig is None else wish.pig, visitors)
        for wish in wishes
    )


def reseated(
    game: str, chairs: Sequence[Chair], seat: int, wish: Wish, visitors: Sequence[str]
) -> Chair:
    """What one seat becomes. Its pig stays; so do its name and device, unless it is opened."""
    before = chairs[seat]
    pig = before.pig if wish.pig is None else wish.pig
    if any(chair.pig == pig for other, chair in enumerate(chairs) if other != seat):
        raise Conflict("pig_taken", pig=pig)
    chair = _chair(game, wish, pig, visitors)
    if chair.open:
        return chair
    lent = chair.bot is not None and (before.is_person or before.lent)
    return replace(chair, name=chair.name or before.name, holder=before.holder, lent=lent)


def open_seat(chairs: Sequence[Chair], pig: int | None) -> int:
    """Where a newcomer sits: at the open seat that has the wanted pig, or else the first."""
    seats = [seat for seat, chair in enumerate(chairs) if chair.open]
    if not seats:
        raise Conflict("table_full")
    return next((seat for seat in seats if chairs[seat].pig == pig), seats[0])


def from_record(seats: Sequence[Seat]) -> tuple[Chair, ...]:
    return tuple(Chair(seat.name, seat.bot, pig) for pig, seat in enumerate(seats))


def playable(game: str, chair: Chair, visitors: Sequence[str]) -> Chair:
    """A record may name a bot that we do not have. A person takes its place, not another bot."""
    if chair.bot and chair.bot not in (*bots.levels(game), *visitors):
        return replace(chair, name=chair.name or chair.bot, bot=None)
    return chair


def _chair(game: str, wish: Wish, pig: int, visitors: Sequence[str]) -> Chair:
    if wish.open and (wish.name is not None or wish.bot is not None):
        raise Invalid("open_and_taken")
    if wish.bot is not None and wish.bot not in visitors:
        if wish.bot == bots.COMPILED_LEVEL and bots.lacks_engine(game):
            raise Conflict("no_coach")
        if visitors and wish.bot not in bots.LEVELS:
            hint = suggestion(wish.bot, [*bots.levels(game), *visitors])
            raise BadOption(f"There is no bot called {quoted(wish.bot)} here; {hint}")
        bots.check_level(game, wish.bot)
    return Chair(None if wish.name is None else tidy_name(wish.name), wish.bot, pig, wish.open)
