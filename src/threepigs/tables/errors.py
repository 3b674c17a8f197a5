"""The ways a table, or the place that tables are kept in, says no."""

from typing import Any

from threepigs.engine.words import phrase


class CannotOpen(Exception):
    """The data folder or the database cannot be used. `str()` says why, and what to do."""


class StoreFailed(Exception):
    """The store cannot be used just now, through no fault of the caller. `str()` says why."""


class Raced(Exception):
    """Another writer added to the log first, or deleted the table. Nothing was written."""


class Refused(Exception):
    """A request that changed nothing: a message code, its parameters, and `str()` in English."""

    def __init__(self, code: str, **params: Any) -> None:
        super().__init__(phrase(_WORDS[code], params))
        self.code = code
        self.params = params


class Missing(Refused):
    """What was asked for does not exist."""


class Unauthorized(Refused):
    """There is no token or code, or it is not one that we know."""


class Forbidden(Refused):
    """The token is good, but not for this."""


class Conflict(Refused):
    """The table is not in a state that allows this."""


class Invalid(Refused):
    """This could never be allowed."""


class TooMany(Refused):
    """A client is over one of the server's limits."""


class Damaged(Refused):
    """A stored log that the rules do not accept."""


class CoachFailed(Refused):
    """The coach ran out of time or broke down. Asking again may help."""


_WORDS = {
    "no_game": "There is no such game: the games are {games:list}.",
    "no_table": "There is no such table; it may have been deleted.",
    "no_seat": "There is no such seat: this table has {players}, counted from 0.",
    "no_move": "There is no such move: this game has {moves:move|moves}.",
    "no_invitation": "No table in use has that code.",
    "no_address": "Other devices cannot reach this server, so there is no link to give them.",
    "no_token": 'This needs a token, sent as "Authorization: Bearer TOKEN".',
    "bad_token": "That token is not known here.",
    "bad_code": "That code is wrong, already used or too old.",
    "not_your_turn": "That token does not play the seat whose turn it is.",
    "not_your_seat": "That token does not play that seat.",
    "not_host": "Only the table's host can do that.",
    "stale": "The table is now at seq {seq}; look at it again first.",
    "waiting": "The game starts when every seat is taken.",
    "table_full": "Every seat at this table is taken.",
    "pig_taken": "Another seat already has pig {pig}.",
    "not_invited": "The open seats differ, so ask for the pig of one of them: {pigs:list}.",
    "not_waiting": "That request for a seat is no longer waiting.",
    "too_many_knocks": "This table already has {limit} requests for seats waiting.",
    "no_next_bots": "This game has no cleverer or gentler robots to offer.",
    "no_next_options": "This game has no harder or easier options to offer.",
    "no_take_back": "There is no move that can be taken back.",
    "already_over": "The game is already over.",
    "not_a_person": "Only a person's seat can move to another device.",
    "no_network": "This computer is not on a network.",
    "cannot_listen": "Other devices cannot be let in at {address}: {reason}.",
    "always_open": "The server was started on an address that other devices can always reach.",
    "seat_count": "The options ask for {players} players, and the seats are for {seats}.",
    "same_pig": "Two seats ask for pig {pig}.",
    "open_and_taken": "An open seat cannot also have a name or a bot.",
    "no_hints": "Hints are switched off for that seat.",
    "review_later": "Not every seat has hints, so this game can be reviewed only once it is over.",
    "no_coach": "This game's coach and expert bot cannot run on this server.",
    "coach_failed": "The coach could not work that out.",
    "hints_seat": "Hints are given to seat {seat}, and the seats are 0 to {last}.",
    "long_name": "A name here can have at most {limit} characters.",
    "too_many": "That is over this server's limit {limit}; try again in {seconds} s.",
    "too_long": "A game here can have at most {limit} moves.",
    "bad_export": "This is not a game as threepigs saves one.",
    "no_pig": "There is no such pig here; it may have been deleted.",
    "no_house": "That pig's village has no such house.",
    "cannot_build": "That game's rules do not allow such a house.",
    "too_many_houses": "A village has room for {limit} houses that are built freely.",
    "bad_looks": "A house cannot look like that.",
    "already_seated": "That pig already has a seat at this table.",
    "too_many_pigs": "A device can make at most {limit} pigs.",
    "bad_pig": "This is not a pig as threepigs saves one.",
    "damaged": "This table's stored game does not follow the rules, so it cannot be opened.",
}
