import threading

import numpy as np

import threepigs
from tests.lab.kernels import StandIn
from tests.lab.test_match import match
from threepigs import lab
from threepigs.bots.compiled import Played

LEVELS = ("easy", "normal", "random")


def test_a_kernels_games_are_counted_as_pythons_are_and_shared_among_threads(monkeypatch):
    kernel, python = StandIn(monkeypatch), match("race", *LEVELS, seed=3)
    tally = lab.tally_of(lab.KernelMatch(python.game, LEVELS, 3), 14, jobs=2)
    assert tally == python.tally(range(14))
    assert kernel.threads - {threading.current_thread()}


def test_each_bit_of_the_winners_is_a_seat_and_the_games_number_gives_the_seating(monkeypatch):
    played = Played(*map(np.array, ([[7, 1], [2, 9], [7, 3]], [0b101, 0b010], [40, 50], [4, 5])))
    monkeypatch.setattr(StandIn(monkeypatch), "play", lambda *_: played)
    games = lab.KernelMatch(threepigs.load("race", players=3), LEVELS, 0).games(range(7, 9))
    assert games.bots.T.tolist() == [[1, 2, 0], [2, 0, 1]]
    assert games.won.T.tolist() == [[1, 0, 1], [0, 1, 0]]
    assert [lab.Tally.of(games).wins["bot", bot] for bot in range(3)] == [1.5, 0.5, 0]
