import pytest

import threepigs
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


@pytest.mark.parametrize("headers", ["game: chase", "format: 3\ngame: chase", "position: chase"])
def test_a_record_with_no_options_is_the_usual_game(headers):
    assert records.read(headers).game == threepigs.load("chase")


@pytest.mark.parametrize("number", [1, 2])
def test_a_record_of_an_early_format_that_does_not_name_the_rule_is_played_without_it(number):
    record = records.read(f"format: {number}\ngame: chase\npick smart\npick strong\n")
    assert record.game == threepigs.load("chase", catch_up=False)
    assert points_by_turn(dealt("strong", "smart", catch_up=False), 2) == [5, 5]


@pytest.mark.parametrize("catch_up", [True, False])
def test_a_new_record_names_the_rule_and_so_does_not_depend_on_its_format(catch_up):
    record = records.Record(threepigs.load("chase", catch_up=catch_up))
    _, _, rest = (text := records.write(record)).partition("\n")
    assert records.read(text) == records.read(rest) == record


@pytest.mark.parametrize(
    ("kinds", "walls", "points"),
    [
        ("strong smart", 4, [7, 10, 5, 5]),
        ("smart strong", 2, [5, 7, 5, 5]),
        ("smart fast", 6, [6, 7, 5, 5]),
        ("smart fast strong", 5, [8, 6, 8, 5, 5, 5]),
    ],
)
def test_fitted_first_turns_go_by_the_order_of_play_and_the_nearest_size(kinds, walls, points):
    state = dealt(*kinds.split(), walls=walls, fitted=True)
    assert points_by_turn(state, len(points)) == points
    plain = dealt(*kinds.split(), walls=walls, fitted=True, catch_up=False)
    assert set(points_by_turn(plain, len(points))) == {5}
