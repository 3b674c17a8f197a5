"""Listening sockets and their addresses, and this computer's address on its network."""

import errno
import os
import socket
from ipaddress import IPv4Address

import ifaddr

USUAL_PORT = 7447
_NEIGHBOURS = 10
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs have adapters too, which no phone can reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "tunnel", "tap-")


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on that port; or, given none, on the usual one or else any. Raises `OSError`."""
    if port is not None:
        return _bound(host, port)
    # Neighbours first: a browser keeps what it knows by port, so the same one next time is best.
    for candidate in range(USUAL_PORT, USUAL_PORT + _NEIGHBOURS):
        try:
            return _bound(host, candidate)
        except OSError as error:
            # Windows refuses access to the ports that it has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _bound(host, 0)


def url_of(listener: socket.socket) -> str:
    """The address for a browser on this computer."""
    host, port = listener.getsockname()[:2]
    host = _LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """The IPv4 address that a phone on the same Wi-Fi is likeliest to reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL) or any(it in name for it in _VIRTUAL_ON_WINDOWS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                    at_home = ip.ip.startswith("192.168.")
                    ranked.append(((is_virtual, not address.is_private, not at_home), ip.ip))
    return min(ranked, key=lambda it: it[0])[1] if ranked else None


def _bound(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, address = min(found, key=lambda it: it[0] != socket.AF_INET)
    # asyncio turns off Nagle's delay only if the protocol is named, as `create_server` does not.
    listener = socket.socket(family, kind, protocol)
    try:
        # Lets a restart have its port back at once. On Windows it would steal a port in use.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
