import pytest

import threepigs
from tests.games.playouts import play_out
from threepigs import BadOption, analyse, position, win_chances

LAST_TILE = (
    "dice empty_stacks=1 houses.1=bd-br blown=sdp,sd,sd rolled=door,window,wolf,roof,roof roll=2"
)


@pytest.mark.parametrize("name", ["dice", "race", "chase"])
def test_every_legal_move_is_ranked_and_the_best_has_the_positions_chance(name):
    game = threepigs.load(name, players=3)
    states, _ = play_out(game, 1, [threepigs.bot("normal", 1)] * 3)
    for state in [*states[:: len(states) // 12], states[-1]]:
        ranked, chances = analyse(state), win_chances(state)
        assert sum(chances) == pytest.approx(1, abs=1e-5)
        assert sorted(str(it.move) for it in ranked) == sorted(map(str, state.actions()))
        found = [it.chance for it in ranked]
        assert found == pytest.approx(sorted(found, reverse=True), abs=2e-6)
        assert found[:1] == [chances[state.to_move] for _ in found[:1]]
        assert all(it.reason.endswith((".", "!")) and it.line[0] == it.move for it in ranked)


def test_rollouts_of_the_best_three_different_moves_agree_with_the_estimate():
    state, told = position(LAST_TILE), []
    ranked = analyse(state, rollouts=300, seed=1, progress=told.append)
    played = [it for it in ranked if it.rollouts]
    assert (len(played), played[0], told[-1]) == (3, ranked[0], 1)
    assert len({it.chance for it in played}) == 3
    for advice in played:
        share, low, high, games = advice.rollouts
        assert low - 0.02 < advice.chance < high + 0.02
        assert (low <= share <= high, games) == (True, 300)
    assert analyse(state, rollouts=5, seed=2) == analyse(state, rollouts=5, seed=2)


def test_rollouts_need_no_kernel_in_a_game_that_has_none():
    state = position("race players=3 at.1=4 pieces.2=straw pieces.3=straw next=take spun=straw")
    assert analyse(state, rollouts=3, seed=1)[0].rollouts.games == 3


@pytest.mark.parametrize("rollouts", [-1, 10**7, 1.5, True])
def test_a_bad_number_of_rollouts_is_refused(rollouts):
    with pytest.raises(BadOption, match="rollouts must be a whole number"):
        analyse(position(LAST_TILE), rollouts=rollouts)
