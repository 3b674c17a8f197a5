import pytest

from tests.browser.engines import drivers
from tests.browser.engines.window import Window, probed_server, probed_site


@pytest.fixture(scope="module", params=drivers.NEEDS)
def driver(request):
    if reason := drivers.missing(request.param):
        pytest.skip(reason)
    with drivers.start(request.param) as started:
        yield started


@pytest.fixture
def on_the_site(driver, site_folder, tmp_path):
    with probed_site(tmp_path) as host:
        yield Window(driver, host)
        driver.get("about:blank")


@pytest.fixture
def window(driver, tmp_path):
    with probed_server(tmp_path) as server:
        yield Window(driver, server)
        driver.get("about:blank")
