"""Starting the Firefox and the WebKitGTK on this machine, through Selenium.

Selenium is always handed its driver's path. It then never runs Selenium Manager, which is the part
that downloads drivers and sends statistics.
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

NEEDS = {"firefox": ("firefox", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
_THRIFTY_WEBKIT = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
"""No optimizing of WebAssembly, and no OpenGL, which would be worked out in software."""


def missing(engine):
    """Why an engine cannot be started, if it cannot."""
    absent = " and ".join(name for name in NEEDS[engine] if not shutil.which(name))
    return absent and f"{engine.upper()} IS NOT TESTED: put {absent} on PATH."


def start(engine):
    """A context manager that gives a driver."""
    if reason := missing(engine):
        raise SystemExit(reason)
    return {"firefox": _firefox, "webkit": _webkit}[engine]()


def resize(driver, size):
    """Make the page itself this large, whatever the window has round it."""
    width, height = size
    if driver.name == "firefox":
        # Its window cannot be as narrow as a phone.
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
    else:
        sides, bars = driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        driver.set_window_size(width + sides, height + bars)


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    # Ever-moving decorations keep a machine with no graphics card busy drawing them.
    options.set_preference("ui.prefersReducedMotion", 1)
    # No test runs the app's Python for long enough to repay optimizing its WebAssembly.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@contextmanager
def _webkit():
    with _virtual_screen() as display, tempfile.TemporaryDirectory() as config:
        gtk = Path(config, "gtk-3.0")
        gtk.mkdir()
        # Otherwise its bars keep the window wider than a phone.
        bars = "window > box > :not(notebook), searchbar > revealer > box"
        (gtk / "gtk.css").write_text(bars + " { margin-right: -200px; }")
        (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": config}
        environment = {**os.environ, **own, **_THRIFTY_WEBKIT}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2048x2048x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield f":{number}"
        finally:
            screen.terminate()
