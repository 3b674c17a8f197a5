"""A three-year-old's touches, as real multi-touch events, at the usual speed and with motion on."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.fingers import Fingers, middle
from support.browser.screens import SHORT_PHONE

PAIR = [{"name": "Ana"}, {"name": "Ben"}]


@pytest.fixture
def phone(devices):
    return devices(SHORT_PHONE, preferences={"speed": "normal"}, reduced_motion="no-preference")


def beside_a_palm(fingers, x, y):
    palm = fingers.down((300, 130), width=140)
    fingers.wait(300)
    fingers.tap((x, y))
    fingers.up(*palm)


def beside_a_thumb_that_holds_the_phone(fingers, x, y):
    thumb = fingers.down((8, 200))
    fingers.wait(300)
    fingers.tap((x, y))
    fingers.wait(700)
    fingers.up(*thumb)


def with_the_hand_coming_down_after(fingers, x, y):
    finger = fingers.down((x, y))
    fingers.wait(300)
    hand = fingers.down((190, 30), width=70)
    fingers.up(*finger)
    fingers.up(*hand)


def sliding(fingers, x, y):
    (touch,) = fingers.down((x, y))
    fingers.slide(touch, 18, -24)
    fingers.up(touch)


def two_fingers(fingers, x, y):
    one, other = fingers.down((x - 12, y), (x + 12, y))
    fingers.up(one)
    fingers.wait(500)
    fingers.up(other)


def long_press(fingers, x, y):
    touches = fingers.down((x, y))
    fingers.wait(1200)
    fingers.up(*touches)


def double_tap(fingers, x, y):
    fingers.tap((x, y))
    fingers.wait(60)
    fingers.tap((x + 6, y - 4))


@pytest.mark.parametrize(
    "touch",
    [
        beside_a_palm,
        beside_a_thumb_that_holds_the_phone,
        with_the_hand_coming_down_after,
        sliding,
        two_fingers,
        long_press,
        double_tap,
    ],
)
def test_a_clumsy_touch_acts_exactly_once(phone, touch):
    phone.sit_at(
        positions.reach("dice", lambda it: it["phase"] == "keep" and "wolf" not in it["faces"])
    )
    played, fingers = len(phone.moves()), Fingers(phone)
    phone.page.evaluate("""() => {
      window.clicked = [];
      document.addEventListener("click", (it) => clicked.push(it.target.dataset.id), true);
    }""")
    for name in ("die-2", "reroll"):
        touch(fingers, *middle(phone.piece(name)))
        fingers.wait(700)
    assert phone.page.evaluate("clicked") == ["die-2", "reroll"]
    assert phone.moves()[played:-1] == ["reroll 1 2 4 5"]
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_a_finger_that_slides_far_away_has_changed_its_mind(phone):
    phone.sit_at_new("race", PAIR)
    fingers = Fingers(phone)
    (touch,) = fingers.down(middle(phone.piece("roll")))
    fingers.slide(touch, 0, -200)
    fingers.up(touch)
    fingers.wait(500)
    assert phone.moves() == []


def test_a_tile_can_be_dragged_to_a_house_and_goes_nowhere_if_dropped_short(phone):
    phone.sit_at(positions.choice_of_places())
    played, fingers, position = len(phone.moves()), Fingers(phone), phone.position()
    buy = next(it for it in position["actions"] if it["move"].startswith("buy straw window house"))
    house = phone.piece(f"house-{position['to_move']}-{buy['house']}")
    fingers.drag(middle(phone.piece("straw-window")), lambda: middle(phone.caption))
    expect(house).to_be_enabled()
    expect(phone.page.locator(".dragged")).to_have_count(0)
    assert len(phone.moves()) == played
    fingers.drag(middle(phone.piece("straw-window")), lambda: middle(house))
    if buy["hands_over"]:
        phone.tap("confirm")
    expect(phone.page.get_by_role("log")).to_contain_text("gets a straw window")
    assert phone.moves()[played] == buy["move"]


def test_a_slide_that_stays_on_a_stack_picks_up_its_tile_and_no_house(phone):
    phone.sit_at(positions.choice_of_places())
    fingers, (x, y) = Fingers(phone), middle(phone.piece("straw-window"))
    (touch,) = fingers.down((x - 22, y))
    fingers.slide(touch, 45, 0)
    fingers.wait(500)
    fingers.up(touch)
    expect(phone.caption).to_contain_text("Where shall it go?")
    moves = phone.moves()
    phone.tap("undo")
    expect(phone.page.locator(".board.buying")).to_be_visible()
    assert phone.moves() == moves


def test_a_hand_that_shifts_a_tile_and_rests_gives_way_to_a_finger(phone):
    phone.sit_at(positions.choice_of_places())
    fingers = Fingers(phone)
    (hand,) = fingers.down(middle(phone.piece("straw-window")), width=80)
    fingers.slide(hand, 0, -60)
    expect(phone.page.locator(".dragged")).to_be_visible()
    fingers.wait(700)
    plot = phone.piece(f"house-{phone.position()['to_move']}-new")
    fingers.tap(middle(plot))
    fingers.up(hand)
    expect(plot).to_have_attribute("aria-pressed", "true")


def test_a_pig_can_be_dragged_through_the_wood(phone):
    phone.sit_at(positions.late_chase())
    phone.play("points")
    moves, position = phone.moves(), phone.position()
    far = next(it for it in position["view"]["spaces"] if len(it["route"] or []) == 3)
    here = position["view"]["pigs"][position["to_move"]]["space"]
    Fingers(phone).drag(middle(phone.piece(here)), lambda: middle(phone.piece(far["space"])))
    expect(phone.page.locator(".table")).to_have_attribute("data-seq", str(position["seq"] + 3))
    assert phone.moves() == moves + [step["move"] for step in far["route"]]


def count_to_several(device, roll):
    """Roll at new tables until there is a count worth making, and give it."""
    while True:
        device.sit_at_new("race", [{**it, "counting": 1} for it in PAIR])
        roll()
        device.page.wait_for_selector("button.square")
        if (pips := int(device.moves()[1].split()[1])) >= 4:
            return pips


@pytest.mark.parametrize("by", ["finger", "keyboard", "dragging"])
def test_a_quick_count_is_never_dropped_and_the_focus_goes_along(phone, by):
    keys, fingers = phone.page.keyboard, Fingers(phone)
    pips = count_to_several(
        phone, lambda: phone.piece("roll").press("Enter") if by == "keyboard" else phone.tap("roll")
    )
    for square in range(1, pips + 1):
        point = middle(phone.piece(f"loop-{square}"))
        if by == "keyboard":
            assert phone.page.evaluate("document.activeElement.dataset.id") == "hop"
            keys.press("Enter")
        elif by == "finger":
            fingers.tap(point)
        else:
            fingers.drag(middle(phone.piece("pig-0")), lambda point=point: point)
        fingers.wait(550)
    log = phone.page.get_by_role("log")
    expect(log).to_contain_text(f"{pips}!")
    expect(log).not_to_contain_text("Nearly!")


def test_tapping_the_hand_plays_what_it_points_at(phone):
    phone.sit_at(positions.reach("chase", lambda view: view["phase"] == "act"))
    played, hand = len(phone.moves()), phone.page.locator(".hand")
    expect(hand).to_be_visible()
    wanted, box = phone.next_target()["id"], hand.bounding_box()
    cuff = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.75
    Fingers(phone).tap(cuff)
    expect(phone.page.get_by_role("log")).to_contain_text("picks up")
    assert f"gather {wanted}" in phone.moves()[played:]
