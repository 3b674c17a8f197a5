"""Take a picture of a page or a game in Firefox or WebKitGTK.

python -m tests.browser.engines.screenshot webkit 375x553 dice out.png --clicks 5 --players 5
python -m tests.browser.engines.screenshot firefox 756x308 /new/race out.png
"""

import argparse
import tempfile
from pathlib import Path

from tests.browser.engines import drivers
from tests.browser.engines.window import Window, probed_server


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("engine", choices=drivers.NEEDS)
    parser.add_argument("size", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("page", help="a game's name, or an address that begins with /")
    parser.add_argument("picture")
    parser.add_argument("--clicks", type=int, default=0, help="how far to follow the hand first")
    parser.add_argument("--players", type=int, default=2)
    wanted = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        probed_server(Path(folder)) as server,
        drivers.start(wanted.engine) as driver,
    ):
        window = Window(driver, server)
        window.resize(wanted.size)
        if wanted.page.startswith("/"):
            window.visit(wanted.page)
        else:
            bots = [{"bot": "easy"}] * (wanted.players - 1)
            window.sit_at_new(wanted.page, [{"name": "Ana"}, *bots])
            window.follow_the_hand(most=wanted.clicks)
        window.screenshot(wanted.picture)


if __name__ == "__main__":
    main()
