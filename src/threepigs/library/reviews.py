"""Asking the coach about a whole game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from threepigs import coach
from threepigs.engine import Game, Json, Move
from threepigs.library.words import say
from threepigs.records import Record


class Choice(NamedTuple):
    """A move that a player chose, beside the best one. The chances are that player's."""

    number: int
    """Its place in the record's moves, from 0."""
    seat: int
    played: Move
    played_chance: float
    better: Move
    better_chance: float
    reason: str | None
    """What speaks for the better move. Only a review's `mistakes` have one."""


class Stroke(NamedTuple):
    """A throw or a spin, and the seat's chance on either side of it."""

    number: int
    seat: int
    move: Move
    before: float
    after: float


class Account(NamedTuple):
    """One seat's game: the first four add up to `end`."""

    start: float
    luck: float
    own_play: float
    others_play: float
    end: float


@dataclass(frozen=True)
class Review:
    chances: tuple[tuple[float, ...], ...]
    """Each seat's, at the start and after each move."""
    choices: tuple[Choice, ...]
    mistakes: tuple[Choice, ...]
    luck: tuple[Stroke, ...]
    seats: tuple[Account, ...]
    details: Json = field(repr=False, compare=False)
    """The same as JSON-ready data. Provisional."""


def review(
    record: Record, *, limited: bool = False, progress: Callable[[float], object] = float
) -> Review:
    """How a game went, finished or not. Raises `IllegalMove`.

    A `limited` one stops at 2,000 moves or 45 seconds. `progress` is told what share is done.
    """
    game, people = record.game, [seat for seat, it in enumerate(record.seats) if not it.bot]
    found = coach.review(record.opening, record.moves, people, record.stand_ins, progress, limited)
    return Review(
        tuple(map(tuple, found["chances"])),
        tuple(_choice(game, it) for it in found["choices"]),
        tuple(_choice(game, it) for it in found["mistakes"]),
        tuple(
            Stroke(it["index"], it["seat"], game.parse(it["move"]), it["before"], it["after"])
            for it in found["luck"]
        ),
        tuple(Account(*(it[name] for name in Account._fields)) for it in found["seats"]),
        found,
    )


def _choice(game: Game, it: Json) -> Choice:
    played = game.parse(it["played"]), it["played_chance"]
    better = game.parse(it["better"]), it["better_chance"]
    reason = say(game.name, it["reason"]) if "reason" in it else None
    return Choice(it["index"], it["seat"], *played, *better, reason)
