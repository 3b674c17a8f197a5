"""A game's options, seats and moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from threepigs.engine import BadOption, Game, Move, State
from threepigs.engine.move import is_number
from threepigs.engine.options import shown
from threepigs.records.seats import Seat

FORMAT = 3
"""The newest format of records."""
PERSON = "person"
"""Who made a move, if no bot did."""


def check_format(given: object, newest: int) -> None:
    number = int(given) if isinstance(given, str) and is_number(given) else given
    if type(number) is not int or number < 1:
        raise BadOption(f"format must be a whole number such as 1, not {shown(number)}.")
    if number > newest:
        raise BadOption(
            f"This file's format is {shown(number)}, and this threepigs reads none above {newest};"
            " install a newer version to open it."
        )


@dataclass(frozen=True)
class Record:
    """A game as it was played. `game`, `moves`, `start` and `replay` are its public part."""

    game: Game
    seats: tuple[Seat, ...] = ()
    moves: tuple[Move, ...] = ()
    pigs: tuple[int, ...] = ()
    """Each seat's picture, or nothing if they are in the seats' order."""
    stand_ins: Mapping[int, str] = field(default_factory=dict)
    """By index, the moves that someone made for a seat's own player: a bot's level, or `PERSON`."""
    stopped: bool = False
    """Whether it was finished early, so that whoever leads has won."""
    start: State | None = None
    """The position before the first move, if that is not the game's own opening."""

    def __post_init__(self) -> None:
        if self.start is not None and self.start.game != self.game:
            raise BadOption("A record's start must be a position of its game, with its options.")
        moves = (it if isinstance(it, Move) else self.game.parse(it) for it in self.moves)
        object.__setattr__(self, "moves", tuple(moves))
        object.__setattr__(self, "seats", self.seats or (Seat(),) * self.game.players)
        if self.start and self.start == self.game.start():
            object.__setattr__(self, "start", None)

    @property
    def opening(self) -> State:
        return self.start or self.game.start()

    def replay(self) -> State:
        """The position after the last move."""
        state = self.opening
        for move in self.moves:
            state = state.play(move)
        return state
