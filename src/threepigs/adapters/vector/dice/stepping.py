"""Playing many games a move at a time, with the kernel's rules and version 0's action numbers."""

import numpy as np

from threepigs.adapters.encodings.dice import MOST_HOUSES, PHASES
from threepigs.bots.dice.kernel import choices, entries, rules, scoring, turns
from threepigs.bots.dice.kernel import table as log
from threepigs.bots.dice.kernel.dice import (
    ALL_DICE,
    DICE,
    ROLLS,
    THROWS,
    cost,
    is_blowing,
    purse_of,
)
from threepigs.bots.dice.kernel.jit import Array, Record, compiled, inlined, record, variable
from threepigs.bots.dice.kernel.machine import copy, lowest_bit
from threepigs.bots.dice.kernel.position import NEW, POSITION, SEATS
from threepigs.bots.dice.kernel.table import NO_MOVE, below, note, start_luck

TOP, ROLL, KEEP, BUY, BLOW, OVER = map(PHASES.index, ("top", "roll", "keep", "buy", "blow", "over"))
STOP_ACTION, ROLL_ACTION, DONE_ACTION, FIRST_BUY = 0, 1 << DICE, 33, 34
PLACES = MOST_HOUSES + 1
FIRST_BLOW = FIRST_BUY + 9 * PLACES
RESET, GO_ON, WAIT = -1, -2, -3
"""What a game may be told in place of an action."""
NO_SEED = -1
"""The game goes on with the luck that it has."""
OUTSIDE = -1
"""The level of a seat whose moves come from Python."""

GAME = record(
    now=POSITION,
    luck=np.uint64,
    drawn=np.int64,
    moves=np.int64,
    seat=np.int64,  # the learner's
    phase=np.int64,
    faces=np.int64,
    rolls=np.int64,
    bought=np.int64,  # the stack of this turn's first tile, or `NO_MOVE`
    winners=np.int64,
)
SETUP = record(
    start=POSITION,
    levels=(np.int64, SEATS),  # in the order of play, from the learner
    seat=np.int64,  # or -1 to draw one for each game
    skip_forced=np.int64,
    max_moves=np.int64,
    empty_stacks=np.int64,
)


def seed(table: Record, games: Array, seeds: Array) -> None:
    for number in range(len(games)):
        if seeds[number] != NO_SEED:
            start_luck(table, seeds[number], 0)
            games[number].luck, games[number].drawn = table.luck, table.drawn


def step(table: Record, setup: Record, games: Array, actions: Array) -> None:
    """Play each game's legal action, and then on until Python or an expert is to move."""
    for number in range(len(games)):
        game, action = games[number], actions[number]
        if action == WAIT:
            continue
        _load(table, game)
        if action == RESET:
            copy(table.now, setup.start)
            game.seat = setup.seat if setup.seat >= 0 else below(table, table.now.players)
            table.moves = game.winners = 0
            _between_turns(game)
        while True:
            if action >= 0:
                _act(table, game, action)
            action = _go_on(table, setup, game)
            if action == WAIT:
                break
        _store(table, game)


def play_experts(table: Record, brain: Record, setup: Record, games: Array, due: Array) -> None:
    """Apart from `step`, so that only those who want an expert wait for one to be compiled."""
    for number in due:
        game = games[number]
        _load(table, game)
        entries.take_turn(table, brain, _level(table.now, setup, game))
        _between_turns(game)
        _store(table, game)


@inlined
def offer(now: Record, game: Record) -> int:
    """The stacks that the player can buy from."""
    if game.bought == NO_MOVE:
        return rules.on_offer(now, purse_of(game.faces))
    left = rules.on_offer(now, purse_of(game.faces) - cost(game.bought))
    return int(left & ~(1 << game.bought))


@inlined
def buy_action(stack: int, place: int) -> int:
    return FIRST_BUY + stack * PLACES + (0 if place == NEW else place + 1)


