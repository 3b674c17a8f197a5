"""What is wrong with the page that a device shows: its layout, and its accessibility."""

from axe_playwright_python.sync_playwright import Axe

from support.browser.screens import LAYOUT_FAULTS, ROOMY, WITH_BARS

_SWAP_OPACITY = """(opacity) => {
  const { style } = document.documentElement;
  const before = style.opacity;
  style.opacity = opacity;
  return before;
}"""


def layout_faults(device, sizes=(*ROOMY, *WITH_BARS)):
    found = {}
    for size in sizes:
        device.resize(size)
        if faults := device.page.evaluate(LAYOUT_FAULTS):
            found[size] = faults
    return found


def axe_violations(device):
    rules = {"target-size": {"enabled": True}}
    # Preloading pastes imported styles into the page, which its security policy forbids.
    options = {"resultTypes": ["violations"], "rules": rules, "preload": False}
    # Axe would not judge the contrast of a page that is left unpainted.
    opacity = device.page.evaluate(_SWAP_OPACITY, "")
    found = Axe().run(device.page, options=options)
    device.page.evaluate(_SWAP_OPACITY, opacity)
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in found.response["violations"]
    ]
