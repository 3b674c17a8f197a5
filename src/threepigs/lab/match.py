"""A series of games between the same bots, and the playing of any one of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations
from random import Random
from typing import Protocol, runtime_checkable

from threepigs.bots import LEVELS, Bot, own
from threepigs.engine import CHANCE, BadOption, Game, Move, State
from threepigs.engine.words import listed, quoted
from threepigs.lab.played import Games, Outcome
from threepigs.lab.tally import Tally
from threepigs.records import Record, Seat

MOST_MOVES = 1_000_000


@runtime_checkable
class HasRoles(Protocol):
    """A state of a game in which the players are different pigs. Wins are counted by pig too."""

    def roles(self) -> Sequence[str | None]:
        """Each seat's pig, or `None` while it has yet to pick."""
        ...


def opening_for(game: Game, pigs: Sequence[str]) -> tuple[str, ...]:
    """The moves that give each seat its pig. Raises `BadOption`."""
    state, moves = game.start(), []
    if not _roles(state):
        raise BadOption(f"The {game.name} game has no pigs to pick.")
    if len(pigs) != game.players:
        raise BadOption(f"Name a pig for each of the {game.players} seats, not {len(pigs)}.")
    while None in _roles(state) and (seat := state.to_move) is not None:
        picks = {str(_roles(state.play(it))[seat]): it for it in state.actions()}
        if pigs[seat] not in picks:
            choices = listed(picks, "or")
            raise BadOption(f"Seat {seat + 1} cannot be {quoted(pigs[seat])}; it can be {choices}.")
        moves.append(str(picks[pigs[seat]]))
        state = state.play(moves[-1])
    return tuple(moves)


@dataclass(frozen=True)
class Match:
    """A game's number and the seed decide everything in it, so any process can play any game."""

    game: Game
    bots: tuple[Callable[[int], Bot], ...]
    """For each player, a picklable function from a seed to a bot."""
    seed: int
    openings: tuple[tuple[str, ...], ...] = ((),)
    """Moves to force at the start. Each opening is played in every seating before the next."""
    fixed_seats: bool = False

    @property
    def levels(self) -> tuple[str, ...]:
        """The names of those bots that have one."""
        return tuple(it.name for it in self.bots if isinstance(it, own.Maker))

    @property
    def pigs(self) -> list[str]:
        """Those that its first opening picks, by seat."""
        moves = tuple(map(self.game.parse, self.openings[0]))
        return [it for it in _roles(Record(self.game, (), moves).replay()) if it]

    def play(self, number: int) -> Outcome:
        orders = seatings(self.game.players, self.fixed_seats)
        lap, place = divmod(number, len(orders))
        seating, opening = orders[place], self.openings[lap % len(self.openings)]
        rng = Random(f"{self.seed} {number}")
        makers = [self.bots[bot] for bot in seating]
        seeds = [rng.getrandbits(64) for _ in makers]
        moves = [self.game.parse(text) for text in opening]

        def so_far() -> Record:
            seats = tuple(it.seat if isinstance(it, own.Maker) else Seat() for it in makers)
            return Record(self.game, seats, tuple(moves))

        def note(seat: int) -> str:
            seed = seeds[seat] % own.SEEDS
            return f"Game {number + 1} of seed {self.seed}; the bot's seed was {seed}."

        players = []
        for chair, maker in enumerate(makers):
            try:
                players.append(_player(maker, seeds[chair], so_far))
            except BadOption as error:
                raise BadOption(f"{error} {note(chair)}") from error
        state, turns, last, first = Record(self.game, (), tuple(moves)).replay(), 0, None, 0
        while (seat := state.to_move) is not None:
            if len(moves) == MOST_MOVES:
                raise BadOption(
                    f"Game {number + 1} was not over after {MOST_MOVES:,} moves;"
                    " with these rules and bots it may never end."
                )
            if seat != CHANCE and state.begins_turn(last) and (turns or None not in _roles(state)):
                turns, last, first = turns + 1, seat, first if turns else seat
            try:
                move = state.draw(rng) if seat == CHANCE else players[seat](state)
            except own.BotFailed as failure:
                raise own.BotFailed(str(failure), f"# {note(seat)}\n{failure.record}") from failure
            state = state.play(move)
            moves.append(move)
        pigs = [pig for pig in _roles(state) if pig is not None]
        return Outcome(seating, pigs, state.scores(), state.winners(), len(moves), turns, first)

    def games(self, numbers: range) -> Games:
        return Games.of([self.play(number) for number in numbers], self.game.COOPERATIVE)

    def tally(self, numbers: range) -> Tally:
        return Tally.of(self.games(numbers))


def _player(
    maker: Callable[[int], Bot], seed: int, so_far: Callable[[], Record]
) -> Callable[[State], Move]:
    """Only someone's own bot is worth the time that checking its answers takes."""
    if isinstance(maker, own.Maker) and maker.name not in LEVELS:
        return partial(own.ask, maker(seed), so_far=so_far)
    return maker(seed).choose


def _roles(state: State) -> Sequence[str | None]:
    return state.roles() if isinstance(state, HasRoles) else ()


@cache
def seatings(players: int, fixed: bool = False) -> list[tuple[int, ...]]:
    """Every order of the bots, arranged so that they move along one seat each game."""
    if fixed:
        return [tuple(range(players))]
    circles = [(0, *others) for others in permutations(range(1, players))]
    return [circle[shift:] + circle[:shift] for circle in circles for shift in range(players)]
