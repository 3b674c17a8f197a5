"""English for the race game's refusals, impossible positions and events."""

REFUSALS = {
    "own_pieces": "picks the player's own pig, and the piece must come from someone else.",
    "has_none": "picks {seat:name}, who has no {material}.",
}

FAULTS = {
    "too_many_pieces": "A pig holds two pieces of a material at most, and {seat:name} has more.",
    "too_soon_home": "Only a pig with all its houses leaves the ring, and {seat:name} lacks some.",
    "not_the_end": "The race is over when the pig whose turn it is reaches the safe house, and only"
    " then.",
    "no_wolf_square": "Only a pig on a wolf square spins or takes, and {seat:name} is not on one.",
    "nothing_to_take": "To take a piece, spun must be straw or sticks, someone else must have one,"
    " and the game must not be gentle.",
}

EVENTS = {
    "turn": "",
    "rolled": "{seat:name} rolls a {pips}.",
    "hopped": "",
    "rested": "There is nothing to collect here.",
    "collected": "{seat:name} picks up a piece of the house of {material}.",
    "not_needed": "{seat:name} already has the house of {material}.",
    "completed": "{seat:name}'s house of {material} is complete!",
    "going_home": "{seat:name} has all three houses, and heads for the gate.",
    "wolf": "Here comes the wolf!",
    "spun": "The spinner stops on {material}.",
    "worn_out": "Bricks are too much for the wolf. He is worn out.",
    "nothing_to_take": "Nobody else has any {material} to take.",
    "huffed": "\"I'll huff and I'll puff, and I'll blow your house down!\"",
    "robbed": "{seat:name} takes a piece of {victim:name}'s house of {material}.",
    "returned": "{seat:name} does not need it, so it goes back on the pile.",
    "sent_back": "{seat:name} has to go back to the gate.",
    "safe": "{seat:name} reaches the safe house!",
    "ended": "The game is over.",
}
