from tests.games.race.positions import EVERYTHING, position, rolled, spun
from tests.games.reporting import told


def test_a_hop_is_told_square_by_square_and_stops_at_the_middle():
    events = told(position(f"{EVERYTHING} on 11").play("roll"), "die 6")
    assert list(events) == ["rolled", "hopped", "safe", "ended"]
    assert [tuple(place.values()) for place in events["hopped"]["path"]] == [
        ("loop", 12),
        ("lane", 0),
        ("lane", 1),
        ("lane", 2),
        ("middle", 0),
    ]


def test_collecting_tells_what_it_completes_or_why_nothing_was_taken():
    last_piece = position("straw sticks sticks bricks bricks").play("roll")
    assert list(told(last_piece, "die 1"))[2:] == ["collected", "completed", "going_home", "turn"]
    assert list(told(last_piece, "die 2"))[2:] == ["not_needed", "turn"]


def test_a_spin_that_takes_nothing_tells_why():
    spinning = rolled(position(), 4).play("spin")
    assert list(told(spinning, "spinner bricks")) == ["spun", "worn_out", "turn"]
    assert list(told(spinning, "spinner straw")) == ["spun", "nothing_to_take", "turn"]


def test_a_robbery_tells_where_the_piece_and_the_robbed_pig_went():
    events = told(spun(position("straw straw", f"{EVERYTHING} lane 1"), "straw"), "take from 2")
    assert list(events) == ["huffed", "robbed", "returned", "sent_back", "turn"]
    assert events["robbed"] == {"seat": 0, "victim": 1, "material": "straw", "kept": False}
    assert events["sent_back"]["place"] == {"area": "loop", "square": 12}


def test_the_view_shows_the_die_the_spinner_and_why_a_pig_cannot_be_robbed():
    view = spun(position("straw", "straw", "sticks"), "straw").view()
    assert (view["die"], view["spinner"]) == (4, "straw")
    codes = [pig["why_not"] and pig["why_not"]["code"] for pig in view["pigs"]]
    assert codes == ["own_pieces", None, "has_none"]
