import os
import sys

import pytest

from support.browser import chromium
from tests.browser.engines import drivers


@pytest.fixture(autouse=True, scope="session")
def _keep_absl_off_the_captured_stream():
    """OpenSpiel's logger would close pytest's stream when uvicorn sets up its own logging."""
    if logging := sys.modules.get("absl.logging"):
        logging.get_absl_handler().python_handler.stream = sys.__stderr__


def _never_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI must run every test. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _never_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _never_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test is often waiting for a frame or a timer."""
    return (yield) + 1


def pytest_terminal_summary(terminalreporter):
    for reason in filter(None, map(drivers.missing, drivers.NEEDS)):
        terminalreporter.write_sep("!", reason, red=True, bold=True)
    if not chromium.find():
        terminalreporter.write_sep("!", chromium.MISSING, red=True, bold=True)
