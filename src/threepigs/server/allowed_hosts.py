"""Which names are this server's, so that another site's page cannot pass for ours."""

import asyncio
import re
import socket
from collections.abc import Iterable
from functools import cache, lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from threepigs.engine import BadOption

# Endings that home networks add, and that nobody can register.
_AT_HOME = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]{1,5})?")


def public_origin(url: str) -> str:
    """An address as a browser would spell it in `Origin`. Raises `BadOption`."""
    try:
        parts = urlsplit(url.strip().lower())
        host = parts.netloc.encode("idna").decode()
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        is_bare = parts.path in ("", "/") and not parts.query and not parts.fragment
        if is_bare and parts.port != 0 and _HOST.fullmatch(host):
            return f"{parts.scheme}://{host.removesuffix(f':{usual_port}')}"
    except (ValueError, KeyError):
        pass
    raise BadOption("The public URL must be like https://pigs.example.org, with no path.")


class AllowedHosts:
    def __init__(self, public_url: str | None, others: Iterable[str] = ()) -> None:
        self._public_url = public_url
        machine = socket.gethostname().lower()
        self._machine = machine.partition(".")[0]
        self._known = {"localhost", machine, *(self._machine + ending for ending in _AT_HOME)}
        self._known.update(name.lower() for name in others)
        if public_url:
            self._known.add(str(urlsplit(public_url).hostname).removesuffix("."))

    async def has_host(self, host: str) -> bool:
        """A stranger's name may be made to lead here; an IP address cannot be a stranger's."""
        name, is_address = _name_in(host)
        if is_address or name in self._known or name.endswith(".localhost"):
            return True
        # The full name takes a DNS query, which can be slow, so it is the last resort.
        is_near = name.startswith(f"{self._machine}.")
        return is_near and name == await asyncio.to_thread(_full_name)

    def has_origin(self, origin: str, host: str) -> bool:
        """A proxy may have rewritten `Host`, so the public address passes whatever that says."""
        return origin in (f"http://{host}", f"https://{host}", self._public_url)


@lru_cache(maxsize=64)
def _name_in(host: str) -> tuple[str, bool]:
    """The name in a `Host` header, and whether it is an IP address."""
    found = _HOST.fullmatch(host)
    name = (found[1] or found[2]) if found else ""
    try:
        ip_address(name)
    except ValueError:
        return name, False
    return name, True


@cache
def _full_name() -> str:
    return socket.getfqdn().lower()
