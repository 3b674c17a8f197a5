"""Whole games by keyboard alone, with the focus staying where it was put."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import positions
from threepigs.games import GAMES

SHORT = {
    "dice": {"empty_stacks": 1},
    "race": {"track": "MstbwGstb"},
    "chase": {"walls": 3},
    "team": {},
}

KEY_TOWARDS = """(selector) => {
  const [here, there] = [document.activeElement, document.querySelector(selector)];
  takeABreath();
  if (here === there) return "Enter";
  const ahead = here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_FOLLOWING;
  return ahead ? "Tab" : "Shift+Tab";
}"""


def activate(device, selector):
    device.wait_until(f"!!document.querySelector({selector!r})")
    for _ in range(60):
        device.page.keyboard.press(key := device.page.evaluate(KEY_TOWARDS, selector))
        if key == "Enter":
            return
    pytest.fail(f"Tab never reaches {selector}.")


def focused(device):
    return device.page.evaluate("document.activeElement.dataset.id")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(device, game):
    rules = json.dumps({"options": SHORT[game], "settings": {}})
    device.launch().page.evaluate(f"localStorage['threepigs.rules.{game}'] = '{rules}'")
    activate(device, f"[data-game={game}] .way-in")
    activate(device, ".go-on button")
    while device.next_target():
        activate(device, "[data-next]")
        assert device.page.evaluate("document.activeElement !== document.body")
    assert device.position()["over"]
    expect(device.page.get_by_role("log")).to_contain_text(re.compile("Hooray|another go"))
    activate(device, ".commands .main")
    expect(device.page.locator(".board:not(.ending)")).to_be_visible()


def test_the_focus_stays_put_through_a_bots_turn_whose_events_are_announced(device):
    device.sit_at_new("race", [{"name": "Ana"}, {"bot": "easy"}], options={"track": "MstbGstb"})
    activate(device, "[data-id=roll]")
    expect(device.page.get_by_role("log")).to_contain_text("Bertie rolls a")
    device.settle()
    assert focused(device) == "roll"


def test_arrow_keys_move_about_the_board(device):
    device.sit_at(positions.late_chase())
    device.piece("d2").focus()
    device.page.keyboard.press("ArrowRight")
    assert focused(device) == "d3"
    device.page.keyboard.press("ArrowDown")
    assert focused(device).startswith("e")
