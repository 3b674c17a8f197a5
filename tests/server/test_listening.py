"""Servers started on addresses that tests must not bind, so with a listener that only says so."""

from types import SimpleNamespace

import pytest

from support.blocking import on_loop
from threepigs.server import create_app, listening
from threepigs.tables.errors import Conflict


@pytest.fixture
def app(tmp_path):
    app = create_app(tmp_path)
    yield app
    app.state.hosting.close()


def start(app, host, network):
    listener = SimpleNamespace(getsockname=lambda: (host, 7447))
    listening.Server(app, listener, print, lan=True, _lan_address=lambda: network)


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "192.0.2.1"), ("192.0.2.9", "192.0.2.9")])
def test_a_server_on_an_open_address_links_to_one_that_can_be_reached(app, host, shown):
    start(app, host, "192.0.2.1")
    assert app.state.site.address == f"http://{shown}:7447"
    with pytest.raises(Conflict, match="always reach"):
        on_loop(app.state.site.lan.set_open, False)


def test_a_computer_with_no_network_says_so(app):
    with pytest.raises(Conflict, match="not on a network"):
        start(app, "127.0.0.1", None)
