"""Each board shows what the rules say, and sends what was tapped."""

import re

from playwright.sync_api import expect

from support.browser import positions


def glowing(device, within):
    found = device.page.locator(f"{within} .legal")
    return set(found.evaluate_all("all => all.map(it => it.dataset.id)"))


def test_the_dice_that_are_not_tapped_are_the_ones_rolled_again(device):
    device.sit_at(
        positions.reach("dice", lambda it: it["phase"] == "keep" and "wolf" not in it["faces"])
    )
    played = len(device.moves())
    device.play("die-0", "die-3", "die-4", "die-4")
    expect(device.page.locator(".die.kept")).to_have_count(2)
    device.play("reroll")
    assert device.moves()[played] == "reroll 2 3 5"


def test_exactly_the_tiles_and_places_that_can_be_played_glow(device):
    device.sit_at(positions.choice_of_places())
    position = device.position()
    buys, seat = position["actions"], position["to_move"]
    assert glowing(device, ".stacks") == {f"{buy['material']}-{buy['part']}" for buy in buys}
    device.play("straw-window")
    places = {buy["house"] for buy in buys if buy["move"].startswith("buy straw window")}
    assert len(places) > 2
    assert glowing(device, ".villages") == {
        f"house-{seat}-{'new' if it is None else it}" for it in places
    }


def test_stock_is_drawn_as_piles_and_a_road_shows_how_near_the_end_is(device):
    device.sit_at(positions.late_dice("keep", players=3, tiles=18))
    left = [stack["left"] for stack in device.position()["view"]["stacks"]]
    stacks = device.page.locator(".stack")
    assert [stack.locator(".layer").count() for stack in stacks.all()] == left
    assert "".join(stacks.all_inner_texts()).strip() == ""
    lowest = sorted(left)[:3]
    filled = device.piece("road").locator("i").evaluate_all("all => all.map(it => it.style.scale)")
    assert [float(it.split()[0]) for it in filled] == [1 - it / 4 for it in lowest]
    device.play("road")
    expect(device.caption).to_contain_text(f"at least {sum(lowest)} tile")


def test_the_spinner_can_be_flicked(device):
    device.sit_at(positions.late_race("spin"))
    played = len(device.moves())
    box = device.piece("spinner").bounding_box()
    device.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 20)
    device.page.mouse.down()
    device.page.mouse.move(box["x"] + box["width"] / 2 + 60, box["y"] + 40, steps=4)
    device.settle()
    assert device.moves()[played] == "spin"


def test_a_child_who_counts_taps_each_square_and_is_gently_put_right(device):
    device.sit_at_new("race", [{"name": "Ana", "counting": 1}, {"name": "Ben", "counting": 1}])
    device.play("roll")
    pips = int(device.moves()[1].split()[1])
    expect(device.caption).to_contain_text(f"Count to {pips}")
    device.play("loop-9")
    expect(device.caption).to_contain_text("Nearly!")
    for square in range(1, pips + 1):
        expect(device.piece("pig-0")).to_have_accessible_name(
            re.compile(f"Ana is on square {square}:")
        )
        assert device.next_target()["id"] == f"loop-{square}"
        device.play(f"loop-{square}")
    assert not device.next_target()["id"].startswith("loop")


def test_the_wood_shows_reach_danger_points_load_and_each_houses_chance(device):
    device.sit_at(positions.late_chase())
    position = device.position()
    view = position["view"]
    device.play("points")
    gathers = {action["space"] for action in position["actions"] if action["kind"] == "gather"}
    assert (
        glowing(device, ".wood") == {it["space"] for it in view["spaces"] if it["route"]} | gathers
    )
    risky = [it for it in view["spaces"] if it["danger"]]
    assert risky
    expect(device.page.get_by_role("button", name="chance of being caught")).to_have_count(
        len(risky)
    )
    expect(device.page.locator(".points > span:not(.used)")).to_have_count(view["points"])
    expect(device.page.locator("button.slot")).to_have_count(
        len(view["pigs"][view["turn"]]["load"])
    )
    expect(device.page.locator(".board")).not_to_contain_text("%")
    for seat, pig in enumerate(view["pigs"]):
        device.play(f"seat-{seat}")
        expect(device.caption).to_contain_text(f"{pig['chance']:.0%} chance of standing")


def test_only_pieces_and_the_way_home_glow_in_the_wood(device):
    device.sit_at(positions.reach("chase", lambda view: view["phase"] == "act"))
    pieces = {piece["space"] for piece in device.position()["view"]["pieces"]}
    lit = set(device.page.locator(".useful").evaluate_all("all => all.map(it => it.dataset.id)"))
    assert set() < lit <= pieces
    assert len(lit) < len(glowing(device, ".wood")) / 2


def test_an_empty_basket_answers_a_tap(device):
    device.sit_at(positions.reach("chase", lambda view: view["phase"] == "act"))
    device.tap(device.piece("slot").first)
    expect(device.caption).to_contain_text("An empty basket.")
    device.play("points")
    device.follow_the_hand(until="gather")
    device.play(device.piece("slot").first)
    assert device.moves()[-1].startswith("gather")


def test_the_smart_pig_may_reach_for_a_piece_or_walk_to_it_and_may_drop_it(device):
    def wanted(view):
        if view["phase"] != "act" or view["points"] < 2:
            return False
        pig = view["pigs"][view["turn"]]
        return not pig["load"] and any(
            not it["why_not"] and it["space"] != pig["space"] for it in view["pieces"]
        )

    device.sit_at(positions.reach("chase", wanted, players=3))
    played = len(device.moves())
    view = device.position()["view"]
    here = view["pigs"][view["turn"]]["space"]
    piece = next(it for it in view["pieces"] if not it["why_not"] and it["space"] != here)
    device.play("points", piece["space"], "walk")
    assert device.moves()[played:] == [f"step {piece['space']}"]
    device.play("undo", piece["space"], "gather", "load-0", "drop")
    assert device.moves()[played:] == [f"gather {piece['space']}", f"drop {piece['material']}"]


def test_the_huff_waits_for_the_child_to_throw_the_dice(device):
    device.sit_at(positions.before_the_huff())
    device.follow_the_hand(until="huff-dice")
    assert any(move.startswith("huff") for move in device.moves())
    expect(device.page.locator(".wind b")).to_be_empty()
    expect(device.page.get_by_role("log")).not_to_contain_text("The wolf has")
    device.play("huff-dice")
    expect(device.page.get_by_role("log")).to_contain_text("The wolf has")
