"""Caddy on loopback, with the manual's Caddyfile and a certificate authority of its own."""

import os
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress

from support.manual import example

NAME = "pigs.example.org"
_OFFLINE = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
    log {{
        output file caddy.log
    }}
}}
"""


@contextmanager
def caddy(folder, port, upstreams):
    """Only the upstream is changed, and several take turns. Gives a TLS context that trusts it."""
    written = example("hosting.md", "caddyfile")
    assert "127.0.0.1:7447" in written
    here = " ".join(f"127.0.0.1:{it}" for it in upstreams)
    turns = f"{here} {{\n lb_policy round_robin\n lb_try_duration 5s\n }}"
    settings = _OFFLINE.format(port=port) + written.replace("127.0.0.1:7447", turns)
    (folder / "Caddyfile").write_text(settings)
    homes = {**os.environ, "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=homes) as process:
        try:
            yield _trust(folder, port, process)
        finally:
            process.kill()


def _trust(folder, port, process):
    while process.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as line:
            root = folder / "caddy/pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=root)
            trust.wrap_socket(line, server_hostname=NAME).close()
            return trust
        time.sleep(0.02)
    raise AssertionError("Caddy did not start.")
