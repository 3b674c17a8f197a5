"""English for the dice game's refusals, impossible positions and events."""

REFUSALS = {
    "no_such_die": "names die {die:nth}, and the dice are numbered 1 to 5.",
    "wolf_stays": "includes die {die:nth}, and a wolf stays for the rest of the turn.",
    "dice_order": "must name each die once, in rising order: {examples:quoted}.",
    "kept_die_changed": "changes die {die:nth}, which was kept showing a {face}.",
    "no_wolf_face": "shows a wolf on die {die:nth}, and only dice 1 to 3 have one.",
    "same_stack": "takes a second {material} {part}, and the second tile must be different.",
    "stack_empty": "cannot be played: there are no {material} {part}s left.",
    "too_few_dice": "needs {need} {part}s, and the dice show {have}.",
    "dice_spent": "needs {need} {part}s, and the first tile left {have} unspent.",
    "roof_alone": "cannot be played: a roof must go on an unfinished house.",
    "no_such_house": "names house {house:nth}, and {seat:name} has {houses:house|houses}.",
    "roofed": "adds to house {house:nth}, which already has its roof.",
    "has_door": "adds a door to house {house:nth}, which already has one.",
    "must_buy": "comes too soon: a player who can buy a tile must buy one.",
    "own_house": "picks the player's own house, and the wolf only blows on an opponent's.",
    "safe_house": "picks a complete house, which is safe in a gentle game.",
}

FAULTS = {
    "bad_house": "House {house:nth} of {seat:name} cannot stand: a door goes at the bottom, and a"
    " roof on top of something.",
    "too_many_houses": "There are not enough doors and windows for all of {seat:name}'s houses.",
    "too_many_plain": "There are too many plain {material} {part}s: the game has {most}.",
    "too_many_pots": "There are too many {material} {part}s with flowerpots: the game has {most}.",
    "gift_missing": "A head start's {material} {part} is neither in its house nor blown away.",
    "no_pot_left": "No {material} {part} with a flowerpot is left to be on top of its stack.",
    "top_is_hidden": "The top {material} {part} is still to be drawn, so it shows no flowerpot.",
    "who_was_first": "Several seats have a house all of {material}, so say who was first, as in"
    " award.{material}=1.",
    "out_of_turn": "roll needs rolled dice, stopped and bought need them to show fewer than two"
    " wolves, and target needs two.",
    "no_wolf_there": "Only dice 1 to 3 have a wolf.",
    "already_over": "Enough stacks are empty to end the game, so no more dice are rolled.",
    "rolled_too_soon": "Every stack shows its top tile before the dice are rolled.",
    "no_such_roll": "A turn has rolls 1 to 3, and none after two wolves.",
    "nothing_to_blow": "The wolf has no house to blow on, so this turn is over.",
    "no_such_target": "target is no house that the wolf may blow on.",
    "not_bought": "The bought tile must be in the player's houses, and the dice must pay for it.",
    "nothing_to_buy": "These dice buy nothing, so this turn is over.",
}

EVENTS = {
    "revealed": "",
    "turn": "",
    "rolled": "{seat:name} rolls {faces:list}.",
    "stopped": "{seat:name} keeps these dice.",
    "nothing_to_buy": "The dice buy nothing this time.",
    "bought": "{seat:name} buys a {material} {part} for house {house:nth}.",
    "completed": "House {house:nth} is complete!",
    "awarded": "{seat:name} wins the award for the first house all of {material}.",
    "declined": "{seat:name} leaves the second tile.",
    "wolves": "Here comes the wolf!",
    "nothing_to_blow": "He finds no house to blow on.",
    "huffed": "He huffs and he puffs at {victim:name}'s house {house:nth}.",
    "spun": "The spinner stops on {material}.",
    "blown": "The wolf blows away {count:tile|tiles}.",
    "stood": "The house has no {material}, so it stands.",
    "ended": "The game is over.",
}
