title = The Dice Game
who_starts = Who last saw a pig or a wolf? They start.
option-gentle = Gentle wolf
option-gentle-detail = A house with a roof is safe.
option-awards = Awards
option-awards-detail = Seasoned Swines: six prizes to play for.
option-empty_stacks = Empty stacks that end the game
option-flowerpots = Flowerpots in each stack
option-flowerpots-door = Doors
option-flowerpots-window = Windows
option-flowerpots-roof = Roofs
reroll = Roll again
stop = Buy
done = That's all
dice = Dice
die = Die { NTH($die) }: { MESSAGE("face", $face) }
die-in_hand = Die { NTH($die) }
face-door = door
face-window = window
face-roof = roof
face-wolf = wolf
need-door =
    { $need ->
        [one] { $need } door
       *[other] { $need } doors
    }
need-window =
    { $need ->
        [one] { $need } window
       *[other] { $need } windows
    }
need-roof =
    { $need ->
        [one] { $need } roof
       *[other] { $need } roofs
    }
tile-straw-door = a straw door
tile-straw-window = a straw window
tile-straw-roof = a straw roof
tile-wood-door = a wooden door
tile-wood-window = a wooden window
tile-wood-roof = a wooden roof
tile-brick-door = a brick door
tile-brick-window = a brick window
tile-brick-roof = a brick roof
tile = { MESSAGE("tile", $material, $part) }
tile-with_pot = { tile } with a flowerpot
market = Tiles to buy
stack = { tile }, for { $price } dice, { $left } left
stack-pot = { tile-with_pot }, for { $price } dice, { $left } left
house = { NAME($seat) }'s house { NTH($house) }: { $tiles }
house-new = Start a new house
award-all_straw = First all-straw house with a door, a window and a roof
award-all_wood = First all-wood house with a door, a window and a roof
award-all_brick = First all-brick house with a door, a window and a roof
award-most_flowerpots = Most flowerpots on finished houses
award-most_houses = Most finished houses
award-tallest_house = Tallest house with a door and a roof
award-open = { $points } points. Nobody has it yet.
award-ahead = { $points } points. { NAME($seat) } is ahead.
award-won = { $points } points for { NAME($seat) }.
in_short-houses = Let's build houses! Stack up doors and windows. A house wins stars once it has a roof.
in_short-market = Matching dice buy tiles: two for straw, three for wood, four for brick.
in_short-wolf = Roll two wolves, and the wolf huffs and puffs at someone else's house!
prompt-roll = { NAME($seat) }, roll the dice!
prompt-roll-v2 = Give the dice a roll!
prompt-roll-v3 = What will you roll?
prompt-keep = Tap the dice you want to keep, then roll again.
prompt-keep-v2 = Which dice will you keep? Tap them.
prompt-keep-v3 = Do any match? Tap them to keep them.
prompt-keep-last = One more roll! Which dice will you keep?
prompt-keep-last-v2 = One roll left. Choose your dice!
prompt-keep-last-v3 = You can roll just once more.
prompt-buy = Tap a glowing tile to buy it.
prompt-buy-v2 = What will you buy? Tap a tile.
prompt-buy-v3 = Pick a glowing tile!
prompt-buy-second = You can buy one more tile.
prompt-place = Where shall it go? Tap a glowing place.
prompt-place-v2 = Find a place for it.
prompt-place-v3 = Where would you like it?
prompt-blow = Tap a house for the wolf to blow on.
prompt-confirm-buy = Like this? Tap the tick.
prompt-confirm-buy-v2 = Is that right? Tap the tick.
prompt-confirm-buy-v3 = Tap the tick to build it.
prompt-confirm-stop = These dice buy nothing. Tap the arrow to go back, or the tick to stop.
prompt-confirm-done = No more tiles? Tap the tick.
prompt-confirm-blow = Now flick the spinner!
prompt-goal = Let's build houses! A house wins stars once it has a roof.
prompt-reroll = Roll again, or tap dice to change what you keep.
prompt-stop = Tap the basket to buy with these dice.
prompt-done = You could buy one more tile. This time, tap the flag.
lesson-roll = Your turn! Tap the big green button to roll.
lesson-keep = Tap dice with the same picture to keep them.
lesson-buy = Matching dice pay for tiles. Tap the glowing one.
lesson-place = Where does it go? Tap the glowing house.
lesson-confirm-blow = Flick the spinner! Whatever it points to gets blown away.
lesson-reroll = Now roll the others again.
lesson-blow = Two wolves! Tap a house for him to blow on.
event-rolled = { NAME($seat) } rolls { MESSAGES("face", $faces) }.
event-stopped = { NAME($seat) } keeps these dice.
event-stopped-v2 = Off to the shop!
event-stopped-v3 = Those dice will do.
event-nothing_to_buy = Nothing to buy this time.
event-nothing_to_buy-v2 = No tile this time.
event-nothing_to_buy-v3 = Better luck next roll!
event-bought = { NAME($seat) } gets { tile }.
event-bought-v2 = In it goes!
event-bought-v3 = That fits nicely.
event-completed = The house is finished!
event-completed-v2 = The roof is on!
event-completed-v3 = That house is ready to live in!
event-awarded = An award for { NAME($seat) }: the first house all of { MESSAGE("material", $material) }!
event-declined = { NAME($seat) } has finished shopping.
event-wolves = Here comes the wolf!
event-wolves-v2 = Look out, it's the wolf!
event-wolves-v3 = Whose tail is that?
event-nothing_to_blow = He finds no house to blow on.
event-huffed = He creeps up to { NAME($victim) }'s house…
event-blown =
    { $count ->
        [one] Whoosh! He blows away { $count } tile.
       *[other] Whoosh! He blows away { $count } tiles.
    }
