title = The Chase
option-action_points = Action points in a turn
option-walls = Walls in a house
option-load = Pieces a pig can carry
option-straw = Straw in the wood
option-sticks = Sticks in the wood
option-bricks = Bricks in the wood
option-nightfall = Turns until nightfall
option-rounds = Rounds until the wolf gives up
kind-strong = The strong pig
kind-strong-detail = Builds walls for free.
kind-smart = The smart pig
kind-smart-detail = Picks things up from the next space.
kind-fast = The fast pig
kind-fast-detail = Picks things up in half the time, and goes first.
walk = Walk
gather = Pick up
build = Build
drop = Drop
end = Done
throw = Throw
wood = The wood
space-empty = { $space }
space-straw = { $space }, straw
space-sticks = { $space }, sticks
space-bricks = { $space }, bricks
space-den = { $space }, the den
space-home = { $space }, { NAME($seat) }'s home
space-empty_home = { $space }, nobody's home
space-wolf = the wolf
space-steps =
    { $steps ->
        [one] { $steps } step away
       *[other] { $steps } steps away
    }
space-danger = { percent } chance of being caught
space-turn_ends = the hint ends the turn here
house = { $built } of { $walls } walls, strength { $strength }, { percent } chance of standing
points =
    { $points ->
        [one] { $points } action point left
       *[other] { $points } action points left
    }
carried = Carrying { MESSAGE("material", $material) }
dusk =
    { $turns ->
        [one] { $turns } turn until nightfall
       *[other] { $turns } turns until nightfall
    }
in_short-wood = Fetch straw, sticks and bricks from the wood. Stop on paw prints, and the wolf may get you!
in_short-houses = Take them home to build walls. The first house to stand up to the wolf wins. Bricks are best!
in_short-points = Tap a thing to fetch it, or tap your home to build. Your pig goes as far as it can in one turn.
prompt-pick = { NAME($seat) }, pick your pig's gift.
prompt-confirm-pick = { MESSAGE("kind", $kind) }. { MESSAGE("kind", $kind, "detail") } Tap the tick.
prompt-walk = { NAME($seat) }, tap a glowing space to walk there.
prompt-walk-v2 = Where will you go?
prompt-walk-v3 = Pick a place to trot to.
prompt-gather = { NAME($seat) }, tap the basket to pick it up.
prompt-gather-v2 = Pop it in your basket.
prompt-gather-v3 = Pick it up with the basket.
prompt-build = { NAME($seat) }, tap the hammer to build a wall.
prompt-build-v2 = Time to build! Tap the hammer.
prompt-build-v3 = Hammer up a wall!
prompt-end = No sparks to spend. Tap the flag.
prompt-end-or_more = { NAME($seat) }, tap the flag when you are done.
prompt-walk_or_gather = Pick it up from here, or walk there?
prompt-carried = Dropping it loses it. Tap it again to keep it.
prompt-confirm-end = Stop here? Tap the tick.
prompt-confirm-danger = Stop here, and the wolf could catch you! Tap the curly arrow to think again.
prompt-throw = The wolf is at { NAME($seat) }'s house. Throw the dice!
prompt-goal = Fetch things from the wood, and build a house that the wolf cannot blow down!
prompt-walk-fetch = { NAME($seat) }, walk to the { MESSAGE("material", $material) }.
prompt-walk-fetch-v2 = Go and fetch the { MESSAGE("material", $material) }.
prompt-walk-fetch-v3 = Can you get to the { MESSAGE("material", $material) }?
prompt-walk-home = { NAME($seat) }, carry it home.
prompt-walk-home-v2 = Take it back to your house.
prompt-walk-home-v3 = Time to trot home!
prompt-walk-safe = { NAME($seat) }, walk to where the wolf cannot reach.
prompt-drop = { NAME($seat) }, drop the { MESSAGE("material", $material) } to make room for something better.
prompt-cornered = The wolf could catch you here! Tap the curly arrow to go back.
prompt-end-danger = The wolf is near, and nowhere is safer. Tap the flag.
prompt-confirm-risk = The wolf might catch you, but this is your best chance. Tap the tick.
lesson-throw = Throw the dice! { NAME($seat) }'s house stands if its number is bigger than the wolf's.
lesson-walk-fetch = Tap the { MESSAGE("material", $material) }, and your pig will go and get it.
lesson-walk-home = Paw prints mean that the wolf is near. Carry it home, where you are safe.
event-picked = { NAME($seat) }: { MESSAGE("kind", $pig) }!
event-stepped = { NAME($seat) } trots along.
event-gathered = { NAME($seat) } picks up { MESSAGE("material", $material) }.
event-gathered-v2 = Got it!
event-gathered-v3 = That will make a wall.
event-dropped = { NAME($seat) } drops the { MESSAGE("material", $material) }.
event-built = { NAME($seat) } builds a wall of { MESSAGE("material", $material) }.
event-built-v2 = Bang, bang! A new wall.
event-built-v3 = The house is growing!
event-rebuilt = { NAME($seat) } swaps a wall for { MESSAGE("material", $material) }.
event-finished = { NAME($seat) }'s house is finished!
event-finished-v2 = All the walls are up!
event-finished-v3 = That house is ready for the wolf!
event-safe = { NAME($seat) } is safe at home.
event-chased = The wolf rolls { $roll }.
event-chased-v2 = The wolf is on the prowl.
event-chased-v3 = Pad, pad, pad goes the wolf.
event-dozed = The wolf stays put.
event-dozed-v2 = The wolf has a snooze.
event-dozed-v3 = The wolf only yawns.
event-caught = Caught! { NAME($seat) } runs home.
event-caught-v2 = Boo! Quick, run home!
event-caught-v3 = Too close! Back home you go.
event-nightfall = Night falls. The wolf will wait no longer!
event-huff_begins = Here comes the wolf to huff and puff!
event-cry = I'll huff and I'll puff…
event-huffed = The wolf has { $total }, and the house has { $strength }!
event-stood = The house stands!
event-blown = Down it comes!
event-reset = No house stood. Everyone home, and build again!
event-gave_up = The wolf gives up. The strongest house wins.
event-once_more = The wolf has one more try…
event-worn_out = He is all out of puff!
event-weighing = Whose house is the strongest?
refusal-pig_taken = { NAME($seat) } has that gift already.
refusal-already_there = You are here already.
refusal-den = That's the wolf's den. Keep out!
refusal-wolf_there = The wolf is there!
refusal-not_your_home = That's not your home.
refusal-too_few_points =
    { $need ->
        [one] That takes { $need } spark, and you have { $have }.
       *[other] That takes { $need } sparks, and you have { $have }.
    }
