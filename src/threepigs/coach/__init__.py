"""Hints and reviews. Private: use `threepigs.analyse` and `threepigs.review`.

Everything here is JSON-ready, provisional and repeatable, and reads no files. Seats, houses and
move indexes count from 0, and chances run from 0 to 1. All but `odds` raise the bots' `Unavailable`
in a game whose kernel this machine cannot run.

A **message** is `{"code": "keep_for_more", "params": {"count": 3, "part": "door", ...}}`. A line
of **odds** is a message with a `"probability"` too, which its words leave out: show it beside them.
The words are `reason.CODE` and `odds.CODE` in `assets/messages`, for the pages and the terminal.
A reason may have another in its `passed_up` parameter, which is said before it.

A game with no `parts.GameCoach` gets general reasons and no odds.
"""

from threepigs.coach.choosing import chances
from threepigs.coach.hints import analysis, different, hint, odds
from threepigs.coach.reviews import MOST_MOVES, review

__all__ = ["MOST_MOVES", "analysis", "chances", "different", "hint", "odds", "review"]
