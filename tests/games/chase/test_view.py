import pytest

from tests.games.chase.positions import STRAW_HOUSE, position
from tests.games.dice.positions import after
from tests.games.reporting import told


def spaces(state):
    return {space["space"]: space for space in state.view()["spaces"]}


def code(thing):
    return thing["why_not"] and thing["why_not"]["code"]


def test_routes_are_the_shortest_legal_walks_to_every_space_in_reach():
    state = position("fast, at c4", wolf="d3", points=3)
    reached, edge = {"c4": 0}, [state]
    for steps in (1, 2, 3):
        edge = [it.play(move) for it in edge for move in it.actions() if move.kind == "step"]
        reached = {it.pig.space: steps for it in edge} | reached
    routes = {name: space["route"] for name, space in spaces(state).items() if space["route"]}
    assert {name: len(route) for name, route in routes.items()} | {"c4": 0} == reached
    for name, route in routes.items():
        assert after(state, *(step["move"] for step in route)).pig.space == name


def test_every_other_space_says_why_not():
    seen = spaces(position("fast, at c4", wolf="d3", points=3))
    assert all(bool(space["route"]) != bool(space["why_not"]) for space in seen.values())
    codes = [code(seen[name]) for name in ("c4", "d4", "d3", "d7")]
    assert codes == ["already_there", "den", "wolf_there", "not_your_home"]
    assert seen["e3"]["why_not"]["params"] == {"need": 4, "have": 3}


@pytest.mark.parametrize("space", ["b4", "b5", "c5", "d5", "a4"])
def test_danger_is_the_chance_of_being_caught_on_ending_there(space):
    state = position(f"fast, at {space}, carrying straw", wolf="b4")
    ended = state.play("end")
    caught = sum(odds for roll, odds in ended.chances() if not ended.play(roll).pigs[0].load)
    assert spaces(state)[space]["danger"] == pytest.approx(caught)


def test_pieces_lying_and_carried_say_why_they_cannot_be_gathered_or_built():
    view = position(f"smart, carrying straw, {STRAW_HOUSE}", pieces="b4 c4").view()
    assert [code(piece) for piece in view["pieces"]] == [None, "out_of_reach"]
    assert [code(piece) for piece in view["carried"]] == ["no_weaker_wall"]


@pytest.mark.parametrize(("kind", "only_end"), [("fast", True), ("strong", False)])
def test_the_view_says_when_there_is_nothing_left_to_do_but_drop_or_end(kind, only_end):
    assert position(f"{kind}, carrying straw", "smart", points=0).view()["only_end"] is only_end


def test_a_house_shows_its_chance_of_standing():
    view = position(f"fast, {STRAW_HOUSE}", "strong, walls bricks bricks sticks").view()
    assert [pig["chance"] for pig in view["pigs"]] == [3 / 36, 21 / 36]


def test_a_catch_tells_the_wolfs_path_and_what_was_lost():
    events = told(position("fast, at b5, carrying bricks").play("end"), "wolf 2")
    assert (events["chased"]["path"], events["caught"]["lost"]) == (["c4", "b5"], ["bricks"])


def test_a_replaced_wall_tells_which_it_was():
    state = position("fast, carrying bricks, walls sticks straw sticks sticks")
    assert told(state, "build bricks") == {
        "rebuilt": {"seat": 0, "wall": 1, "material": "bricks", "old": "straw", "strength": 9}
    }


def test_the_huff_is_told_house_by_house():
    state = position(f"fast, {STRAW_HOUSE}", f"strong, {STRAW_HOUSE}", first=1)
    assert told(state, "end")["huff_begins"] == {"order": [1, 0]}
    last = after(state, "end", "huff 3 4")
    assert list(told(last, "huff 3 4")) == ["huffed", "blown", "reset", "turn"]
    assert list(told(last, "huff 1 1")) == ["huffed", "stood", "ended"]
