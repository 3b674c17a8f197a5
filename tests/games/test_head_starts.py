"""The option `head_start`, in every game between rivals."""

import json

import pytest

import threepigs
from support.terminal import run
from tests.games.playouts import random_game
from threepigs import BadOption, records
from threepigs.games import GAMES


@pytest.mark.parametrize(
    ("name", "scores"),
    [("dice", [0, 5, 10, 13, 21]), ("race", [0, 1, 2, 3, 4]), ("chase", [0, 2, 3, 5, 6])],
)
def test_each_step_gives_only_that_seat_more_to_begin_with(name, scores):
    starts = [threepigs.load(name, head_start={"2": steps}).start() for steps in range(5)]
    assert [it.scores() for it in starts] == [(0, score) for score in scores]


def test_a_gift_takes_nothing_from_the_stacks_and_earns_no_award_for_its_material():
    usual, helped = (threepigs.load("dice", awards=True, head_start=it) for it in ({}, {"1": 4}))
    assert helped.start().stacks == usual.start().stacks
    assert helped.start().earned == (None, None, None)


def test_the_last_wall_is_always_left_to_build():
    assert threepigs.load("chase", walls=2, head_start={"1": 4}).start().pigs[0].walls == (
        "bricks",
    )


def test_it_has_one_form_however_it_is_given():
    game = threepigs.load("race", players=3, head_start={3: 1, "1": 2, "2": 0})
    assert list(game.options["head_start"].items()) == [("1", 2), ("3", 1)]
    assert threepigs.load("race", head_start={"2": 0}) == threepigs.load("race")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"3": 1}, "names seat 3, and 2 play"),
        ({"0": 1}, "A seat in head_start must be"),
        ({"Ana": 1}, "A seat in head_start must be"),
        ({"1": 5}, "head_start.1 must be a whole number from 0 to 4"),
        ({"1": 1, 1: 2}, "names seat 1 twice"),
        (3, "such as 2=3"),
    ],
)
def test_a_bad_one_is_refused(given, reason):
    with pytest.raises(BadOption, match=reason):
        threepigs.load("dice", head_start=given)


@pytest.mark.parametrize("name", [it for it in GAMES if not GAMES[it].COOPERATIVE])
def test_a_record_keeps_it_and_says_nothing_of_one_that_nobody_has(name):
    game, seats = threepigs.load(name, head_start={"1": 1, "2": 4}), (records.Seat(),) * 2
    record = records.Record(game, seats, tuple(random_game(game)[1]))
    text = records.write(record)
    assert "head_start: 1=1 2=4" in text
    assert records.read(text) == record
    assert "head_start" not in records.write(records.Record(threepigs.load(name), seats))


def test_a_sweep_shows_that_each_step_helps_and_four_let_easy_stand_up_to_normal():
    flags = "--bots normal,easy --fixed-seats --games 2000 --seed 1 --sweep head_start.2=0,1,2,3,4"
    sides = json.loads(run("compare", "dice", *flags.split(), "--json").out)["sides"]
    shares = [side["win_share"][1] for side in sides]
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.45 < shares[-1]
    assert "head_start.2=4" in run("compare", "dice", *flags.split()).out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("", "Give two rules files"),
        ("--sweep gentle", "2 to 20 values"),
        ("--sweep players=2,3", "cannot change players"),
        ("--sweep head_start.1=1,9", "from 0 to 4"),
    ],
)
def test_a_bad_sweep_is_refused(flags, reason):
    outcome = run("compare", "dice", *flags.split())
    assert (outcome.status, reason in outcome.err) == (2, True)
