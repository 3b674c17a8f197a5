"""The manual's way to play with someone in another town, from the invitation to a move each."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.browser.device import Device
from support.browser.screens import PHONE
from support.caddy import NAME, caddy
from support.postgres import free_port
from support.server import running
from tests.browser.multiplayer import ANA, OPEN, link_to, take_a_turn

pytestmark = pytest.mark.skipif(
    not shutil.which("caddy"), reason="THE PROXY IS NOT TESTED: put caddy on PATH."
)


def test_a_grandparent_plays_by_the_link_alone(browser, tmp_path):
    port = free_port()
    public = f"https://{NAME}:{port}"
    with (
        running(tmp_path, seed=1, public_url=public, proxies=["127.0.0.1"]) as server,
        caddy(tmp_path, port, [server.port]),
        closing(Device(browser, server, painted=False)) as home,
        closing(Device(browser, server, PHONE, painted=False, ignore_https_errors=True)) as gran,
    ):
        link = link_to(home.host("race", [ANA, OPEN]))
        assert link.startswith(public)
        gran.join(link, pig=1, name="Gran")
        for device in (home, gran):
            device.settle()
            take_a_turn(device)
        expect(home.caption).to_have_text("Ana, roll the die!")
        assert home.errors + gran.errors == []