event-stood = No { MESSAGE("material", $material) } here. The house stands!
refusal-roll_first = Roll the dice first.
refusal-rolling_over = No more rolling this turn.
refusal-wolf_stays = A wolf stays until your turn is over.
refusal-same_stack = Your second tile must be a different one.
refusal-stack_empty = Those are all gone.
refusal-too_few_dice = That needs { MESSAGE("need", $part) }, and you have { $have }.
refusal-dice_spent = That needs { MESSAGE("need", $part) }, and you have { $have } left.
refusal-roof_alone = A roof needs an unfinished house to sit on.
refusal-roofed = That house is finished already.
refusal-has_door = That house has a door already.
refusal-own_house = That's your own house! Pick someone else's.
refusal-safe_house = That house has a roof, so it is safe.
event-ran_out = Enough stacks are empty. That's the end!
event-counting = Let's count the stars!
event-handed_over = { MESSAGE("award", $award) }: { NAME($seat) }!
event-tied = The same stars! Who has more finished houses?
kept-door =
    { $count ->
        [one] { $count } door
       *[other] { $count } doors
    }
kept-window =
    { $count ->
        [one] { $count } window
       *[other] { $count } windows
    }
kept-roof =
    { $count ->
        [one] { $count } roof
       *[other] { $count } roofs
    }
also_kept-door =
    { $other_count ->
        [one] { $other_count } door
       *[other] { $other_count } doors
    }
also_kept-window =
    { $other_count ->
        [one] { $other_count } window
       *[other] { $other_count } windows
    }
also_kept-roof =
    { $other_count ->
        [one] { $other_count } roof
       *[other] { $other_count } roofs
    }
other_tile = { MESSAGE("tile", $other_material, $other_part) }
reason-keep_for_more = Keep { MESSAGE("kept", $part) }: { $more } more would buy { MESSAGE("material", $material) }.
reason-keep_enough = Keep { MESSAGE("kept", $part) }: that is enough for { MESSAGE("material", $material) }.
reason-keep_roofs = Keep { kept-roof }: a house only counts once it has a roof.
reason-keep_both = Keep { MESSAGE("kept", $part) } and { MESSAGE("also_kept", $other_part) }: you could get two tiles.
reason-keep_for_house =
    { $roofs ->
        [one] Keep { MESSAGE("kept", $part) } and { $roofs } roof: they could make a whole house.
       *[other] Keep { MESSAGE("kept", $part) } and { $roofs } roofs: they could make a whole house.
    }
reason-keep_to_win = Roll for { tile }: it would end the game, and you would win.
reason-keep_from_wolves = Roll only dice with no wolf on them, so he cannot spoil your turn.
reason-roll_for_wolves = Roll for wolves: with two, you can blow on { NAME($seat) }'s house.
reason-roll_afresh = Roll all the dice you can: these are not worth keeping.
reason-roll_to_go_on = Roll again: buying with these dice would end the game, and you would lose.
reason-stop_to_win = Buy now: these dice can end the game, and you win!
reason-stop_for_roof =
    { $points ->
        [one] Buy now: these dice put a roof on a house, for { $points } point.
       *[other] Buy now: these dice put a roof on a house, for { $points } points.
    }
