"""Slips of the finger cost nothing."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from tests.browser.multiplayer import pair


def labels(device):
    return device.page.locator(".board [aria-label]").evaluate_all(
        "all => all.map(it => it.ariaLabel)"
    )


def test_a_double_tap_never_plays_the_next_childs_turn(device):
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}], options={"track": "MstbGstb"})
    # The second tap comes once Ben's button is up, but with no time passed on the page's clock.
    device.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    device.play("roll")
    expect(device.caption).to_contain_text("Ben, roll")
    device.play("roll")
    assert device.moves().count("roll") == 1
    device.page.evaluate(
        "() => { const later = performance.now() + 700; performance.now = () => later; }"
    )
    device.play("roll")
    assert device.moves().count("roll") == 2


def test_a_move_can_be_taken_back_and_a_roll_cannot(device):
    device.sit_at(positions.late_chase())
    device.play("points")
    moves, before = device.moves(), labels(device)
    far = next(it for it in device.position()["view"]["spaces"] if len(it["route"] or []) == 3)
    device.play(far["space"])
    assert device.moves() == moves + [step["move"] for step in far["route"]]
    device.play("undo")
    assert (device.moves(), labels(device)) == (moves, before)

    device.sit_at(positions.late_dice("keep"))
    moves = device.moves()
    device.play("undo")
    expect(device.caption).to_contain_text("A roll always stays")
    assert device.moves() == moves


def test_a_take_back_is_announced_to_everyone_at_the_table(devices):
    host, guest = pair(devices, "chase")
    guest.settle()
    guest.play("strong")
    guest.tap("confirm")
    host.settle()
    host.play("fast", "confirm")
    host.play(host.next_target()["id"], "undo")
    for device in (host, guest):
        expect(device.caption).to_have_text("Ana takes that back.")


def test_kept_dice_survive_a_reload_and_a_take_back(device):
    def three_doors(view):
        return view["phase"] == "keep" and view["faces"].count("door") == 3

    device.sit_at(positions.reach("dice", three_doors))
    faces = device.position()["view"]["faces"]
    device.play(*(f"die-{die}" for die, face in enumerate(faces) if face == "door"))
    kept = device.page.locator(".die.kept:has(.tick)")
    device.page.reload()
    expect(kept).to_have_count(3)
    device.play("stop")
    expect(kept).to_have_count(0)
    device.play("undo")
    expect(kept).to_have_count(3)
    assert all(": door" in die.get_attribute("aria-label") for die in kept.all())


def last_tile(view):
    affordable = [stack for stack in view["stacks"] if not stack["why_not"]]
    return view["phase"] == "buy" and len(affordable) == 1 and affordable[0]["part"] == "roof"


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (lambda: positions.reach("dice", last_tile), "buy"),
        (lambda: positions.late_dice("blow"), "blow"),
        (lambda: positions.late_race("take"), "take"),
        (positions.late_chase, "end"),
    ],
    ids=["the last tile", "the house to blow on", "whom to rob", "the end of a chase turn"],
)
def test_a_choice_that_hands_over_is_shown_first_and_can_be_changed(device, record, kind):
    def choose():
        if kind == "end":
            device.play("end")
        while device.next_target()["id"] not in ("confirm", "spinner"):
            device.play(device.next_target()["id"])

    device.sit_at(record())
    moves, before = device.moves(), labels(device)
    choose()
    assert device.moves() == moves
    device.play("undo")
    assert (device.moves(), labels(device)) == (moves, before)
    choose()
    device.play("confirm")
    assert device.moves()[len(moves)].startswith(kind)


def test_tapping_another_house_changes_where_the_wolf_will_blow(device):
    device.sit_at(positions.late_dice("blow"))
    played = len(device.moves())
    first, *_, last = device.position()["actions"]
    device.play(*(f"house-{blow['seat']}-{blow['house']}" for blow in (first, last)), "spinner")
    assert device.moves()[played] == last["move"]


@pytest.mark.parametrize("way_out", ["menu", "back"])
def test_leaving_asks_first(device, way_out):
    def leave():
        if way_out == "back":
            device.page.evaluate("history.back()")
        else:
            device.press("Menu")
            device.press("Home")

    table = device.store(positions.late_race("roll"))
    device.visit("/", ".world")
    device.tap(device.page.locator(".carry-on"))
    device.settle()
    leave()
    device.press("Keep playing")
    expect(device.page.locator(".board")).to_be_visible()
    assert device.table == table
    leave()
    device.press("Leave")
    expect(device.page.locator(".carry-on")).to_have_count(1)


def test_a_watcher_leaves_with_no_promise_of_a_saved_game(devices):
    host, watcher = devices(), devices()
    host.sit_at(positions.late_race("roll"))
    watcher.visit(f"/table/{host.table}", ".board")
    watcher.press("Menu")
    watcher.press("Home")
    expect(watcher.page.locator(".world")).to_be_visible()


def test_deleting_asks_first(device):
    table = device.store(positions.late_race("roll"))
    device.for_grown_ups().press("Delete this game")
    device.press("Keep it")
    assert device.api.get(f"/tables/{table}").status_code == 200
    device.press("Delete this game")
    device.press("Delete")
    expect(device.page.locator(".saved")).to_have_count(0)
    assert device.api.get(f"/tables/{table}").status_code == 404


def test_at_bedtime_the_host_finishes_and_counts_and_a_rematch_is_one_tap(device):
    record = positions.late_dice("keep", awards=True)
    device.sit_at(record)
    old = device.position()
    device.press("Menu")
    device.press("Finish now")
    device.press("Finish")
    (leader,) = record.replay().leaders()
    expect(device.page.locator(".podium h2")).to_have_text(f"{positions.NAMES[leader]} wins!")
    device.press("Play again")
    expect(device.caption).to_have_text("Ana, roll the dice!")
    new = device.position()
    assert new["id"] != old["id"]
    assert (new["seats"], new["options"], new["scores"]) == (old["seats"], old["options"], [0] * 5)


def tap_at(device, target, *moments):
    """Tap at these milliseconds on the page's clock."""
    for moment in moments:
        device.page.evaluate(f"() => {{ performance.now = () => 1e6 + {moment}; }}")
        device.play(target)


