"""Each request as a plain function: JSON in, and JSON or a refusal out. `feed.py` is the socket.

Private: the HTTP routes are the public part. Only the standard library is used here, so whatever
carries the requests may be a server or a browser's worker. It checks the types of what it passes,
and writes each `Table` in an answer as `views.position`, as by `json.dumps`'s `default`.
"""

from threepigs.api import coaching, games, joining, pigs, playing, saved_games
from threepigs.api.routes import ROUTES, Context

__all__ = ["ROUTES", "Context", "coaching", "games", "joining", "pigs", "playing", "saved_games"]
