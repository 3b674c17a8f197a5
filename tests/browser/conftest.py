import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.site.contents import PYODIDE
from support.browser import chromium, shared, site
from support.browser.device import Device
from support.server import running
from threepigs.server.pages import WEB

expect.set_options(timeout=20_000)


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    if not chromium.find():
        pytest.skip(chromium.MISSING)
    # No test runs the app's Python for long enough to repay optimizing its WebAssembly.
    started = chromium.launch(playwright, "--js-flags=--liftoff-only")
    yield started
    started.close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if not (shutil.which("node") and PYODIDE.exists()):
        pytest.skip("THE STATIC APP IS NOT TESTED: install Node.js, and use dev.py test.")
    return site.write(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def bundled_pages(tmp_path_factory):
    return shared.bundled_pages(tmp_path_factory.mktemp("web"))


@pytest.fixture(scope="package")
def workers():
    made = shared.Workers()
    yield made
    made.end()


@pytest.fixture
def where():
    return "server"


@pytest.fixture
def server(where, workers, bundled_pages, tmp_path, request):
    if where == "site":
        with site.hosted(request.getfixturevalue("site_folder")) as host:
            yield host
    else:
        web = WEB if request.node.get_closest_marker("unbundled") else bundled_pages
        with (
            shared.sharing(workers, web),
            running(tmp_path, seed=1, hosts=[chromium.LAN_NAME]) as started,
        ):
            yield started


@pytest.fixture
def devices(browser, server, where):
    """Makes devices. A console error on any of them fails the test."""
    made, kind = [], site.SiteDevice if where == "site" else Device

    def make(*arguments, **settings):
        settings.setdefault("painted", False)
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
