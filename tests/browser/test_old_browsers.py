"""A browser that cannot start the pages is told why."""

import re

import pytest
from playwright.sync_api import expect

from threepigs.server.pages import WEB


def without(feature):
    return f"""{{
      const supports = CSS.supports;
      CSS.supports = (condition) => !condition.includes("{feature}") && supports(condition);
    }}"""


@pytest.mark.parametrize(
    ("age", "locale", "language", "words"),
    [
        (without("color-mix"), "fr-CA", "fr", "trop ancien"),
        (without("container-type"), "de-DE", "de", "zu alt"),
        (without(":has"), "es-MX", "es", "demasiado antiguo"),
        ("delete window.CSS", "ja-JP", "en", "too old"),
    ],
    ids=["color-mix", "containers", "has", "ancient"],
)
def test_an_old_browser_gets_a_notice_in_its_language(devices, age, locale, language, words):
    device = devices(locale=locale)
    device.context.add_init_script(age)
    asked = []
    device.page.on("request", lambda request: asked.append(request.url))
    device.page.goto(device.server.owner_url(), wait_until="networkidle")
    expect(device.page.get_by_role("heading")).to_contain_text(words)
    expect(device.page.get_by_text("Safari 16.2")).to_be_in_viewport()
    expect(device.page.locator("html")).to_have_attribute("lang", language)
    assert [address for address in asked if "/api/" in address] == []


@pytest.mark.parametrize("where", ["site"])
def test_the_app_turns_away_browsers_that_its_python_cannot_run_in(devices):
    safari_16_2, chrome_111 = "WebAssembly.validate = () => false", without("animation-composition")
    for age in (safari_16_2, chrome_111):
        device = devices()
        device.context.add_init_script(age)
        device.visit("/")
        expect(device.page.locator("main")).to_contain_text("Safari 16.4 (iOS 16.4), Chrome 112")


def test_a_page_whose_words_do_not_arrive_says_so_and_tries_again(device):
    device.page.route("**/*.ftl", lambda it: it.fulfill(status=503, body="Busy"))
    device.visit("/")
    expect(device.page.get_by_role("heading")).to_contain_text("need a network")
    device.errors.clear()
    device.page.unroute("**/*.ftl")
    device.page.get_by_role("button", name="Try again").tap()
    device.page.wait_for_selector(".world")
    device.errors[:] = [it for it in device.errors if "503" not in it]


def test_the_check_has_none_of_the_newer_syntax_that_the_formatter_favours():
    source = (WEB / "browser-check.js").read_text("utf-8")
    code = re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', "_", source, flags=re.S)
    assert re.findall(r"\b(?:const|let|of|class)\b|=>|`|\?[.?]|\.\.\.|,\s*\)|catch \{", code) == []
