"""Records that stop at a wanted kind of position, found by seeded play."""

from itertools import count
from random import Random

import threepigs
from threepigs.records import Record, Seat

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Esme")
IN_THE_PAGES = {"chase": {"fitted": True}}
"""What the pages turn on, beyond the library's defaults."""
SHORT = {
    "dice": {"empty_stacks": 1},
    "race": {"track": "MstbwGstb"},
    "team": {},
    "chase": {"walls": 2, "nightfall": 2, "rounds": 8},
}
"""The options of a short game."""
LONGEST_TRACK = "M" + "stbw" * 7 + "sG" + "stbw" * 7 + "t"


def reach(game, wanted, names=NAMES, seed=0, level="normal", **options):
    """A game among people, up to the first position with a player to move whose view is wanted."""
    rules = threepigs.load(game, **options)
    seats = tuple(Seat(name) for name in names[: rules.players])
    for attempt in count(seed):
        assert attempt < seed + 500, "No game reached such a position."
        rng, bot = Random(attempt), threepigs.bot(level, seed=attempt)
        state, moves = rules.start(), []
        while True:
            if state.to_move != threepigs.CHANCE and wanted(state.view()):
                return Record(rules, seats, tuple(moves))
            if state.is_over:
                break
            moves.append(
                state.draw(rng) if state.to_move == threepigs.CHANCE else bot.choose(state)
            )
            state = state.play(moves[-1])


def tiles_out(view):
    return sum(len(house["tiles"]) for village in view["villages"] for house in village)


def late_dice(phase, players=5, tiles=24, **options):
    return reach(
        "dice",
        lambda view: view["phase"] == phase and tiles_out(view) >= tiles,
        players=players,
        **options,
    )


def choice_of_places():
    """A straw window can be bought, and put on either of two houses or on a new one."""

    def wanted(view):
        open_houses = sum(not house["complete"] for house in view["villages"][view["turn"]])
        windows = view["faces"].count("window")
        return (
            view["phase"] == "buy" and open_houses > 1 and windows > 2 and view["stacks"][1]["left"]
        )

    return reach("dice", wanted)


def late_race(phase, players=4, **options):
    return reach(
        "race",
        lambda view: view["phase"] == phase and sum(view["scores"]) >= 3 * players,
        players=players,
        **options,
    )


def late_chase(players=3, **options):
    def wanted(view):
        pig = view["pigs"][view["turn"]]
        built = any(it["finished"] for it in view["pigs"]) and all(view["scores"])
        return built and pig["load"] and view["points"] >= 3 and pig["space"] != pig["home"]

    return reach("chase", wanted, players=players, **options)


def before_the_huff(players=3):
    """The last wall takes the last point, and then the turn ends by itself and brings the huff."""

    def wanted(view):
        return view["only_end"] and all(pig["finished"] for pig in view["pigs"])

    built = reach("chase", wanted, players=players)
    return Record(built.game, built.seats, built.moves[:-1])


def finished(game, **options):
    return reach(game, lambda view: view["over"], **options)


def near_the_end(game, bot=None):
    """A short game, 30 moves before it once ended. Any bot has the second seat."""
    whole = finished(game, **SHORT[game])
    seats = (whole.seats[0], Seat(bot=bot)) if bot else whole.seats
    return Record(whole.game, seats, whole.moves[:-30])


def dice_tie():
    """Won on finished houses, by one of two players with the same stars."""

    def wanted(view):
        return view["over"] and len(set(view["scores"])) == 1 and len(view["winners"]) == 1

    return reach("dice", wanted)