@inlined
def blow_action(now: Record, seat: int, place: int) -> int:
    return int(FIRST_BLOW + ((seat - now.turn) % now.players - 1) * MOST_HOUSES + place)


@inlined
def _load(table: Record, game: Record) -> None:
    copy(table.now, game.now)
    table.luck, table.drawn, table.moves = game.luck, game.drawn, game.moves


@inlined
def _store(table: Record, game: Record) -> None:
    copy(game.now, table.now)
    game.luck, game.drawn, game.moves = table.luck, table.drawn, table.moves


@inlined
def _level(now: Record, setup: Record, game: Record) -> int:
    return int(setup.levels[(now.turn - game.seat) % now.players])


@inlined
def _between_turns(game: Record) -> None:
    game.phase, game.faces, game.rolls, game.bought = TOP, 0, 0, NO_MOVE


@compiled
def _go_on(table: Record, setup: Record, game: Record) -> int:
    """Play the simple bots' turns. Gives a forced action to play next, or else `WAIT`."""
    now = table.now
    while game.phase == TOP:
        if rules.is_over(now):
            scoring.score(now)
            game.phase, game.winners = OVER, scoring.leaders(now)
            return WAIT
        turns.draw_tops(table)
        level = _level(now, setup, game)
        if level == OUTSIDE or turns.skill_of(level) == turns.PLANNED:
            game.phase = ROLL
        else:
            turns.take_turn(table, level)
    is_skipping = (
        setup.skip_forced if now.turn == game.seat else _level(now, setup, game) == OUTSIDE
    )
    return _only_action(now, game) if is_skipping and table.moves < setup.max_moves else WAIT


@inlined
def _only_action(now: Record, game: Record) -> int:
    if game.phase == BLOW and choices.count_targets(now, False) == 1:
        target = choices.nth_target(now, False, 0)
        return blow_action(now, target >> 5, target & 31)
    if game.phase == BUY and game.bought == NO_MOVE:
        stacks = offer(now, game)
        if choices.count_purchases(now, stacks, choices.ANYWHERE) == 1:
            stack = lowest_bit(stacks)
            return buy_action(stack, lowest_bit(rules.places(now, stack % 3)))
    return ROLL_ACTION if game.phase == ROLL else WAIT


@compiled
def _act(table: Record, game: Record, action: int) -> None:
    now, goes_on = table.now, False
    if action <= ROLL_ACTION:
        goes_on = _roll(table, game, action)
    elif action == DONE_ACTION:
        note(table, log.BUY, NO_MOVE, 0)
    elif action < FIRST_BLOW:
        stack, house = divmod(action - FIRST_BUY, PLACES)
        place, is_first = house - 1 if house else NEW, game.bought == NO_MOVE
        note(table, log.BUY, stack << 5 | place, 0)
        rules.buy(now, stack, place)
        game.bought = stack
        goes_on = is_first and offer(now, game) != 0
    else:
        later, place = divmod(action - FIRST_BLOW, MOST_HOUSES)
        turns.blow_on(table, (now.turn + later + 1) % now.players << 5 | place, variable(0))
    if not goes_on:
        rules.end_turn(now)
        _between_turns(game)


@inlined
def _roll(table: Record, game: Record, action: int) -> bool:
    """Roll, reroll or stop. Says whether the turn goes on."""
    dice = ALL_DICE if action == ROLL_ACTION else 0
    for die in range(DICE):
        dice |= (action >> die & 1) << 2 * die
    note(table, log.ROLL if action == ROLL_ACTION else log.REROLL, dice, 0)
    if dice:
        game.faces = game.faces & ~(dice * 3) | int(THROWS[below(table, len(THROWS))]) & dice * 3
        game.rolls += 1
        note(table, log.THROW, game.faces, 0)
    if is_blowing(game.faces):
        game.phase = BLOW
        return choices.count_targets(table.now, False) > 0
    game.phase = KEEP if dice and game.rolls < ROLLS else BUY
    return bool(game.phase == KEEP or offer(table.now, game) != 0)
