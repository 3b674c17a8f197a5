"""A stand-in for a compiled engine, which plays the race by its rules."""

import threading
from dataclasses import replace
from functools import partial

import numpy as np

import threepigs
from threepigs.bots import race
from threepigs.bots.compiled import Played
from threepigs.lab import Match


class StandIn:
    """It plays the very games that the Python engine does, so their results can be compared."""

    def __init__(self, monkeypatch, *, available=True, compiler=None):
        self.available, self.compiler = available, compiler
        self.threads = set()
        monkeypatch.setattr(race, "BOTS", replace(race.BOTS, engine=self))

    def is_available(self):
        return self.available

    def speed_up(self, levels, games, tell):
        self.expected = levels, games
        if self.compiler:
            tell("Compiling.")

    def load(self):
        if self.compiler:
            self.compiler()

    def play(self, start, seatings, seed, numbers):
        self.threads.add(threading.current_thread())
        match = Match(start.game, tuple(partial(threepigs.bot, it) for it in seatings[0]), seed)
        games = [match.play(number) for number in numbers]
        for number, it in zip(numbers, games, strict=True):
            assert [seatings[0][bot] for bot in it.bots] == seatings[number % len(seatings)]
        rows = [(it.scores, sum(2**s for s in it.winners), it.moves, it.turns) for it in games]
        scores, *others = map(np.array, zip(*rows, strict=True))
        return Played(scores.T, *others)
