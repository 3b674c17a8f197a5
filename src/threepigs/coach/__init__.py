"""Hints and reviews. Private: use `threepigs review`, or ask for a hint in a game.

Everything here is JSON-ready, provisional and repeatable. Seats, houses and move indexes count
from 0, and chances run from 0 to 1. All but `odds` may wait for a compiled engine, or raise
`bots.compiled.Unavailable`.

A **message** is `{"code": "keep_for_more", "params": {"count": 3, "part": "door", ...}}`, filled
in as events and refusals are. A line of **odds** is a message with a `"probability"` too, which
its words leave out: show it beside them. `catalogue(game)` has the English for every code that a
game can give, from `words.py` here and the `words.py` of that game's package.

A game's package here, found by its name, offers:

- `REASONS` and `ODDS`: English for its codes.
- `reason(state, line)`: a message that is true of the best moves from here, or `None`.
- `odds(state, move)`: a few lines of exact odds for what follows a legal move.
- `awkwardness(state, move)`: a key that puts the most natural of equally good moves first.

A game without one gets the shared reasons and no odds.
"""

from threepigs.coach.hints import hint, odds
from threepigs.coach.parts import catalogue, say
from threepigs.coach.reviews import MOST_MOVES, review

__all__ = ["MOST_MOVES", "catalogue", "hint", "odds", "review", "say"]