refusal-out_of_reach = You can't reach that from here.
refusal-hands_full = Your basket is full.
refusal-not_at_home = You can only build at home.
refusal-no_weaker_wall = That would not make your house any stronger.
reason-pick_strong = Pick the strong pig, who builds walls for free.
reason-pick_smart = Pick the smart pig, who picks things up from the next space.
reason-pick_fast = Pick the fast pig, who picks things up quickly and goes first.
reason-step_to_gather = Go this way: you can pick up { MESSAGE("material", $material) } this turn.
reason-step_to_build = Go home: you can build with your { MESSAGE("material", $material) } this turn.
reason-step_to_safety = Go home, where the wolf cannot catch you.
reason-step_from_wolf = Go this way, to stop further from the wolf.
reason-step_homewards = Carry your { MESSAGE("material", $material) } towards home.
reason-step_towards = Go this way, to be nearer the { MESSAGE("material", $material) } next turn.
reason-step_to_be_caught = Go near the wolf: you have nothing to lose, and he may send you home.
reason-gather_strongest = Pick up the bricks: they make the strongest walls.
reason-gather_last = Pick up the { MESSAGE("material", $material) }: then you hold enough to finish your house.
reason-gather_wall = Pick up the { MESSAGE("material", $material) }: that is one more wall for your house.
reason-gather_stronger = Pick up the { MESSAGE("material", $material) }, to replace a wall of { MESSAGE("material", $other_material) }.
reason-build_wall =
    { $count ->
        [one] Build with the { MESSAGE("material", $material) }: then you have { $count } wall to go.
       *[other] Build with the { MESSAGE("material", $material) }: then you have { $count } walls to go.
    }
reason-build_last = Build with the { MESSAGE("material", $material) }: it finishes your house, with strength { $strength }.
reason-build_stronger = Swap a wall for { MESSAGE("material", $material) }: your house's strength goes up to { $strength }.
reason-drop_for_better = Drop the { MESSAGE("material", $material) }, to make room for { MESSAGE("material", $other_material) }.
reason-end_unfinished = End your turn without finishing: get stronger before the wolf huffs.
reason-end_at_home = End your turn here: at home the wolf cannot catch you.
reason-end_out_of_reach = End your turn here: the wolf is too far away to catch you.
reason-end_spent = End your turn: you have nothing left to spend.
reason-end_nothing_to_lose = End your turn here: you carry nothing for the wolf to take.
reason-passes_wall = You could build this turn, but this is better.
reason-passes_safety = The wolf may catch you, but it is worth the risk.
reason-worse_holds_less = This ends the turn with less built and carried.
reason-worse_more_danger = This ends the turn where the wolf is more likely to catch you.
reason-worse_builds_less = This builds less this turn.
odds-caught = The wolf catches you if you end your turn there
odds-stands = A house of strength { $strength } stands when the wolf huffs
move-pick = { MESSAGE("kind", $pig) }
move-step = walk to an empty space ({ $space })
move-step-piece = walk to the { MESSAGE("material", $material) } ({ $space })
move-step-home = walk home
move-gather = pick up { MESSAGE("material", $material) }
move-build = build with { MESSAGE("material", $material) }
move-drop = drop { MESSAGE("material", $material) }
move-end = end the turn
story-scattered = New in the wood: { MESSAGE("material", $material) }.
empty_basket = An empty basket. Walk to straw, sticks or bricks, and pick them up.
finale-stood = The wolf could not blow this house down.
finale-stood-first = The wolf came to this house first, and it stood.
finale-strongest = No house is stronger.
head_start-1 = A wall of sticks
head_start-2 = A brick wall
head_start-3 = Two walls
head_start-4 = Two brick walls
option-gentle = Gentle wolf
option-gentle-detail = He takes only one piece, and blows down only one wall.
event-breached = Down comes one wall!
event-catches_up = { NAME($seat) } gets a running start!
opening = A wolf is prowling in the wood. Whose house will stand when he blows?
option-catch_up = Running starts
option-catch_up-detail = Some pigs may do more in their first turn, so that all have a fair chance.
option-fitted = Fitted to the house
option-fitted-detail = The huff and the running starts suit the number of walls.
stepwise = Numbers and single steps
prompt-spent = That's all for this turn.
prompt-spent-v2 = Time for a rest.
prompt-spent-v3 = What a busy pig!
