from collections import Counter

import pytest

from threepigs.lab import Tally, summary
from threepigs.lab.played import Games, Outcome
from threepigs.lab.summary import interval, percentile


def tally_of(*outcomes):
    return Tally.of(Games.of(outcomes))


OUTRIGHT = Outcome(
    bots=(0, 1), pigs=("fast", "smart"), scores=(9, -2), winners=(0,), moves=30, turns=4
)
TIED = Outcome(
    bots=(1, 0), pigs=("fast", "strong"), scores=(5, 5), winners=(0, 1), moves=50, turns=9
)


def test_a_tie_is_split_and_a_pig_is_judged_on_the_games_it_played():
    result = summary(tally_of(OUTRIGHT, TIED), ["normal", "easy"])
    assert (result["games"], result["moves"], result["win_share"]) == (2, 80, [0.75, 0.25])
    assert [(row["pig"], row["games"], row["share"]) for row in result["by_pig"]] == [
        ("fast", 2, 0.75),
        ("smart", 1, 0),
        ("strong", 1, 0.5),
    ]
    turns = {"mean": 6.5, "shortest": 4, "median": 4, "p95": 9, "longest": 9}
    assert result["lengths"]["turns"] == turns


def test_scores_follow_the_bot_and_the_seat_and_a_shared_win_has_one_winning_score():
    result = summary(tally_of(OUTRIGHT, TIED, TIED), ["normal", "easy"])
    assert [row["mean_score"] for row in result["by_bot"]] == [19 / 3, 8 / 3]
    assert result["scores"] == {
        "all": {"mean": 4.5, "lowest": -2, "median": 5, "p95": 9, "highest": 9},
        "winning": {"mean": 19 / 3, "lowest": 5, "median": 5, "p95": 9, "highest": 9},
    }
    assert (result["ties"]["games"], result["ties"]["share"]) == (2, 2 / 3)


def test_a_winner_need_not_have_the_top_score():
    assert tally_of(OUTRIGHT._replace(winners=(1,))).winning_scores == {-2: 1}


def test_tallies_add_up_without_changing():
    first, second = tally_of(OUTRIGHT), tally_of(TIED, TIED)
    assert first + second == tally_of(TIED, OUTRIGHT, TIED)
    assert first == tally_of(OUTRIGHT)


@pytest.mark.parametrize(
    ("share", "games", "expected"),
    [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(share, games, expected):
    assert interval(share, games) == pytest.approx(expected, abs=1e-4)


def test_a_percentile_is_the_least_length_that_enough_games_stay_within():
    assert percentile(Counter({7: 19, 30: 1}), 95) == 7
    assert percentile(Counter({7: 18, 30: 1}), 95) == 30
