import ifaddr
import pytest

from threepigs.server import addresses

LOOPBACK = {"lo": "127.0.0.1", "eth9": "169.254.3.4", "eth8": ("fe80::1", 0, 2)}


@pytest.mark.parametrize(
    ("adapters", "best"),
    [
        ({}, None),
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet": "192.168.80.1", "Wi-Fi 6": "172.20.0.3"}, "172.20.0.3"),
        ({"eth0": "10.8.0.2", "en0": "192.168.1.5"}, "192.168.1.5"),
    ],
)
def test_the_address_is_one_that_a_phone_could_reach(monkeypatch, adapters, best):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in {**LOOPBACK, **adapters}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert addresses.lan_address() == best


def test_the_usual_port_is_used_when_free_and_another_when_not(monkeypatch):
    with addresses.listen("127.0.0.1", 0) as taken:
        usual = taken.getsockname()[1]
        monkeypatch.setattr(addresses, "USUAL_PORT", usual)
        with addresses.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != usual
    with addresses.listen("127.0.0.1", None) as listener:
        assert addresses.url_of(listener) == f"http://127.0.0.1:{usual}"
