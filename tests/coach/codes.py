"""The coach's codes that have English words."""

from threepigs.library.words import catalogue


def own_codes(game, kind):
    """A game's `reason` or `odds` codes, without those that every game shares."""
    own = catalogue(game).codes - catalogue("").codes
    return {code.removeprefix(f"{kind}.") for code in own if code.startswith(f"{kind}.")}
