import pytest

import threepigs
from threepigs import BadOption, BadPosition, IllegalMove

ALL_BUT_A_ROOF = "pieces=straw,straw,sticks,sticks,sticks,bricks,bricks,bricks"


def after(line, *moves):
    state = threepigs.position(f"team {line}")
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    ("before", "moves", "then"),
    [
        ("dice=1,3", ["keep 3"], "at=3 pieces=bricks to_go=27 turn=2"),
        ("dice=1,3", ["keep 1"], "at=1 pieces=straw to_go=25 turn=2"),
        ("at=3 dice=1,1", ["keep 1"], "at=4 to_go=27 turn=2"),
        ("at=11 dice=2,2 turn=2", ["keep 2"], "at=1 pieces=straw to_go=26 turn=1"),
        ("at=10 dice=2,3", ["keep 2"], "dice=3"),
        ("at=10 dice=2,3", ["keep 2", "add sticks"], "pieces=sticks to_go=25 turn=2"),
        (
            "pieces=straw,straw,straw dice=1,2",
            ["keep 1"],
            "at=1 pieces=straw,straw,straw to_go=26 turn=2",
        ),
    ],
)
def test_one_die_pushes_the_wheelbarrow_and_the_other_brings_the_wolf(before, moves, then):
    assert after(before, *moves) == after(then)


@pytest.mark.parametrize(
    ("to_go", "huffs"), [(20, False), (19, True), (17, True), (16, False), (11, True), (8, False)]
)
def test_he_huffs_on_reaching_or_passing_a_huffing_place_and_not_on_leaving_it(to_go, huffs):
    state = after(f"to_go={to_go} dice=3,3", "keep 3")
    assert [str(it) for it in state.actions()] == ["spin" if huffs else "roll"]


@pytest.mark.parametrize(
    ("material", "held", "left"),
    [("straw", 0, 0), ("straw", 1, 0), ("sticks", 2, 1), ("sticks", 3, 3), ("bricks", 2, 2)],
)
def test_only_unfinished_straw_and_sticks_lose_a_piece(material, held, left):
    pieces = ",".join([material] * held) or "none"
    state = after(f"pieces={pieces} to_go=16 next=spinning", f"spinner {material}")
    assert state.scores() == (left, left)


def test_the_last_piece_wins_for_all_before_the_wolf_moves_and_otherwise_nobody_wins():
    line = f"players=3 {ALL_BUT_A_ROOF} to_go=1 dice=1,2"
    won, lost = after(line, "keep 1"), after(line, "keep 2")
    assert (won.is_over, won.winners(), threepigs.win_chances(won)) == (True, (0, 1, 2), (1, 1, 1))
    assert (lost.is_over, lost.winners(), threepigs.win_chances(lost)) == (True, (), (0, 0, 0))
    assert str(lost).startswith("Team: lost")


def test_a_die_that_was_not_rolled_and_a_finished_house_are_refused():
    with pytest.raises(IllegalMove, match="which show 1 and 3"):
        after("dice=3,1", "keep 2")
    with pytest.raises(IllegalMove, match="sticks, which is finished"):
        after(f"{ALL_BUT_A_ROOF} dice=2", "add sticks")


def test_a_wolf_is_named_in_any_case_and_a_misspelt_one_gets_a_hint():
    assert after("wolf=Hungry").view()["to_go"] == 24
    with pytest.raises(BadOption, match='did you mean "hungry"'):
        threepigs.load("team", wolf="hungy")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("pieces=straw,straw,straw,straw", "too_many_pieces"),
        (f"{ALL_BUT_A_ROOF},straw to_go=0", "both_won"),
        ("to_go=0 dice=1,2", "after_the_end"),
        ("at=3 dice=2", "wrong_dice"),
        ("dice=1,2,3", "wrong_dice"),
        ("to_go=13 next=spin", "no_huffing_place"),
    ],
)
def test_an_impossible_position_is_refused(line, code):
    with pytest.raises(BadPosition) as refused:
        after(line)
    assert refused.value.code == code
