import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.site.contents import PYODIDE
from support.browser import chromium, site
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


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if not (shutil.which("node") and PYODIDE.exists()):
        pytest.skip("THE STATIC APP IS NOT TESTED: install Node.js, and run npm ci.")
    return site.write(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def thrifty_site_folder(site_folder, tmp_path_factory):
    """Its thinker starts only when asked a question, which nearly halves most tests."""
    lazily = {"local/thinkers_js": "Thinkers.prototype.prepare = () => {};"}
    return site.write(tmp_path_factory.mktemp("site"), **lazily)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("one_device") and "where" in metafunc.fixturenames:
        needs_server = metafunc.definition.get_closest_marker("needs_server")
        metafunc.parametrize("where", ["server"] if needs_server else ["server", "site"])


@pytest.fixture
def where():
    return "server"


@pytest.fixture
def server(where, tmp_path, request):
    if where == "site":
        is_shared = request.node.get_closest_marker("one_device")
        folder = request.getfixturevalue("thrifty_site_folder" if is_shared else "site_folder")
        hosting = site.hosted(folder)
    else:
        hosting = running(tmp_path, seed=1, hosts=[chromium.LAN_NAME])
    with hosting as started:
        yield started


@pytest.fixture
def devices(browser, server, where):
    """Makes devices. A console error on any of them fails the test."""
    made, kind = [], site.SiteDevice if where == "site" else Device

    def make(*arguments, **settings):
        made.append(kind(browser, server, *arguments, **settings))
        return made[-1]

    yield make
    errors = [error for device in made for error in device.errors]
    for device in made:
        device.close()
    assert errors == []


@pytest.fixture
def device(devices):
    return devices()
