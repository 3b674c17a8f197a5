"""Telling someone that their bot failed, and keeping the game that shows it."""

import sys
from pathlib import Path

from threepigs.bots.own import BotFailed
from threepigs.cli.errors import Mistake
from threepigs.cli.saving import unused_path


def save_failed_game(failure: BotFailed) -> Mistake:
    """What to raise, once the record is in a file here or, failing that, on standard error."""
    path, data = Path("bot-failed.pigs"), failure.record.encode()
    try:
        # Trying the same failure again should not fill the folder with copies.
        if not (path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data):
            with (path := unused_path(path)).open("xb") as file:
                file.write(data)
    except OSError:
        print(failure.record, file=sys.stderr)
        return Mistake(f"{failure} The game up to there is above, to copy into a .pigs file.")
    return Mistake(f"{failure} The game up to there is in {path}.")
