"""One page for a room full of tables."""

import re

from playwright.sync_api import expect

from support.browser.screens import DESKTOP, PHONE
from tests.browser.multiplayer import take_a_turn


def test_a_teacher_lays_tables_prints_their_cards_follows_them_and_ends_them(devices):
    teacher = devices(DESKTOP).launch()
    desks = teacher.page.locator(".desks > li")
    teacher.press("For grown-ups")
    teacher.press("Classroom")
    teacher.press("Let other devices in")
    teacher.press("Add tables")
    teacher.press("The Race", role="radio")
    for label, number in (("Tables", "3"), ("Players at each", "2")):
        teacher.page.get_by_role("spinbutton", name=label).fill(number)
    teacher.tap(teacher.page.get_by_role("switch", name="Gentle"))
    teacher.press("Make 6 seats")
    expect(desks.locator("h2")).to_have_text([re.compile(f"Table {n}") for n in (1, 2, 3)])
    assert len(set(desks.locator(".code").all_inner_texts())) == 3

    children = [devices(PHONE), devices(PHONE)]
    code = desks.nth(1).locator(".code").inner_text().replace("\n", "")
    for pig, child in enumerate(children):
        child.visit("/join")
        child.page.get_by_label("code").fill(code)
        expect(child.page.locator(".sign")).to_contain_text("Table 2")
        child.tap(child.page.locator(f".newcomer .pig-{pig}"))
    take_a_turn(children[0])
    assert children[0].position()["options"]["gentle"]
    card = children[0].page.url
    expect(desks.nth(1)).to_contain_text("Bertie is playing.")

    teacher.page.evaluate("window.print = () => { window.printed = true; }; 0")
    teacher.press("Print the cards")
    assert teacher.page.evaluate("window.printed")
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator(".qr:visible")).to_have_count(2)
    expect(teacher.page.locator("button:visible, a:visible")).to_have_count(0)
    teacher.page.emulate_media(media="screen")

    teacher.press("Finish all")
    teacher.press("Finish")
    expect(children[1].page.locator(".ending")).to_be_visible()
    teacher.press("Play again at table 2")
    take_a_turn(children[0])
    expect(desks).to_have_count(3)
    late = devices()
    late.page.goto(card)
    expect(late.page).to_have_url(children[0].page.url)

    teacher.press("Clear all away")
    teacher.press("Delete")
    expect(desks).to_have_count(0)
    expect(children[1].page.locator(".error-page")).to_contain_text("This game is not here")


def test_the_classroom_is_the_owners_alone(device):
    device.visit("/", ".world")
    expect(device.page.get_by_role("link", name="Classroom")).to_have_count(0)
    device.visit("/classroom")
    expect(device.page.locator(".error-page")).to_contain_text("whoever started threepigs")
