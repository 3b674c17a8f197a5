"""English for the chase game's refusals, impossible positions and events."""

REFUSALS = {
    "pig_taken": "comes too late: {seat:name} has the {pig} pig.",
    "already_there": "goes nowhere: the pig is already there.",
    "den": "leads into the wolf's den, where no pig may go.",
    "wolf_there": "leads onto the wolf's space.",
    "not_your_home": "leads into a home that is not this pig's own.",
    "not_next_to": "is more than one step from {space}, where the pig is.",
    "too_few_points": "costs {need:point|points}, and the pig has {have} left.",
    "no_piece": "finds nothing: there is no piece on {space}.",
    "out_of_reach": "is out of this pig's reach from {space}.",
    "hands_full": "cannot be played: a pig carries only {load:piece|pieces} at a time.",
    "not_carried": "cannot be played: the pig is not carrying {material}.",
    "not_at_home": "cannot be played here: this pig builds at home, on {space}.",
    "no_weaker_wall": "would not help: the finished house has no wall weaker than {material}.",
    "wrong_material": "is out of order: the next piece to scatter is {material}.",
    "wrong_ring": "cannot happen: {space} is not a space for {material}.",
    "space_taken": "cannot happen: {space} already has a piece.",
}

FAULTS = {
    "out_of_picking": "Pigs are picked from the last seat to the first, before all else; see"
    " pig.{seat:nth}.",
    "pig_twice": "The pig of {seat:name} already belongs to another seat.",
    "no_way_in": "No pig may stand in the den or in another's home, as {seat:name} does.",
    "overloaded": "A pig carries only {load:piece|pieces}, and {seat:name} has more.",
    "too_many_walls": "A house has only {walls} walls, and that of {seat:name} has more.",
    "piece_twice": "The wood names a space twice, and a space holds one piece.",
    "piece_count": "The wood must have {wanted:piece|pieces} of {material}, counting any that"
    " this turn has gathered.",
    "not_begun": "Nothing can have happened before the pigs are picked and the wood is laid out.",
    "wrong_turn": "After that many turns it is another seat's: the fast pig or seat 1 begins.",
    "wolf_misplaced": "The wolf never enters a home.",
    "not_finished": "finished must name each seat that has all its walls, once.",
    "wrong_night": "night counts the first finisher's turns from when its finishing turn ends, so"
    " it is needed then and only then; at 0, or once all have finished, comes the huff.",
    "not_next": "What is named as next, or as having stood, does not follow from the rest.",
}

EVENTS = {
    "turn": "",
    "picked": "{seat:name} is the {pig} pig.",
    "catches_up": "{seat:name} has {points:extra point|extra points} in this first turn.",
    "scattered": "",
    "stepped": "{seat:name} trots to {space}.",
    "gathered": "{seat:name} gathers {material} from {space}.",
    "dropped": "{seat:name} drops the {material}.",
    "built": "{seat:name} builds a wall of {material}.",
    "rebuilt": "{seat:name} swaps a wall of {old} for {material}, making strength {strength}.",
    "finished": "{seat:name}'s house is finished, with strength {strength}!",
    "stopped": "",
    "chased": "The wolf rolls {roll} and ends up on {space}.",
    "escaped": "",
    "caught": "Caught! {seat:name} runs home, and the wolf slinks back to his den.",
    "nightfall": "Night falls, and the wolf will wait no longer.",
    "huff_begins": "Here comes the wolf to huff and puff!",
    "huffed": "He blows {total} at {seat:name}'s house of strength {strength}.",
    "stood": "The house stands!",
    "blown": "Down it comes!",
    "breached": "Down comes its weakest wall!",
    "reset": "No house stood. The pigs go home to build again.",
    "gave_up": "After {rounds:round|rounds} the wolf gives up, and the strongest house wins.",
    "ended": "The game is over.",
}
