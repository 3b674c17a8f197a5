"""A team's wins are whole, and there is no fair share to compare them with."""

import threepigs
from support.terminal import run

STARVING = threepigs.load("team", players=3, wolf="starving")


def test_a_win_is_whole_for_every_seat_and_is_no_tie():
    result = threepigs.simulate(STARVING, ["easy", "normal", "expert"], 60, seed=1)
    (share,) = {it.share for it in (*result.by_bot, *result.by_seat)}
    assert 0.2 < share == result.details["together"]["share"] < 0.8
    assert result.details["ties"]["games"] == 0


def test_a_run_with_no_win_at_all_is_reported():
    result = threepigs.simulate(STARVING, ["random"] * 3, 2, seed=1)
    assert (result.by_bot[0].share, "fair share" in result.report()) == (0, False)


def test_one_players_turns_are_counted_as_any_others_are():
    lengths = [
        threepigs.simulate("team", ["expert"] * it, 50, seed=1).details["lengths"]["turns"]
        for it in (1, 4)
    ]
    assert [9 <= it["median"] <= 13 for it in lengths] == [True, True]


def test_comparing_wolves_speaks_of_the_team(tmp_path):
    for wolf in ("sleepy", "starving"):
        (tmp_path / f"{wolf}.toml").write_text(f'game = "team"\nwolf = "{wolf}"\n')
    files = [tmp_path / "sleepy.toml", tmp_path / "starving.toml"]
    said = run("compare", "team", *files, "--games", 100, "--seed", 1, "--jobs", 1).out
    assert "the team wins less often" in said
    assert not [it for it in ("seat 1", "fair", "shared") if it in said]
