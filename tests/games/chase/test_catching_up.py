import pytest

from tests.games.chase.positions import dealt
from threepigs import records


def points_by_turn(state, turns):
    found = []
    for _ in range(turns):
        found.append(state.points)
        state = state.play("end")
    return found


@pytest.mark.parametrize(
    ("kinds", "points"),
    [
        ("fast strong", [5, 5, 5, 5]),
        ("smart fast", [5, 5, 5, 5]),
        ("strong smart", [5, 8, 5, 5]),
        ("smart strong", [5, 6, 5, 5]),
        ("fast strong smart", [5, 5, 8, 5, 5, 5]),
        ("strong fast smart", [5, 5, 6, 5, 5, 5]),
    ],
)
def test_when_strong_and_smart_both_play_the_last_has_a_longer_first_turn(kinds, points):
    assert points_by_turn(dealt(*kinds.split()), len(points)) == points


def test_a_record_that_does_not_name_the_rule_is_played_without_it_and_saved_as_it_was():
    record = records.read("format: 1\ngame: chase\npick smart\npick strong\n")
    assert points_by_turn(dealt("strong", "smart", catch_up=record.game.catch_up), 2) == [5, 5]
    assert records.write(record).startswith("format: 1\n")
    assert "catch_up" not in records.write(record)


def test_a_new_record_keeps_the_rule():
    game = dealt("strong", "smart", gentle=True).game
    text = records.write(records.Record(game, (records.Seat(),) * 2))
    assert text.startswith("format: 2\n")
    assert records.read(text).game == game
