import pytest

import threepigs
from tests.games.dice.positions import WOLVES, position
from tests.games.playouts import play_out


def share_against_random(level, games):
    won = 0
    for seed in range(games):
        seat = seed % 2
        bots = [threepigs.bot("random", seed=games + seed)]
        bots.insert(seat, threepigs.bot(level, seed=2 * games + seed))
        winners = play_out(threepigs.load("dice"), seed, bots)[0][-1].winners()
        won += (seat in winners) / len(winners)
    return won / games


def picks(level, state):
    return {str(threepigs.bot(level, seed).choose(state)) for seed in range(30)}


def test_easy_wins_about_half_its_games_against_random():
    assert 0.43 < share_against_random("easy", games=500) < 0.57


def test_normal_wins_at_least_four_games_in_five_against_random():
    assert share_against_random("normal", games=100) >= 0.8


def test_easy_collects_the_commonest_picture_or_grabs_what_it_has():
    state = position(dice="door window door roof door", rolls=1)
    assert picks("easy", state) == {"reroll 2 4", "stop"}


def test_easy_spares_finished_houses_and_does_not_pick_on_the_leader():
    state = position("", "brick door, brick roof | wood door", "straw door", dice=WOLVES)
    assert picks("easy", state) == {"blow 2 house 2", "blow 3 house 1"}


def test_normal_blows_where_it_hurts():
    ben = "brick door, brick roof | straw door, straw window, wood roof | straw door"
    assert picks("normal", position(ben=ben, dice=WOLVES)) == {"blow 2 house 2"}


def test_normal_buys_a_door_for_its_roof_to_stand_on():
    assert picks("normal", position(dice="door door door roof roof")) == {"buy wood door new"}


@pytest.mark.parametrize(("ben", "move"), [("", "straw"), ("brick door, brick roof", "wood")])
def test_normal_ends_the_game_only_when_that_wins_it(ben, move):
    dice, left = "door door door window roof", {"straw door": 1}
    state = position("wood door, wood roof", ben, dice=dice, left=left, empty_stacks=1)
    assert picks("normal", state) == {f"buy {move} door new"}
