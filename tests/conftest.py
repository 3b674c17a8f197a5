import sys

import pytest

from tests.browser import chromium


@pytest.fixture(autouse=True, scope="session")
def _keep_absl_off_the_captured_stream():
    """OpenSpiel's logger would close pytest's stream when uvicorn sets up its own logging."""
    if logging := sys.modules.get("absl.logging"):
        logging.get_absl_handler().python_handler.stream = sys.__stderr__


def pytest_terminal_summary(terminalreporter):
    if not chromium.find():
        terminalreporter.write_sep("!", chromium.MISSING, red=True, bold=True)
