"""Starting the Chromium on this machine, for tests, screenshots and benchmarks."""

import shutil
from pathlib import Path

# The headless shell opens a page in half the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
MISSING = (
    "NO CHROMIUM FOUND, SO THE BROWSER TESTS DID NOT RUN. "
    "Install Chromium or Chrome and put it on PATH."
)
LAN_NAME = "family.test"
"""Leads to this machine, and is no secure context, just as a home network's address is not."""


def find():
    installed = (place for place in USUAL_PLACES if Path(place).exists())
    return next(filter(None, map(shutil.which, NAMES)), None) or next(installed, None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(**_settings(*arguments))


def launch_with_profile(browser_type, folder, **context):
    return browser_type.launch_persistent_context(folder, **_settings(), **context)


def _settings(*more):
    if not find():
        raise SystemExit("This needs Chromium or Chrome on PATH.")
    rules = (
        f"MAP {LAN_NAME} 127.0.0.1, MAP *.example.org 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
    )
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", *more]
    return {"executable_path": find(), "args": arguments}
