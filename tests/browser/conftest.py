import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import chromium
from support.browser.device import Device
from support.server import running

expect.set_options(timeout=20_000)


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    if not chromium.find():
        pytest.skip(chromium.MISSING)
    started = chromium.launch(playwright)
    yield started
    started.close()


@pytest.fixture
def server(tmp_path):
    with running(tmp_path, seed=1, hosts=[chromium.LAN_NAME]) as started:
        yield started


@pytest.fixture
def devices(browser, server):
    """Makes devices. A console error on any of them fails the test."""
    made = []

    def make(*arguments, **settings):
        made.append(Device(browser, server, *arguments, **settings))
        return made[-1]

    yield make
    errors = [error for device in made for error in device.errors]
    for device in made:
        device.close()
    assert errors == []


@pytest.fixture
def device(devices):
    return devices()
