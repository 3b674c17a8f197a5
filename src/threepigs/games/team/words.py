"""English for the team game's refusals, impossible positions and events."""

REFUSALS = {
    "not_rolled": "is not one of the dice, which show {dice:list}.",
    "finished": "picks the house of {material}, which is finished.",
}

FAULTS = {
    "too_many_pieces": "A house has three pieces at most, and that of {material} has more.",
    "both_won": "The houses cannot all be finished if the wolf has arrived.",
    "after_the_end": "The game is over, so there can be no dice and nothing next.",
    "wrong_dice": "dice is both dice, or at Mother Pig's the wolf's alone, and goes without next.",
    "no_huffing_place": "The spinner is spun only when the wolf has just come to a huffing place.",
}

EVENTS = {
    "turn": "",
    "rolled": "{seat:name} rolls {low} and {high}.",
    "pushed": "{seat:name} pushes the wheelbarrow {pips:square|squares}.",
    "rested": "There is nothing to collect here.",
    "not_needed": "The house of {material} is finished already.",
    "at_mothers": "Mother Pig has a piece for any house.",
    "added": "The house of {material} gets its {part}.",
    "completed": "The house of {material} is finished!",
    "all_built": "All three houses are built!",
    "crept": "The wolf creeps {steps:step|steps}, with {to_go} to go.",
    "arrived": "The wolf is here, and the pigs run home to Mother.",
    "huffing_place": "He takes a deep breath.",
    "spun": "The spinner stops on {material}.",
    "blown": "He blows the {part} off the house of {material}.",
    "held": "The house of {material} holds.",
    "nothing_there": "There is no house of {material} to blow at yet.",
    "ended": "The game is over.",
}
