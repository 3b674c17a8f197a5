"""Who plays in the terminal, and what to call them."""

import sys
from collections.abc import Sequence

from threepigs import bots
from threepigs.cli.errors import Mistake
from threepigs.engine.words import quoted
from threepigs.records import Seat, tidy_name


def read_seats(text: str, opponents: Sequence[str] = ()) -> tuple[Seat, ...]:
    """The seats in `Ana,Ben,bot:normal`, and then the opponents. Bots are left as typed."""
    return (*map(_seat, text.split(",")), *(Seat(bot=it) for it in opponents))


def assign_opponents(seats: Sequence[Seat], opponents: Sequence[str]) -> dict[int, str]:
    """Which bot of a saved game each opponent plays for. The built-in ones may be left out."""
    every = [number for number, seat in enumerate(seats) if seat.bot]
    needed = [number for number in every if seats[number].bot not in bots.LEVELS]
    for numbers in (every, needed):
        if len(numbers) == len(opponents):
            return dict(zip(numbers, opponents, strict=True))
    if not opponents:
        raise Mistake(
            f"Seat {needed[0] + 1} was played by {quoted(str(seats[needed[0]].bot))}, which is not"
            " built in, and a record never loads code; say who plays with --bots or --seats."
        )
    had = f"{len(every) or 'no'} bot{'' if len(every) == 1 else 's'}"
    raise Mistake(f"The saved game has {had}, not {len(opponents)}; change who plays with --seats.")


def default_seats(players: int) -> tuple[Seat, ...]:
    """One person, and easy bots in the other seats."""
    return (Seat(), *[Seat(bot=bots.DEFAULT_LEVEL)] * (players - 1))


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A name for each seat. Seats that would share one are told apart by number."""
    names = [_name(seat, number) for number, seat in enumerate(seats, start=1)]
    return [
        name if names.count(name) == 1 else f"{name} {number}"
        for number, name in enumerate(names, start=1)
    ]


def _seat(text: str) -> Seat:
    kind, colon, level = text.partition(":")
    if colon and kind.strip().lower() == "bot":
        return Seat(bot=level)
    if colon and kind.strip().lower().endswith(".py"):
        print(f'{quoted(text.strip())} is a person; put "bot:" before a bot.', file=sys.stderr)
    return Seat(name=tidy_name(text))


def _name(seat: Seat, number: int) -> str:
    return seat.name or (f"{seat.bot.capitalize()} bot" if seat.bot else f"Player {number}")