reason-stop_for_two = Buy now: these dice pay for { tile } and { other_tile }.
reason-stop_for_tile = Buy now: these dice pay for { tile }.
reason-stop_to_go_on = Stop rolling, and buy nothing: one more empty stack would end the game too soon.
reason-buy_to_win = Buy { tile }: you can end the game this turn, and win!
reason-buy_to_go_on = Buy { tile }: { other_tile } would end the game, and you would lose.
reason-buy_award = Roof this house: the first one all of { MESSAGE("material", $material) } wins an award.
reason-buy_roof =
    { $points ->
        [one] Roof this house with { MESSAGE("material", $material) }: then it counts, for { $points } point.
       *[other] Roof this house with { MESSAGE("material", $material) }: then it counts, for { $points } points.
    }
reason-buy_then_roof = Buy { tile } first: then your other dice put a roof on it.
reason-buy_two = Buy { tile }: your other dice still buy { other_tile }.
reason-buy_to_hurry = Buy { tile }, the last one: you are ahead, and it brings the end nearer.
reason-buy_flowerpot = Buy { tile }: it has a flowerpot.
reason-buy_taller = Add { tile } to this house: one roof will make all { $count } tiles count.
reason-buy_new_house = Start a new house with { tile }: the wolf blows on only one at a time.
reason-buy_strongest = Buy { tile }: no tile you can buy is worth more.
reason-done_to_win = Buy no more: the game ends now, and you win!
reason-done_to_go_on = Buy no more: another tile could end the game, and you would lose.
reason-done_for_time = Buy no more: you are behind, and need the tiles to last.
reason-done_to_build = Leave the roof: without it, your house can still grow.
reason-blow_most_points = Blow on { NAME($seat) }'s house { NTH($house) }: it stands to lose most points.
reason-blow_leader = Blow on { NAME($seat) }'s house { NTH($house) }: { NAME($seat) } has the most points.
reason-blow_most_tiles = Blow on { NAME($seat) }'s house { NTH($house) }: it stands to lose most tiles.
reason-blow_unfinished = Blow on { NAME($seat) }'s house { NTH($house) }, before a roof makes it count.
reason-roll_for_tile = Roll these dice, and hope for { tile }.
reason-roll_for_two = Roll for two tiles: { tile } and { other_tile }.
reason-roll_fewer_wolves = Keep back a die with a wolf on it, so he is less likely to come.
reason-roll_safely = Roll these dice: this way you are more likely to buy something.
reason-roll_to_wait = Roll again: just now, it is better to buy nothing.
reason-passes_tile = You could buy { tile }, but this is better.
reason-passes_roof = You could buy a roof, but this is better.
reason-passes_points = Another house would lose more points, but this is better.
reason-worse_less_win = This is less likely to win the game this turn.
reason-worse_more_loss = This is more likely to lose the game this turn.
reason-worse_less_wolves = This is less likely to bring the wolf, who would help you.
reason-worse_more_wolves = This is more likely to bring the wolf, who would spoil your turn.
reason-worse_less_nothing = This is more likely to make you buy, when it is better to wait.
reason-worse_more_nothing = This is more likely to buy nothing.
reason-worse_less_tile = This is less likely to buy { tile }.
reason-worse_more_tile = This is more likely to leave you with only { tile }.
reason-worse_less_two = This is less likely to buy { tile } and { other_tile }.
reason-worse_more_two = This is more likely to settle for { tile } and { other_tile }.
reason-worse_loses = This ends the game, and you lose.
reason-worse_misses_the_win = This misses a win this turn.
reason-worse_fewer_points =
    { $points ->
        [one] This scores { $points } point less this turn.
       *[other] This scores { $points } points less this turn.
    }
reason-worse_buys_less = This buys less with your dice.
reason-worse_fewer_points_fall = This house has fewer points to lose.
reason-worse_fewer_tiles_fall = Less of this house is likely to fall.
odds-next_tile = Enough for { tile } on the next throw
odds-turn_tile = Enough for { tile } by the last throw, keeping only { MESSAGE("face", $part) }s
odds-next_house = Enough for a whole new house on the next throw
odds-next_anything = Enough to buy something on the next throw
odds-next_wolves = Two wolves on the next throw
odds-turn_wolves = Two wolves by the last throw, rolling for them
odds-spin_falls =
    { $count ->
        [one] The spinner stops on { MESSAGE("material", $material) }, and the house loses { $count } tile
       *[other] The spinner stops on { MESSAGE("material", $material) }, and the house loses { $count } tiles
    }
