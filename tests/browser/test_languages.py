"""Four languages, and names shown as they were typed."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import threepigs
from support.browser.screens import PHONE, WITH_BARS
from threepigs.games import GAMES
from threepigs.library.words import catalogue

CAPTIONS = (Path(__file__).parent / "captions.js").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("locale", "language", "title"),
    [
        ("fr-CA", "fr", "Les trois petits cochons"),
        ("de-AT", "de", "Die drei kleinen Schweinchen"),
        ("es-MX", "es", "Los tres cerditos"),
        ("ja-JP", "en", "Three Little Pigs"),
    ],
)
def test_the_language_comes_from_the_browser(devices, locale, language, title):
    page = devices(locale=locale).launch().page
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_language_can_be_switched_in_mid_game_and_is_remembered(device):
    device.sit_at_new("dice", [{"name": "Ana"}, {"name": "Ben"}])
    device.press("Menu")
    device.press("Español", role="radio")
    expect(device.caption).to_have_text("¡Ana, tira los dados!")
    device.page.reload()
    expect(device.caption).to_have_text("¡Ana, tira los dados!")


def test_names_in_any_script_and_with_any_signs_show_as_typed(device):
    names = ["<b>Al</b>", "{seat:name} [home]", "小猪", "ليلى", "Zoë $& O'Neil"]
    device.sit_at_new("dice", [{"name": name} for name in names])
    expect(device.page.locator(".plate .name")).to_have_text(names)
    expect(device.caption).to_have_text("<b>Al</b>, roll the dice!")
    device.for_grown_ups()
    for name in names:
        expect(device.page.locator(".saved")).to_contain_text(name)


@cache
def things_said(game):
    """One event or refusal of each shape that random play brings up."""
    said = {}

    def refusals(data):
        if isinstance(data, dict) and data.get("why_not"):
            yield f"refusal.{data['why_not']['code']}", data["why_not"]["params"]
        for inner in (
            data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
        ):
            yield from refusals(inner)

    rng, state = Random(1), threepigs.load(game, players=3).start()
    bot = threepigs.bot("easy", seed=1)
    while not state.is_over:
        state, events = state.step(bot.choose(state) if state.actions() else state.draw(rng))
        for code, params in [
            *((f"event.{it['type']}", it) for it in events),
            *refusals(state.view()),
        ]:
            said[code, params.get("material"), params.get("part")] = (code, params)
    return list(said.values())


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_every_event_refusal_lesson_and_reason_reads_whole_and_fits_a_phone(devices, language):
    device = devices(PHONE, locale=language)
    device.sit_at_new("dice", [{"name": "Ana"}, {"name": "Ben"}])
    for game, size in product(GAMES, (PHONE, *WITH_BARS)):
        device.resize(size)
        texts = device.page.evaluate(
            CAPTIONS,
            [game, catalogue(game).own, things_said(game)],
        )
        assert len(texts) > 20
        assert [text for text, _ in texts if "undefined" in text or set(text) & set("{}[]")] == []
        assert [text for text, fits in texts if not fits] == [], size