def test_a_child_who_drums_on_the_button_does_not_roll_for_the_next(device):
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}], options={"track": "MstbGstb"})
    tap_at(device, "roll", *range(0, 3000, 400))
    assert device.moves().count("roll") == 1
    tap_at(device, "roll", 3500)
    assert device.moves().count("roll") == 2


def test_a_double_tap_keeps_a_die_and_does_not_let_it_go_again(device):
    device.sit_at(positions.late_dice("keep"))
    tap_at(device, "die-4", 0, 150)
    expect(device.piece("die-4")).to_have_attribute("aria-pressed", "true")
    tap_at(device, "die-4", 700)
    expect(device.piece("die-4")).to_have_attribute("aria-pressed", "false")


def test_back_twice_asks_once(device):
    device.store(positions.late_race("roll"))
    device.visit("/", ".world")
    device.tap(device.page.locator(".carry-on"))
    device.settle()
    for _ in range(2):
        device.page.evaluate(
            "new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })"
        )
    expect(device.page.locator("dialog")).to_have_count(1)


def test_a_ring_shows_round_the_finger_while_it_is_down(device):
    device.sit_at(positions.late_race("roll"))
    ring = device.page.locator("#touch")
    device.piece("die").hover()
    device.page.mouse.down()
    expect(ring).to_have_css("opacity", "0.9")
    die, around = device.piece("die").bounding_box(), ring.bounding_box()
    assert around["x"] + around["width"] / 2 == pytest.approx(die["x"] + die["width"] / 2, abs=1)
    device.page.mouse.up()
    expect(ring).to_have_css("opacity", "0")
