"""A child who cannot read is shown and told what to do."""

import re

import pytest
from playwright.sync_api import expect

import threepigs
from support.browser import positions


def test_tapping_what_cannot_be_done_says_why(device):
    def one_wolf(view):
        return (
            view["phase"] == "keep"
            and view["faces"][0] == "wolf"
            and view["faces"].count("door") == 2
        )

    device.sit_at(positions.reach("dice", one_wolf))
    device.play("brick-door")
    expect(device.caption).to_have_text("That needs 4 doors, and you have 2.")
    device.play("die-0")
    expect(device.caption).to_have_text("A wolf stays until your turn is over.")

    device.sit_at(positions.late_race("take"))
    device.play(f"seat-{device.position()['to_move']}")
    expect(device.caption).to_have_text("That's you! Pick someone else.")

    device.sit_at(positions.late_chase())
    device.play("d4")
    expect(device.caption).to_have_text("That's the wolf's den. Keep out!")


def danger(view):
    here = view["pigs"][view["turn"]]["space"]
    return next(it["danger"] for it in view["spaces"] if it["space"] == here) or 0


@pytest.mark.parametrize("players", [2, 3])
def test_pigs_that_go_where_the_hand_points_build_houses_and_are_never_caught(device, players):
    device.sit_at_new("chase", [{"name": name} for name in positions.NAMES[:players]])
    device.follow_the_hand()
    state, events = threepigs.load("chase", players=players).start(), []
    for move in device.moves():
        assert move != "end" or danger(state.view()) == 0
        state, happened = state.step(move)
        events += [event["type"] for event in happened]
    assert "caught" not in events
    assert "nightfall" not in events
    assert events.count("turn") > 4 * players


def walk_into_danger(device, with_every_point):
    def risky(view):
        return [
            it["space"]
            for it in view["spaces"]
            if it["route"]
            and (it["danger"] or 0) > 0.5
            and (len(it["route"]) == view["points"]) == with_every_point
            and it["space"] not in [piece["space"] for piece in view["pieces"]]
        ]

    def wanted(view):
        fresh = view["points"] == view["options"]["action_points"]
        return view["phase"] == "act" and fresh and risky(view)

    device.sit_at(positions.reach("chase", wanted))
    device.play(risky(device.position()["view"])[0])


def test_a_child_about_to_stop_near_the_wolf_is_warned_and_the_hand_points_back(device):
    walk_into_danger(device, with_every_point=False)
    device.play("end")
    expect(device.caption).to_contain_text("the wolf could catch you!")
    assert device.next_target()["id"] == "undo"


def test_the_warning_also_comes_after_the_last_point_is_spent(device):
    walk_into_danger(device, with_every_point=True)
    expect(device.caption).to_contain_text("The wolf could catch you here!")
    assert device.next_target()["id"] == "undo"
    expect(device.page.locator(".table")).not_to_contain_text(re.compile("%"), use_inner_text=True)
    moves = device.moves()
    device.play("end")
    assert (device.moves(), device.next_target()["id"]) == (moves, "undo")
    device.play("points", "danger")
    expect(device.caption).to_contain_text("% chance of being caught")


NAMED = {
    "the basket": {"gather", "stop"},
    "the hammer": {"build"},
    "the flag": {"end", "done"},
    "the tick": {"confirm"},
    "the spinner": {"spinner"},
    "arrow": {"undo"},
}


@pytest.mark.parametrize("game", threepigs.games.GAMES)
def test_whatever_the_words_name_first_is_what_the_hand_points_at(device, game):
    device.sit_at_new(game, [{"name": "Ana"}, {"bot": "normal"}])
    checked = 0
    while target := device.next_target():
        if named := re.search("|".join(NAMED), words := device.caption.inner_text()):
            assert target["id"] in NAMED[named[0]], words
            checked += 1
        device.take_a_step()
    assert checked
