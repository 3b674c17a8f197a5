"""A game in progress in the terminal: its moves so far, and the bots and chance that add to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from threepigs import bots
from threepigs.bots import own
from threepigs.engine import CHANCE, Event, Move
from threepigs.records import Record


class Match:
    def __init__(self, record: Record, seed: int | None, typed: Mapping[int, str]) -> None:
        """`typed` has the bots that the command line names, by seat. Only those may run code."""
        makers = {number: own.find(text, record.game.name) for number, text in typed.items()}
        self.game = record.game
        self.seats = tuple(
            makers[number].seat if number in makers else seat
            for number, seat in enumerate(record.seats)
        )
        self.own_bots = {n: it.name for n, it in makers.items() if it.name not in bots.LEVELS}
        self.state = record.replay()
        self._opening = replace(record, seats=self.seats)
        self._moves = list(record.moves)
        self._rng = Random(seed)
        self._bots = {}
        for number, seat in enumerate(record.seats):
            if number in makers:
                self._bots[number] = makers[number](self._rng.getrandbits(64))
            elif seat.bot is not None:
                bots.check_level(self.game.name, seat.bot)
                self._bots[number] = bots.bot(seat.bot, seed=self._rng.getrandbits(64))

    @property
    def record(self) -> Record:
        return replace(self._opening, moves=tuple(self._moves))

    def automatic_move(self) -> Move | None:
        """What chance or a bot plays next; `None` when it is up to a person, and at the end."""
        seat = self.state.to_move
        if seat == CHANCE:
            return self.state.draw(self._rng)
        if seat in self.own_bots:
            return own.ask(self._bots[seat], self.state, lambda: self.record)
        return self._bots[seat].choose(self.state) if seat in self._bots else None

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
