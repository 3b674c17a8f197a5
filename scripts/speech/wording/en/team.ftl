spoken-prompt-roll = Roll the dice!
spoken-event-rolled = Two dice!
spoken-event-pushed = Off we go!
spoken-square-grass = Nothing here but daisies.
spoken-reason-keep_piece = Keep the { $pips }. It brings a piece we need.
