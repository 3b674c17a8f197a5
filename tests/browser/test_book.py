"""The book stars the children's pigs, and no tap loses the story."""

from playwright.sync_api import expect

from support.browser.fingers import Fingers
from support.browser.scenes import give_pigs
from support.browser.screens import PHONE
from tests.browser.voices import listen

KNOCK, CHIN = "Little pig, little pig, let me come in!", "Not by the hair of my chinny chin chin!"
HUFF = "Then I'll huff, and I'll puff, and I'll blow your house in!"
WATCH = """() => {
  window.lit = [];
  new MutationObserver(() => {
    const line = document.querySelector(".verses .lit");
    const now = line && `${line.querySelector(".icon") ? "child: " : ""}${line.textContent.trim()}`;
    if (now && now !== lit.at(-1)) lit.push(now);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def test_a_childs_pig_is_named_on_the_page_and_by_its_colour_aloud(devices):
    device = devices(PHONE)
    listen(device)
    give_pigs(device, count=1, houses=0)
    device.tap(device.page.locator(".horizon .right"))
    device.go("/story/4")
    expect(device.page.locator(".verses")).to_contain_text("Ana chose bricks.")
    device.wait_until("heard.includes('Purple Pig chose bricks.')")


def test_early_and_extra_taps_cut_no_line_and_each_refrain_waits_for_the_child(devices):
    device = devices(PHONE, preferences={"speed": "fast"})
    listen(device, rate=10)
    page = device.launch().page
    device.tap(page.locator(".horizon .right"))
    page.evaluate(WATCH)
    device.go("/story/7")
    for _ in range(5):
        device.tap(page.locator("[data-spot=story]"))
    page.wait_for_selector(".onward.legal")
    first, last = "The wolf came to the house of sticks.", "Down came the sticks, and off they ran!"
    assert page.evaluate("heard")[-5:] == [first, KNOCK, CHIN, HUFF, last]
    joined = [line for it in (KNOCK, CHIN, HUFF) for line in (f"child: {it}", it)]
    assert page.evaluate("lit") == [first, *joined, last]
    expect(page.locator(".spot.waiting")).to_have_count(0)


def test_drumming_on_the_arrow_turns_one_page(devices):
    device = devices(PHONE)
    device.visit("/story/2", ".onward")
    box, fingers = device.page.locator(".onward").bounding_box(), Fingers(device)
    # With the clock stopped, every tap follows the last at once however busy the machine is.
    device.page.evaluate("{ const now = performance.now(); performance.now = () => now; }")
    for _ in range(3):
        fingers.tap((box["x"] + 20, box["y"] + 20))
        expect(device.page.locator("h1")).to_contain_text("Page 3 ")
        fingers.wait(100)
    assert device.page.url.endswith("/story/3")


def test_each_page_hides_three_surprises_within_reach(devices):
    device = devices(PHONE)
    device.visit("/story")
    for number in range(1, 11):
        device.go(f"/story/{number}")
        spots = device.page.locator("[data-spot=surprise]").all()
        assert len(spots) == 3
        for which, spot in enumerate(spots):
            device.tap(spot)
            expect(device.page.locator("[data-out]").nth(which)).to_have_attribute(
                "data-out", "true"
            )
