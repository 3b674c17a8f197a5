"""Simulations in which the seats or the pigs are fixed."""

import json

import pytest

from support.terminal import run


def simulated(*arguments):
    outcome = run("simulate", *arguments, "--seed", 1, "--jobs", 1, "--json")
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)


@pytest.mark.parametrize("engine", ["kernel", "python"])
def test_with_fixed_seats_each_bot_wins_what_its_seat_wins(engine):
    flags = ("dice", "--bots", "random,normal", "--games", 20, "--engine", engine)
    fixed, moving = simulated(*flags, "--fixed-seats"), simulated(*flags)
    assert [it["share"] for it in fixed["by_seat"]] == fixed["win_share"]
    assert [it["share"] for it in moving["by_seat"]] != moving["win_share"]


def test_fixed_pigs_are_counted_by_order_of_play_and_by_match_up():
    found = simulated(
        "chase", "--bots", "easy,easy,easy", "--games", 9, "--pigs", "Smart, fast,strong"
    )
    seats = [it["share"] for it in found["by_seat"]]
    assert len(set(seats)) > 1
    assert [it["share"] for it in found["by_order"]] == [*seats[1:], seats[0]]
    assert [(it["pigs"], it["order"], it["share"]) for it in found["by_match_up"]] == [
        (["fast", "strong", "smart"], it["order"], it["share"]) for it in found["by_order"]
    ]


@pytest.mark.parametrize(
    ("game", "pigs", "reason"),
    [
        ("dice", "fast,smart", "has no pigs to pick"),
        ("chase", "fast", "each of the 2 seats, not 1"),
        ("chase", "fast,fast", 'Seat 1 cannot be "fast"; it can be strong or smart'),
        ("chase", "fast,lazy", 'Seat 2 cannot be "lazy"'),
    ],
)
def test_pigs_that_cannot_be_dealt_are_refused(game, pigs, reason):
    outcome = run("simulate", game, "--bots", "easy,easy", "--games", 1, "--pigs", pigs)
    assert (outcome.status, reason in outcome.err) == (2, True)
