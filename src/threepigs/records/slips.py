"""Telling a note from a line that could be meant as a header or a move.

It goes by the game's own words, wherever they stand in the line. A wrong guess costs only a `#`
if a note is refused, and a wrong game if a slip is passed over.
"""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import pairwise

from threepigs.engine import Game
from threepigs.engine.options import Choice, Option, Whole
from threepigs.records.headers import SEAT_KEYS, is_value_of, keys_of, settings_of
from threepigs.records.lines import LONGEST_LINE, is_move, words_of
from threepigs.records.seats import PIGS

_MONTH = (
    r"(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?"
)
_HARMLESS = re.compile(
    rf"\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?(?:{_MONTH})|(?:{_MONTH}) \d\d?(?:st|nd|rd|th)?"
    r"|20\d\d|\d{1,4}(?:[-/.:]\d{1,4})+|https?://\S+"
    r"|(?:three|3) little pigs|(?:player|seat) \w+ w(?:ins|on)|\d+ (?:points? )?to \d+)\b"
)
"""Dates, times, scores, links, the tale's name and a result: their numbers are no values."""
_STORY = re.compile(r"\b(?:big,? bad wolf|what \w+ \w+)\b", re.IGNORECASE)
"""A title's ways of naming the wolf or a deed, as in "Look what Ana built!"."""
_YEAR = re.compile(r"\b20\d\d\b")
_NUMBER = re.compile(r"\d{1,3}|zero|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty")
_TRUTH = re.compile(r"true|false|yes|no|on|off")
_LINK = re.compile(r"is|are|was|to|the|of|a|an|with|without|set|use|using|play|we|please|each")
_SEAT = re.compile(r"[1-9]|one|two|three|four|five")
_ORDINAL = re.compile(r"first|second|third|fourth|fifth|st|nd|rd|th")
_OTHERS = tuple(Whole(key, 1, 1, 1) for key in ("format", "position"))
"""Headers that are no options, and whose names alone mean nothing."""
_BOTS = frozenset(("bot", "robot"))
_OF_A_BOT = frozenset(
    ("is", "are", "was", "as", "by", "random", "easy", "normal", "expert", "level")
)
_SEAT_WORDS = frozenset((*SEAT_KEYS, *_BOTS, "seat", "player", "computer"))
_OTHER_VERBS = re.compile(r"bought|blew|took|built|spun|chose|kept|threw|throws?|pass(?:e[sd])?")
"""How people tell of a move without the word that begins it."""
_EVERYDAY = frozenset(("new", "house", "from"))
"""Words of moves that greetings have too."""
_OPENERS = re.compile(r"played|winner|hello|hi|thanks|love|cheers|regards|goodbye")
"""First words of notes, which are not taken for misspellings."""
_ALIKE = 0.75
_ONE_IN_THREE = 0.66
"""How alike a word of three letters is with one of them wrong."""
_MISSPELT_UP_TO = 8
"""Past this many words only a key itself is looked for, since comparing spellings is slow."""


def could_be_header(text: str, rules: type[Game], given: Collection[str]) -> bool:
    """A title may speak of what the headers have `given`, but not of what they leave open."""
    if len(pair := words_of(text)) == 2 and ":" not in text:
        options = [it.name for it in rules.OPTIONS]
        if pair[1] in ("true", "false") or _is_near(pair[0], options):
            return True
    text = _HARMLESS.sub(" ", " ".join(text.lower().split())[:LONGEST_LINE])
    words = re.findall(r"\d+|[^\W\d_]+", text)
    return (
        _has_a_headers_shape(text, rules)
        or _could_be_a_seat(words, any(it.startswith("bot ") for it in given))
        or any(_could_set(it, words, it.name in given) for it in (*settings_of(rules), *_OTHERS))
    )


def _has_a_headers_shape(text: str, rules: type[Game]) -> bool:
    """A misspelt key, or any key with an option's kind of value."""
    key, sign, value = re.sub("=", ":", text, count=1).partition(":")
    return bool(sign) and bool(
        re.fullmatch(r"\d{1,3}|true|false|yes|no|on|off|.*\w ?= ?\d+", value.strip()[:100])
        or re.search(rf"^[^:]*\w=\w|\b{rules.name} [\w.]+=", text)
        # The first sign may be a slip itself, within the key.
        or any(_could_be_a_key(it, rules) for it in (key, key + value.rpartition(":")[0]))
    )


