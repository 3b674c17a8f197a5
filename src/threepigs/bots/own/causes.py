"""What went wrong in someone's bot, in a few words."""

import traceback
from pathlib import Path

LONGEST_CAUSE = 200
FAULTS = (Exception, SystemExit)
"""A bot's `sys.exit()` must not pass for the end of a run. Ctrl-C is the user's, not the bot's."""


def cause(error: BaseException) -> str:
    """Such as `KeyError: 'roof' (mybot.py, line 7)`, at the last line of the bot's own to run."""
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    places = [
        (frame.filename, frame.lineno)
        for frame in summary.stack
        if Path(frame.filename).parent != Path(__file__).parent
        and "importlib" not in frame.filename
    ]
    places = [place for place in places if place[0] == places[0][0]]
    message = str(summary)
    if isinstance(error, SyntaxError) and error.filename:
        message, places = str(error.msg), [(error.filename, error.lineno)]
    message = " ".join(message.split())[:LONGEST_CAUSE].rstrip(".")
    place = f" ({Path(places[-1][0]).name}, line {places[-1][1]})" if places else ""
    return f"{type(error).__name__}{': ' if message else ''}{message}{place}"
