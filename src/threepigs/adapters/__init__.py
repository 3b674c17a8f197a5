"""The games as learning libraries expect them.

The names here turn moves and positions into numbers, and need no extra. The modules `pettingzoo`,
`gymnasium` and `openspiel` each need the extra of the same name. The other modules are private.
"""

from threepigs.adapters.actions import decode, encode, mask
from threepigs.adapters.observations import observe, observe_parts

__all__ = ["decode", "encode", "mask", "observe", "observe_parts"]