def _could_be_a_key(text: str, rules: type[Game]) -> bool:
    letters = "".join(re.findall(r"[^\W\d_]", text))
    if _OPENERS.fullmatch(letters):
        return False
    has_a_number = re.search(r"\d", text) is not None
    is_a_seat = has_a_number and _is_near(letters, SEAT_KEYS, _ONE_IN_THREE)
    return is_a_seat or _is_near(letters, [*keys_of(rules), *SEAT_KEYS])


def _could_be_a_seat(words: list[str], has_bots: bool) -> bool:
    first = next((it for it in words if not it.isdigit()), "")
    is_misspelt = first != "game" and _is_near(first, SEAT_KEYS)
    for word, following in pairwise(words):
        is_a_key = word in _SEAT_WORDS or (word == first and is_misspelt)
        if is_a_key and _SEAT.fullmatch(following):
            return True
        if following in _SEAT_WORDS and _ORDINAL.fullmatch(word):
            return True
    names_a_pig = "pig" in words and any(pig.lower() in words for pig in PIGS)
    names_a_bot = not has_bots and any(it.removesuffix("s") in _BOTS for it in words)
    # "Ana beats the robot" is a title, and "Ben is a robot" or "against the easy robot" is more.
    names_a_bot = names_a_bot and (len(words) < 3 or not _OF_A_BOT.isdisjoint(words))
    return first.removesuffix("s") in ("name", "bot") or names_a_pig or names_a_bot


def _could_set(option: Option, words: list[str], is_given: bool) -> bool:
    # A choice is known by its value, since its name may be any title's word, as "wolf" is.
    if isinstance(option, Choice) and not is_given and set(words) & set(option.choices):
        return True
    for before, after in _around(option, words):
        is_bare = all(_is_value(it) or _LINK.fullmatch(it) for it in before + after)
        if is_bare or (not before and after and is_value_of(option, " ".join(after))):
            return True
        # Its name is enough for any option but a number or a choice.
        has_a_number = any(map(_NUMBER.fullmatch, before[-2:] + after[:4]))
        if not is_given and (has_a_number or not isinstance(option, Whole | Choice)):
            return True
    return False


def _around(option: Option, words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """The words before and after each place where the option is named, in one word or two."""
    names = [option.name.replace("_", "")]
    if isinstance(option, Whole):
        names.append(option.name.rpartition("_")[2])
    for start in range(len(words)):
        for end in range(start + 1, min(start + 2, len(words)) + 1):
            typed = "".join(words[start:end])
            may_be_misspelt = start < _MISSPELT_UP_TO and (end == start + 1 or "_" in option.name)
            if typed in names or (may_be_misspelt and _is_near(typed, names, cutoff=0.8)):
                yield words[:start], words[end:]


def _is_value(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word) or _TRUTH.fullmatch(word))


def names_a_move(text: str, game: Game) -> bool:
    """Whether it names a kind of move anywhere, or is no date and has only its first word wrong."""
    words, kinds = words_of(text), tuple(game.EXAMPLES)
    if any(word.startswith(kinds) for word in _outside_the_story(text)):
        return True
    if _OPENERS.fullmatch(words[0]):
        return False
    if _is_near(words[0], kinds, _ONE_IN_THREE if words[1:2] == ["by"] else _ALIKE):
        return True
    # A stray mark breaks the first word in two.
    rests = [words[1:], words[2:]] if _is_near("".join(words[:2]), kinds) else [words[1:]]
    is_one = any(is_move([kind, *rest], game) for kind in kinds for rest in rests)
    return is_one and not _YEAR.search(text)


def speaks_of_play(text: str, game: Game) -> bool:
    """Whether it tells of a move in other words, or names any piece or place that moves do."""
    examples = (it for forms in game.EXAMPLES.values() for it in forms)
    things = {word.removesuffix("s") for it in examples for word in it.split() if word.isalpha()}
    for word, following in pairwise([*_outside_the_story(text), ""]):
        is_a_thing = re.sub(r"(?:s|en)$", "", word) in things
        if is_a_thing and (word.removesuffix("s") not in _EVERYDAY or _SEAT.fullmatch(following)):
            return True
        if _OTHER_VERBS.fullmatch(word) or re.fullmatch(r"[a-z]\d|wolves", word):
            return True
    return False


def _outside_the_story(text: str) -> list[str]:
    return words_of(_STORY.sub(" ", text[:LONGEST_LINE]))


def _is_near(word: str, names: Collection[str], cutoff: float = _ALIKE) -> bool:
    """Whether it is one of these, or a slip for one."""
    is_shuffled = sorted(word) in map(sorted, names)
    return is_shuffled or bool(get_close_matches(word, names, cutoff=cutoff))
