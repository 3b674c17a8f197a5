from dataclasses import replace

import pytest

import threepigs
from tests.games.playouts import random_game
from threepigs.adapters.episode import Episode


def test_the_losers_pay_a_sole_winner_in_equal_parts():
    end = random_game(threepigs.load("race", players=3))[0][-1]
    assert Episode(end, 1).rewards() == [1 if (it,) == end.winners() else -0.5 for it in range(3)]


def test_a_shared_win_is_split():
    start = threepigs.load("chase", players=3).start()
    pigs = (*(pig._replace(walls=("straw",)) for pig in start.pigs[:2]), start.pigs[2])
    assert Episode(replace(start, phase="over", pigs=pigs), 1).rewards() == [0.25, 0.25, -0.5]
    assert Episode(replace(start, phase="over"), 1).rewards() == [0, 0, 0]


@pytest.mark.parametrize(("short", "is_cut_off"), [(0, False), (1, True)])
def test_a_game_won_on_the_last_move_allowed_is_not_cut_off(short, is_cut_off):
    game = threepigs.load("race")
    moves = random_game(game)[1]
    episode = Episode.of(game, len(moves) - short)
    for move in moves[: len(moves) - short]:
        episode = episode.play(move)
    assert (episode.to_move, episode.is_cut_off) == (None, is_cut_off)
    assert any(episode.rewards()) != is_cut_off


@pytest.mark.parametrize("max_moves", [0, -1, 2**31, 1.5, None])
def test_the_length_is_a_number_that_every_library_can_hold(max_moves):
    with pytest.raises(threepigs.BadOption, match="max_moves must be a whole number from 1 to"):
        Episode.of(threepigs.load("race"), max_moves)
