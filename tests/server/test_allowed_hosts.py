"""Host and Origin."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from support.clients import client_of, new_table, refusal
from support.server import running
from threepigs import BadOption
from threepigs.server import allowed_hosts


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    options = {"public_url": "https://pigs.test", "hosts": ["Family.test"]}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "gethostname", lambda: "Kitchen")
        patch.setattr(allowed_hosts, "_full_name", lambda: "kitchen.school.test")
        with (
            running(tmp_path_factory.mktemp("data"), **options) as server,
            client_of(server) as api,
        ):
            yield api


@pytest.mark.parametrize(
    "host",
    [
        "192.168.1.5:7447",
        "[fe80::1]:7447",
        "localhost",
        "a.localhost:1",
        "KITCHEN:7447",
        "kitchen.local.",
        "kitchen.lan",
        "kitchen.school.test",
        "pigs.test",
        "family.test:7447",
    ],
)
def test_addresses_and_our_own_names_pass(api, host):
    assert api.get("/server", headers={"Host": host, "Origin": f"http://{host}"}).is_success


@pytest.mark.parametrize(
    "host",
    [
        "",
        "wolf.test",
        "kitchen.wolf.test",
        "127.0.0.1.wolf.test",
        "localhost@wolf.test",
        "[",
        "a:b",
    ],
)
def test_any_other_name_is_refused(api, host):
    assert refusal(api.get("/server", headers={"Host": host})) == (403, "bad_host")


@pytest.mark.parametrize(
    "origin", ["http://wolf.test", "null", "http://127.0.0.1:1", "http://pigs.test"]
)
def test_another_sites_page_can_neither_ask_nor_listen(api, origin):
    assert refusal(api.post("/tables", headers={"Origin": origin})) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"), new_table(api).socket(origin=origin):
        pass


def test_the_public_address_passes_through_a_proxy_that_rewrites_the_host(api):
    assert api.get("/server", headers={"Origin": "https://pigs.test"}).is_success


def test_a_public_url_is_spelt_as_a_browser_would():
    assert allowed_hosts.public_origin("http://Bücher.test:80/") == "http://xn--bcher-kva.test"
    assert allowed_hosts.public_origin("https://[::1]:8443") == "https://[::1]:8443"


@pytest.mark.parametrize(
    "url",
    [
        "",
        "pigs.test",
        "ftp://a",
        "http://",
        "http://a/b",
        "http://a:99999",
        "http://u@a",
        "http://[",
    ],
)
def test_a_public_url_must_be_a_bare_address(url):
    with pytest.raises(BadOption, match="with no path"):
        allowed_hosts.public_origin(url)
