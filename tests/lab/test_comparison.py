import numpy as np
import pytest

import threepigs
from threepigs.lab import Tally
from threepigs.lab.comparison import Side, comparison
from threepigs.lab.played import Games


def side(rng, games, players=2, head_start=0, slower=0):
    """Made-up games, so that hundreds of comparisons cost little. Seats' scores move together."""
    turns = rng.poisson(15 + slower, games)
    scores = turns + rng.integers(0, 12, (players, games))
    scores[0] += head_start
    won = (scores == scores.max(axis=0)).astype(int)
    bots = (np.arange(games) + np.arange(players)[:, None]) % players
    played = Games(bots, 0 * bots, scores, won, rng.geometric(0.02, games), turns)
    names = ["easy", *["normal"] * (players - 1)]
    return Side(threepigs.load("dice", players=players), names, Tally.of(played))


def found(result):
    return {row["name"] for row in result["figures"] if row["differs"]}


@pytest.mark.parametrize(("games", "players", "fewest"), [(200, 3, 4), (8, 5, 0)])
def test_the_same_rules_raise_a_false_alarm_in_at_most_1_run_in_20(games, players, fewest):
    rng = np.random.default_rng(1)
    results = [comparison(*(side(rng, games, players) for _ in "AB")) for _ in range(400)]
    assert fewest <= sum(bool(found(it) or it["unfair"]) for it in results) <= 400 / 20


def test_a_head_start_is_found_and_so_is_which_rules_are_unfair():
    rng = np.random.default_rng(1)
    result = comparison(side(rng, 3000), side(rng, 3000, head_start=1))
    assert found(result) == {"seat 1", "seat 2", "score", "winning score"}
    assert [(row["side"], row["name"]) for row in result["unfair"]] == [
        (1, "seat 1"),
        (1, "seat 2"),
    ]


def test_longer_games_are_found():
    rng = np.random.default_rng(1)
    result = comparison(side(rng, 1000), side(rng, 1000, slower=1))
    (turns,) = (row for row in result["figures"] if row["name"] == "turns")
    assert turns["differs"]
    assert turns["change"] == pytest.approx(1, abs=turns["noise"])
    # 13 comparisons call for 2.89 standard errors, and a Poisson count's variance is its mean.
    assert result["comparisons"] == 13
    assert turns["noise"] == pytest.approx(2.89 * (31 / 1000) ** 0.5, rel=0.05)


def test_a_seat_does_not_differ_just_because_more_share_the_wins():
    rng = np.random.default_rng(1)
    result = comparison(side(rng, 3000), side(rng, 3000, players=5))
    assert result["options"] == {"players": [2, 5], "empty_stacks": [2, 5]}
    assert found(result) == {"ties", "turns each", "winning score"}
    (last,) = (row for row in result["figures"] if row["name"] == "seat 5")
    assert (last["values"][0], last["change"]) == (None, None)


def test_a_bot_that_never_wins_does_no_better_at_a_larger_table():
    def hopeless(players):
        bots = (np.arange(300) + np.arange(players)[:, None]) % players
        won, ones = (bots == 0).astype(int), np.ones(300, int)
        tally = Tally.of(Games(bots, 0 * bots, won, won, ones, ones))
        names = ["normal", *["random"] * (players - 1)]
        return Side(threepigs.load("dice", players=players), names, tally)

    rows = comparison(hopeless(2), hopeless(3))["figures"]
    told = [(it["values"], it["change"], it["differs"]) for it in rows if it["kind"] == "bot"]
    assert told == [([1, 1], None, False), ([0, 0], None, False), ([None, 0], None, False)]
