"""A village is a toy, and all that a child makes in it is kept."""

import pytest
from playwright.sync_api import expect

from support.browser.fingers import Fingers
from support.browser.scenes import give_pigs
from support.browser.screens import PHONE

FIRST, SECOND = (f"[data-house='aaaaaaaaaaaa-{number}']" for number in (0, 1))
STORED = "async () => (await (await fromApp('pages/village/saving.js')).savedPigs())[0].houses"


@pytest.fixture
def child(devices):
    device = devices(PHONE)
    device.visit(f"/village/{give_pigs(device, houses=2)[0]}", FIRST)
    return device


def tap(device, *selectors):
    for selector in selectors:
        device.tap(device.page.locator(selector))


def stored(device):
    return {it["id"]: it for it in device.page.evaluate(STORED)}


def middle(device, selector):
    box = device.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_house_is_dragged_to_another_place_and_is_there_after_a_reload(child):
    x, y = middle(child, FIRST)
    Fingers(child).drag((x, y), lambda: (x + 190, y + 190))
    there = middle(child, FIRST)
    assert there == pytest.approx((x + 190, y + 160), abs=30)
    assert stored(child)["aaaaaaaaaaaa-0"]["plot"] > 1
    child.page.reload()
    assert middle(child, FIRST) == pytest.approx(there, abs=1)


def test_a_keyboard_paints_a_house_moves_it_and_never_loses_its_place(child):
    def press(selector):
        child.page.locator(selector).focus()
        child.page.evaluate("takeABreath()")
        child.page.keyboard.press("Enter")

    press(SECOND)
    expect(child.page.get_by_role("button", name="Go in")).to_be_focused()
    for selector in ("[data-tool=roof]", "[data-tool=move]", "[aria-label='Place 6: empty']"):
        press(selector)
    expect(child.page.locator(SECOND)).to_be_focused()
    assert stored(child)["aaaaaaaaaaaa-1"].items() >= {"plot": 5, "looks": {"roof": 1}}.items()
    press(SECOND)
    child.page.keyboard.press("Escape")
    expect(child.page.locator(SECOND)).to_be_focused()


def test_two_tabs_each_keep_what_they_add_to_one_house(child):
    first, address = child.page, child.page.url
    child.page = child.new_tab()
    child.page.goto(address)
    tap(child, FIRST, "[data-tool=garden]", "[data-tool=garden]")
    stored(child)
    child.page = first
    tap(child, FIRST, "[data-tool=eaves]")
    houses = stored(child)
    assert (len(houses), houses["aaaaaaaaaaaa-0"]["looks"]) == (2, {"garden": 2, "eaves": 1})


def test_a_house_is_built_by_the_rules_and_a_half_built_one_waits(child):
    tap(child, ".new-house", "[data-part='straw roof']", "[data-part='wood window']")
    expect(child.page.locator("[data-part='straw roof']")).to_be_enabled()
    (name,) = (it for it in stored(child) if "-" not in it)
    child.page.reload()
    tap(child, f"[data-house='{name}']", "[data-part='brick door']", "[data-part='wood door']")
    tap(child, "[data-part='straw roof']")
    child.page.wait_for_selector(".house-tools")
    assert stored(child)[name]["parts"] == ["brick door", "wood window", "straw roof"]


def test_a_house_that_is_begun_and_left_empty_is_not_kept(child):
    tap(child, ".new-house")
    child.press("Back")
    expect(child.page.locator("[data-house]")).to_have_count(2)
    assert len(stored(child)) == 2


def test_the_wolf_loses_nothing_even_if_the_tab_closes_on_the_ruins(child):
    before = stored(child)
    tap(child, SECOND, "[data-tool=call]", "[data-spot=wolf]", "[data-spot=wolf]")
    child.page.wait_for_selector("[data-spot=mend]")
    child.page.reload()
    tap(child, SECOND)
    child.page.wait_for_selector("[data-spot=door]")
    assert stored(child) == before


def test_a_visiting_sibling_is_dragged_into_the_bath_in_the_others_place(child):
    tap(child, FIRST, "[data-spot=door]", "[data-spot=bath]")
    Fingers(child).drag(middle(child, "[data-pig='1']"), lambda: middle(child, "[data-spot=bath]"))
    expect(child.page.locator(".grip[data-at]")).to_have_attribute("data-pig", "1")
    expect(child.page.locator(".grip[data-at]")).to_have_attribute("data-at", "bath")


def test_a_change_that_cannot_be_stored_says_so_and_is_not_shown_as_kept(child):
    child.page.route("**/houses/*", lambda it: it.abort())
    tap(child, FIRST, "[data-tool=garden]")
    child.press("OK")
    child.press("Back")
    expect(child.page.locator("[data-visitor]")).to_have_count(0)
    child.forgive("ERR_FAILED")
    child.page.unroute("**/houses/*")
    tap(child, FIRST, "[data-tool=garden]")
    child.press("Back")
    expect(child.page.locator("[data-visitor=butterflies]")).to_have_count(1)


def test_new_houses_arrive_once(child):
    child.page.reload()
    child.page.wait_for_selector(FIRST)
    assert child.page.locator(".arriving").count() == 0
    give_pigs(child, houses=3)
    child.visit(f"/village/{0:024}", ".arriving")
    assert child.page.locator(".arriving").get_attribute("data-house") == "aaaaaaaaaaaa-2"


def test_a_large_village_draws_only_what_is_in_sight_and_can_be_walked_through(device):
    give_pigs(device, count=1, houses=3000)
    device.visit("/village", "[data-house]")
    houses = device.page.locator("[data-house]")
    shown = "all => all.map((it) => it.dataset.house)"
    seen = set(houses.evaluate_all(shown))
    assert len(seen) < 50
    for _ in range(4):
        device.press("The next street")
    device.wait_until("!document.querySelector('[data-house=aaaaaaaaaaaa-0]')")
    assert set(houses.evaluate_all(shown)) - seen
