import pytest

import threepigs
from tests.games.playouts import label, with_house_rules
from threepigs import bots
from threepigs.bots.dice import ENGINE

GAME = threepigs.load("dice")


def share(level, rival, games):
    winners = ENGINE.play(
        GAME.start(), [[level, rival], [rival, level]], 1, range(games)
    ).winners.tolist()
    return sum((won >> game % 2 & 1) / won.bit_count() for game, won in enumerate(winners)) / games


@pytest.mark.parametrize(
    ("level", "rival", "games", "least"),
    [
        ("easy", "random", 40_000, 0.51),
        ("normal", "easy", 1000, 0.85),
        ("expert", "normal", 300, 0.65),
    ],
)
def test_each_level_beats_the_one_below(level, rival, games, least):
    assert share(level, rival, games) > least


def test_a_game_depends_on_its_seed_and_number_alone():
    def played(seed, numbers):
        return ENGINE.play(
            GAME.start(), [["easy", "expert"], ["normal", "random"]], seed, numbers
        ).moves

    whole = played(10**30, range(12)).tolist()
    assert played(10**30, range(5, 12, 3)).tolist() == whole[5::3]
    assert played(-(10**30), range(12)).tolist() != whole


@pytest.mark.parametrize("game", [it for it in with_house_rules() if it.name == "dice"], ids=label)
def test_experts_finish_their_games_under_any_rules(game):
    assert max(ENGINE.play(game.start(), [["expert"] * game.players], 1, range(5)).turns) < 400


def test_a_seating_must_fill_the_table():
    with pytest.raises(ValueError, match="needs 2 levels"):
        ENGINE.play(GAME.start(), [bots.LEVELS], 1, range(1))
