"""A game as text. Private: the `.pigs` and rules-file formats are the public part."""

from threepigs.records.errors import BadRecord
from threepigs.records.reading import LARGEST_RECORD, has_comments, read
from threepigs.records.record import PERSON, Record
from threepigs.records.rules_file import LARGEST_RULES, game_of_rules, read_rules, write_rules
from threepigs.records.seats import BadName, Seat, tidy_name
from threepigs.records.writing import write

__all__ = [
    "LARGEST_RECORD",
    "LARGEST_RULES",
    "PERSON",
    "BadName",
    "BadRecord",
    "Record",
    "Seat",
    "game_of_rules",
    "has_comments",
    "read",
    "read_rules",
    "tidy_name",
    "write",
    "write_rules",
]
