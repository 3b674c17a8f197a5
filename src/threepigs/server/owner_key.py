"""The key of whoever started the server."""

import os
from pathlib import Path

from threepigs.tables.auth import new_secret
from threepigs.tables.errors import CannotOpen

_SHORTEST_KEY = 20


def owner_key(data_dir: Path) -> str:
    """The key in the data folder, made on first use and readable only by this user."""
    path = data_dir / "owner.key"
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
        with os.fdopen(descriptor, "r+", encoding="ascii", errors="replace") as file:
            if not file.read().strip():
                file.write(f"{new_secret()}\n")
                file.flush()
                os.fsync(descriptor)
            # Servers that start together may each add a key. All take the first, and drop the rest.
            file.seek(0)
            text = file.read()
            key, _, others = text.strip().partition("\n")
            if others and text.startswith(key):
                file.truncate(len(key) + len(os.linesep))
    except OSError as error:
        raise CannotOpen(f"The owner's key {path} cannot be used: {error.strerror}.") from None
    if len(key) < _SHORTEST_KEY or not (key.isascii() and key.isprintable()):
        raise CannotOpen(f"The owner's key {path} is damaged; delete it to get a new one.")
    return key
