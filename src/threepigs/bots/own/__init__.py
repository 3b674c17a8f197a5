"""Bots that people write themselves: finding one by name, and asking it for a move. Private.

`find(text, game)`
    The `Maker` for a level, an installed bot or `mybot.py:Clever`, tried once. It runs the code
    that the text names, so the text must come from the command line: never a request or a record.
`maker_of(bot, game)`
    The same for a name, and for an object a `Maker` that gives that very object.
`installed()`
    A `Maker` for each entry point in the group `threepigs.bots`, by name. It imports none of them.
`maker(seed)`
    A new bot. A maker can be pickled, and loads its code in whichever process calls it.
`ask(bot, state, so_far)`
    The bot's move, known to be legal; or else `BotFailed`, with the record that reproduces it.

Whatever cannot be loaded raises `BadOption` with one sentence. All the errors can be pickled.
"""

from threepigs.bots.own.asking import BotFailed, ask
from threepigs.bots.own.loading import SEEDS, Maker, find, installed, maker_of

__all__ = ["SEEDS", "BotFailed", "Maker", "ask", "find", "installed", "maker_of"]
