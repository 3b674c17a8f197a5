"""English for the race game's reasons and odds. `material` is straw or sticks."""

REASONS = {
    "take_sends_back": "Take from {seat:name}, who is nearly home and must go back to the gate.",
    "take_shuts_gate": "Take from {seat:name}, who has all three houses: it shuts the gate.",
    "take_from_leader": "Take from {seat:name}: nobody else you can pick has as many pieces.",
    "take_breaks_house": "Take from {seat:name}: it breaks a whole house of {material}.",
    "take_from_rival": "Take from {seat:name}, who is the most likely to beat you.",
}

ODDS = {
    "roll_wins": "You reach the safe house with this roll",
    "roll_piece": "This roll lands on a piece you need",
    "roll_wolf": "This roll lands on the wolf",
    "spin_piece": "This spin wins you a piece",
}