odds-spin_stands = Nothing falls
odds-next_two = Enough for { tile } and { other_tile } on the next throw
move-reroll = keep { MESSAGES("face", $kept) }
move-reroll-all = roll everything again
move-stop = stop rolling
move-buy = add { tile } to house { NTH($house) }
move-buy-new = start a house with { tile }
move-done = buy no more
move-blow = blow on { NAME($seat) }'s house { NTH($house) }
story-revealed = The next tile is turned over.
the_end =
    { $need ->
        [one]
            { $count ->
                [one] The game ends when { $need } stack is empty. That is at least { $count } tile away.
               *[other] The game ends when { $need } stack is empty. That is at least { $count } tiles away.
            }
       *[other]
            { $count ->
                [one] The game ends when { $need } stacks are empty. That is at least { $count } tile away.
               *[other] The game ends when { $need } stacks are empty. That is at least { $count } tiles away.
            }
    }
stars =
    { $points ->
        [one] { $points } star
       *[other] { $points } stars
    }
finished_houses =
    { $count ->
        [one] { $count } finished house
       *[other] { $count } finished houses
    }
finale-stars = The most stars: { $points }.
finale-houses = As many stars, and more finished houses.
finale-level = As many stars, and as many houses.
head_start-1 = A straw cottage
head_start-2 = A wooden house
head_start-3 = A brick house
head_start-4 = A brick tower
opening = The little pigs need homes. Build them tall, before the wolf comes by!
editor = Help with the boxed game
editor-unread = The position in this address cannot be opened.
editor-house = { NAME($seat) }'s house { NTH($house) }
editor-new_house = Add a house for { NAME($seat) }
editor-tap_tiles = Tap each tile below.
editor-remove = Take away { $name }
editor-sum-tiles = { $points } for tiles
editor-sum-flowerpots = { $points } for flowerpots
editor-sum-houses = { $points } for finished houses
editor-sum-awards = { $points } for awards
editor-by_houses = As the houses show
editor-nobody = Nobody
editor-first = Who first finished a house all of { MESSAGE("material", $material) }?
editor-first-wait = Choose who was first. Until then, the scores leave that award out.
editor-stacks = The stacks
editor-stacks-detail = Tap any that shows a flowerpot. If yours are shorter, add what was blown away.
editor-stack = { $left } left, with { $name } on top
editor-blown = Blown away
editor-turn = Whose turn is it?
editor-dice = The dice
editor-dice-detail = Tap what each shows. The first three are those with a wolf on one side.
editor-die = Die { NTH($die) }
editor-roll = Which roll was that?
editor-chances = Chances of winning
editor-best = The best moves for { NAME($seat) }
editor-tap_dice = Tap in all five dice to see the best moves.
editor-play = Play on from here
editor-play-together = Everyone plays on this device
editor-play-robots = { NAME($seat) } plays against robots
editor-detail = Tap in the houses and dice from your table, to see the scores and the best moves.
ask-clear = Clear the table?
ask-clear-detail = All the houses and dice are taken away.
ask-clear-yes = Clear the table
ask-clear-no = Keep them
fault-too_many_plain = The box has only { $most } of these without a flowerpot: { tile }.
fault-too_many_pots = The box has only { $most } of these with a flowerpot: { tile }.
fault-who_was_first = Two players have a house all of { MESSAGE("material", $material) }. Under the awards, choose who was first.
fault-already_over = Enough stacks are empty to end the game, so these scores are final.
fault-nothing_to_blow = The wolf has no house to blow on, so this turn is over.
fault-nothing_to_buy = These dice buy nothing, so this turn is over.
fault-bad_position = Part of it is mistyped, missing or not allowed.
fault-bad_house = { NAME($seat) }'s house { NTH($house) } cannot stand: a door goes at the bottom, and a roof on top of something.
fault-too_many_houses = There are not enough doors and windows for all of { NAME($seat) }'s houses.
fault-gift_missing = Part of a head start is missing: { tile }. Put it back, or add it to what was blown away.
fault-no_pot_left = No flowerpot is left in the stack that shows { tile-with_pot }. Tap that stack.
fault-top_is_hidden = A stack whose top is still to be drawn cannot show { tile-with_pot }.
fault-out_of_turn = These dice do not fit the rest of this turn.
fault-no_wolf_there = Only the first three dice have a wolf.
fault-rolled_too_soon = Every stack shows its top tile before the dice are rolled.
fault-no_such_roll = A turn has up to three rolls, and none after two wolves.
fault-no_such_target = The wolf may not blow on that house.
fault-not_bought = The tile just bought must be in the player's houses, and the dice must pay for it.
throwing = Spinner and dice
throwing-detail = Tap the spinner, or roll and tap dice to keep them.
throwing-spun = The wolf blows away { MESSAGE("material", $material) }!
throwing-rolled = Roll { $rolls }: { MESSAGES("face", $faces) }
throwing-all = Roll all
throwing-rest = Roll the rest
die-with_wolf = It has the wolf on one side
length-for_all = Everyone begins with a house. A head start makes it a better one.
