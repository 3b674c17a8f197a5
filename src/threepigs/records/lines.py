"""The lines of a record or a rules file."""

import re


def lines_of(text: str) -> list[str]:
    """Split where an editor would, so that line numbers match the ones it shows."""
    # Old DOS tools close a file with Ctrl-Z, and text converted twice has CR CR LF.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\r\n", "\n")
    return re.split("\r\n|\r|\n", text)
