"""Several fingers on a touch screen at once, through the browser's own input pipeline."""

from itertools import count


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, device):
        self._page = device.page
        self._screen = device.context.new_cdp_session(device.page)
        self._ids = count()

    def _send(self, kind, *touches):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, *points, width=20):
        """Land on each point in the same instant, and give the touches."""
        size = {"radiusX": width / 2, "radiusY": width / 2}
        touches = [{"id": next(self._ids), "x": x, "y": y, **size} for x, y in points]
        self._send("touchStart", *touches)
        return touches

    def slide(self, touch, across, down, steps=5):
        for _ in range(steps):
            touch.update(x=touch["x"] + across / steps, y=touch["y"] + down / steps)
            self._send("touchMove", touch)
            self.wait(16)

    def up(self, *touches):
        self._send("touchEnd", *touches)

    def wait(self, ms):
        self._page.wait_for_timeout(ms)

    def tap(self, point):
        self.up(*self.down(point))

    def drag(self, start, find_end):
        """The place to let go is looked for on the way, since lifting a piece may move it."""
        (touch,) = self.down(start)
        self.slide(touch, 0, -45)
        x, y = find_end()
        self.slide(touch, x - touch["x"], y - touch["y"])
        self.up(touch)
