"""A house rule is played as typed or else explained, and the table shows what is in force."""

import pytest
from playwright.sync_api import expect

import threepigs
from support.browser.checks import axe_violations
from support.browser.positions import IN_THE_PAGES
from threepigs import records

TWO = [{"name": "Ana"}, {"name": "Ben"}]


def open_house_rules(device, game):
    device.set_up(game)
    device.tap(device.page.locator("summary"))
    return device.page


def rules_at(device, game, seats=TWO, **table):
    device.sit_at_new(game, seats, **table)
    device.press("Menu")
    device.press("Rules")
    return device.page.locator("dialog.wide .rules-in-force li")


def test_a_number_out_of_range_stays_as_typed_and_holds_up_the_game(device):
    page = open_house_rules(device, "dice")
    stacks = page.get_by_role("spinbutton", name="Empty stacks")
    expect(page.locator(".stepper", has=stacks)).to_contain_text("1 to 6")
    for wrong in ("10", "0", "-1", "2.5", "", "three"):
        stacks.fill(wrong)
        device.tap(page.locator("summary"))
        device.press("Play")
        expect(page.get_by_role("alert")).to_have_text("Choose a whole number from 1 to 6.")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        expect(stacks).to_have_value(wrong)
        expect(stacks).to_be_focused()
    # At the foot of the page, Play has its own place and floats over nothing.
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert axe_violations(device) == []
    stacks.fill("5")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert device.start()["options"]["empty_stacks"] == 5


def test_steps_stop_at_the_ends_of_the_range_and_lead_back_into_it(device):
    stacks = open_house_rules(device, "dice").get_by_role("spinbutton", name="Empty stacks")
    stacks.fill("10")
    device.press("Empty stacks that end the game: one less")
    expect(stacks).to_have_value("6")
    stacks.press("ArrowUp")
    stacks.press("ArrowDown")
    expect(stacks).to_have_value("5")


def test_the_length_the_house_rules_and_the_head_start_follow_each_other(device):
    page = open_house_rules(device, "chase")
    walls, gift = page.locator("#walls"), page.locator("[data-scale=head_start] button")
    page.get_by_role("radio", name="Short").check()
    expect(walls).to_have_value("3")
    walls.fill("4")
    expect(page.get_by_role("radio", name="Usual")).to_be_checked()
    device.tap(gift.first)
    device.press("Two brick walls")
    walls.fill("2")
    expect(gift.first).to_have_accessible_name("Head start for Poppy: A brick wall")
    expect(page.locator(".length").get_by_role("radio", checked=True)).to_have_count(0)
    options = device.start()["options"]
    assert (options["fitted"], options["head_start"]) == (True, {"1": 2})


def test_faults_are_explained_in_the_pages_language(devices):
    page = open_house_rules(devices(locale="de"), "race")
    for share in page.get_by_role("spinbutton").all():
        share.fill("0")
    page.get_by_label("Der Weg").fill("MstbG")
    expect(page.get_by_role("alert")).to_have_text(
        [
            "Mindestens eine dieser Zahlen muss größer als 0 sein.",
            "Der Weg braucht 8 bis 60 Felder, dieser hat 5.",
        ]
    )
    page.get_by_role("spinbutton", name="Stroh").fill("101")
    expect(page.get_by_role("alert").first).to_have_text("Wähle eine ganze Zahl von 0 bis 100.")


def test_a_spinner_needs_a_share_but_stacks_need_no_flowerpots(device):
    page = open_house_rules(device, "dice")
    for name in ("Straw", "Wood", "Brick", "Doors", "Windows"):
        page.get_by_role("spinbutton", name=name).fill("0")
    device.press("Play")
    expect(page.get_by_role("spinbutton", name="Straw")).to_be_focused()
    page.keyboard.press("ArrowUp")
    assert device.start()["options"]["flowerpots"] == {"door": 0, "window": 0, "roof": 0}


def test_a_classroom_is_not_laid_with_too_many_players_for_its_game(device):
    device.launch().visit("/classroom")
    device.press("Add tables")
    device.press("The Chase", role="radio")
    device.tap(device.page.locator("dialog .main"))
    expect(device.page.get_by_role("alert")).to_have_text("Choose a whole number from 2 to 3.")
    device.press("Players at each: one less")
    device.press("Make 18 seats")
    expect(device.page.locator(".desks > li")).to_have_count(6)


@pytest.mark.parametrize("game", ["dice", "race", "chase"])
def test_a_table_says_when_its_rules_are_the_usual_ones(device, game):
    rules = rules_at(device, game, [*TWO, {"bot": "easy"}], options=IN_THE_PAGES.get(game, {}))
    expect(rules).to_have_text(["We are playing by the usual rules."])


def test_a_table_shows_its_switches_its_house_rules_and_who_gets_hints(device):
    options = {"awards": True, "empty_stacks": 4, "spinner": {"brick": 0}}
    expect(rules_at(device, "dice", options=options, settings={"hints": [1]})).to_contain_text(
        [
            "Awards",
            "Empty stacks that end the game 4 instead of 2",
            "Straw 3 · Wood 2 · Brick 0",
            "Hints Only for Ben.",
        ]
    )
    rules = rules_at(device, "race", options={"track": "MstbGwww"})
    expect(rules).to_contain_text(["The track"])
    expect(rules.locator(".rule-preview > svg")).to_have_count(8)
    assert axe_violations(device) == []


@pytest.mark.parametrize("where", ["server", "site"])
def test_a_rules_file_sets_up_its_game_and_the_tables_rules_are_saved_as_one(device):
    text = 'game = "dice"\r\nempty_stacks = 3\r\n[spinner]\r\nbrick = 0\r\n[flowerpots]\r\nroof = 1'
    wanted = threepigs.load("dice", empty_stacks=3, spinner={"brick": 0}, flowerpots={"roof": 1})
    device.launch().go("/shelf")
    file = {"name": "family.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    device.page.get_by_label("Open a saved game or rules").set_input_files(file)
    expect(device.page.get_by_text("House rules (changed)")).to_be_visible()
    assert device.start()["options"] == wanted.options
    for label in ("Menu", "Rules"):
        device.press(label)
    device.page.wait_for_selector("dialog .rulebook")
    with device.page.expect_download() as saving:
        device.press("Save these rules")
    assert saving.value.path().read_text("utf-8") == records.write_rules(wanted)
