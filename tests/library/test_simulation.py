import io
import json

import pytest

import threepigs
from support.terminal import run
from threepigs import BadOption, compare, load, simulate


class First:
    def choose(self, state):
        return state.actions()[0]


def test_it_gives_what_the_command_prints():
    found = simulate("dice", ["normal", "easy", "easy"], 500, seed=1, jobs=2)
    words = ["--bots", "normal,easy,easy", "--games", 500, "--seed", 1, "--json"]
    printed = json.loads(run("simulate", "dice", *words).out)
    assert found.details | {"seconds": 0} == printed | {"seconds": 0}
    assert [it.share for it in found.by_bot] == printed["win_share"]
    assert [*found.by_seat[2][1:3]] == printed["by_seat"][2]["interval"]


def test_any_object_that_chooses_can_play():
    found = simulate(threepigs.load("dice"), [First(), threepigs.bot("normal", 1)], 20, seed=1)
    assert (found.details["engine"], found.games) == ("python", 20)
    assert found.by_bot[1].low > 0.5


def test_pigs_are_counted_where_they_differ():
    found = simulate("chase", ["easy", "easy"], 2, pigs=["smart", "fast"])
    assert sorted(found.by_pig) == ["fast", "smart"]


def test_an_interrupted_run_has_told_of_just_the_games_that_it_wrote():
    class Interrupting(First):
        moves = 0

        def choose(self, state):
            self.moves += 1
            if self.moves > 200:
                raise KeyboardInterrupt
            return super().choose(state)

    sheet, told = io.BytesIO(), []
    with pytest.raises(KeyboardInterrupt):
        simulate("race", [Interrupting(), "easy"], 1000, seed=1, csv=sheet, progress=told.append)
    assert 0 < told[-1].games == sheet.getvalue().count(b"\n") - 1 < told[-1].asked == 1000


def test_a_comparison_has_each_sides_simulation_and_what_differs():
    usual, short = load("dice"), load("dice", empty_stacks=1)
    found = compare(usual, short, games=500, seed=1)
    assert found.sides[1] == simulate(short, ["normal", "normal"], 500, seed=2)
    turns = next(it for it in found.differences if it.name == "turns")
    assert turns.differs
    assert turns.change == pytest.approx(turns.values[1] - turns.values[0])
    assert compare(usual, short, usual, bots=[First()], games=1).differences == ()
    with pytest.raises(BadOption, match="for one game"):
        compare(usual, load("race"))


@pytest.mark.parametrize(
    ("arguments", "more", "reason"),
    [
        (("dice", "easy,easy", 1), {}, "must be a list"),
        ((threepigs.load("dice"), ["easy"] * 3, 1), {}, "cannot seat 3"),
        (("dice", ["easy", First], 1), {}, "not the class First itself"),
        (("dice", ["easy", "easy"], 0), {}, "games must be a whole number"),
        (("dice", ["easy", "easy"], 1), {"engine": "steam"}, 'not "steam"'),
        (("dice", ["easy", First()], 1), {"engine": "kernel"}, "only the built-in bots"),
    ],
)
def test_bad_arguments_are_refused(arguments, more, reason):
    with pytest.raises(BadOption, match=reason):
        simulate(*arguments, **more)
