"""A game in progress in the terminal: its moves so far, and the bots and chance that add to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from threepigs import bots
from threepigs.bots import own
from threepigs.engine import CHANCE, Event, Move, State
from threepigs.records import Record


class _Mark(NamedTuple):
    moves: int
    state: State
    luck: tuple[Any, ...]


class Match:
    def __init__(
        self, record: Record, seed: int | None, typed: Mapping[int, str], real_dice: bool = False
    ) -> None:
        """`typed` has the bots that the command line names, by seat. Only those may run code."""
        makers = {number: own.find(text, record.game.name) for number, text in typed.items()}
        self.game = record.game
        self.seats = tuple(
            makers[number].seat if number in makers else seat
            for number, seat in enumerate(record.seats)
        )
        self.own_bots = {n: it.name for n, it in makers.items() if it.name not in bots.LEVELS}
        self.real_dice = real_dice
        self.state = record.opening
        self._opening = replace(record, seats=self.seats)
        self._moves: list[Move] = []
        self._rng = Random(seed)
        self._marks: list[_Mark] = []
        self._bots = {}
        for number, seat in enumerate(record.seats):
            if number in makers:
                self._bots[number] = makers[number](self._rng.getrandbits(64))
            elif seat.bot is not None:
                bots.check_level(self.game.name, seat.bot)
                self._bots[number] = bots.bot(seat.bot, seed=self._rng.getrandbits(64))
        for move in record.moves:
            if self.is_for_people:
                self.mark()
            self.play(move)

    @property
    def is_for_people(self) -> bool:
        """Whether the next move has to be typed."""
        seat = self.state.to_move
        return self.real_dice if seat == CHANCE else seat is not None and not self.seats[seat].bot

    @property
    def record(self) -> Record:
        return replace(self._opening, moves=tuple(self._moves))

    def automatic_move(self) -> Move | None:
        """What chance or a bot plays next; `None` when it is up to a person, and at the end."""
        seat = self.state.to_move
        if seat == CHANCE:
            return None if self.real_dice else self.thrown()
        actions = self.state.actions()
        # With real dice, nobody need say that they are about to roll.
        if self.real_dice and len(actions) == 1 and self.state.play(*actions).to_move == CHANCE:
            return actions[0]
        if seat in self.own_bots:
            return own.ask(self._bots[seat], self.state, lambda: self.record)
        return self._bots[seat].choose(self.state) if seat in self._bots else None

    def thrown(self) -> Move:
        return self.state.draw(self._rng)

    def mark(self) -> None:
        """Note that the next move is a person's, so that `undo` comes back if it was a choice."""
        if len(self.state.actions()) != 1:
            self._marks.append(_Mark(len(self._moves), self.state, self._rng.getstate()))

    def undo(self) -> bool:
        """Go back to the last mark, if there is one. The same dice will come again."""
        if not self._marks:
            return False
        count, self.state, luck = self._marks.pop()
        del self._moves[count:]
        kept = {index: it for index, it in self._opening.stand_ins.items() if index < count}
        self._opening = replace(self._opening, stand_ins=kept)
        self._rng.setstate(luck)
        return True

    def checked(self, texts: Sequence[str]) -> list[Move]:
        """These moves if all are legal in turn, so that a bad last one plays none of them."""
        state, moves = self.state, [self.game.parse(text) for text in texts]
        for move in moves:
            state = state.play(move)
        return moves

    def play(self, move: Move) -> list[Event]:
        self.state, events = self.state.step(move)
        self._moves.append(move)
        return events
