from functools import cache
from math import sqrt

import pytest

import threepigs
from tests.games.playouts import play_out
from threepigs import CHANCE
from threepigs.games.team.board import WOLVES


@cache
def chance(state):
    """By the rules alone."""
    if state.is_over:
        return float(bool(state.winners()))
    if state.to_move == CHANCE:
        return sum(odds * chance(state.play(move)) for move, odds in state.chances())
    return max(chance(state.play(move)) for move in state.actions())


def alone(wolf):
    return threepigs.load("team", players=1, wolf=wolf)


def test_the_solution_is_that_of_a_plain_recursion_in_every_phase():
    for wolf in WOLVES:
        for seed in range(10):
            for state in play_out(alone(wolf), seed)[0]:
                assert threepigs.win_chances(state) == pytest.approx([chance(state)], abs=1e-9)


def test_the_number_of_players_changes_nothing():
    (exact,) = threepigs.win_chances(alone("hungry").start())
    assert threepigs.win_chances(threepigs.position("team players=5 wolf=hungry")) == (exact,) * 5


@pytest.mark.parametrize("wolf", WOLVES)
def test_experts_win_as_often_as_the_solution_says_and_far_more_than_random_play(wolf):
    (exact,), games = threepigs.win_chances(alone(wolf).start()), 1000
    played = threepigs.simulate(threepigs.load("team", wolf=wolf), ["expert"] * 2, games, seed=1)
    assert played.by_bot[0].share == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / games))
    assert exact - threepigs.simulate(alone(wolf), ["random"], 400, seed=1).by_bot[0].high >= 0.25


def test_a_child_who_only_takes_needed_pieces_beats_the_first_wolf_eight_times_in_ten():
    assert threepigs.simulate(alone("sleepy"), ["easy"], 1000, seed=1).by_bot[0].low >= 0.8
