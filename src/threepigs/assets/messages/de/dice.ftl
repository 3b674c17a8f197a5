title = Das Würfelspiel
who_starts = Wer zuletzt ein Schwein oder einen Wolf gesehen hat, fängt an.
option-gentle = Sanfter Wolf
option-gentle-detail = Ein Haus mit Dach ist sicher.
option-awards = Preise
option-awards-detail = Seasoned Swines: sechs Preise zu gewinnen.
option-empty_stacks = Leere Stapel bis zum Ende
option-flowerpots = Blumentöpfe je Stapel
option-flowerpots-door = Türen
option-flowerpots-window = Fenster
option-flowerpots-roof = Dächer
reroll = Noch mal
stop = Kaufen
done = Das war’s
dice = Würfel
die = Würfel { NTH($die) }: { MESSAGE("face", $face) }
die-in_hand = Würfel { NTH($die) }
face-door = Tür
face-window = Fenster
face-roof = Dach
face-wolf = Wolf
need-door =
    { $need ->
        [one] { $need } Tür
       *[other] { $need } Türen
    }
need-window =
    { $need ->
        [one] { $need } Fenster
       *[other] { $need } Fenster
    }
need-roof =
    { $need ->
        [one] { $need } Dach
       *[other] { $need } Dächer
    }
tile-straw-door = eine Strohtür
tile-straw-window = ein Strohfenster
tile-straw-roof = ein Strohdach
tile-wood-door = eine Holztür
tile-wood-window = ein Holzfenster
tile-wood-roof = ein Holzdach
tile-brick-door = eine Steintür
tile-brick-window = ein Steinfenster
tile-brick-roof = ein Steindach
tile = { MESSAGE("tile", $material, $part) }
tile-with_pot = { tile } mit Blumentopf
market = Teile zum Kaufen
stack = { tile }, für { $price } Würfel, noch { $left }
stack-pot = { tile-with_pot }, für { $price } Würfel, noch { $left }
house = Haus { NTH($house) } von { NAME($seat) }: { $tiles }
house-new = Ein neues Haus anfangen
award-all_straw = Erstes reines Strohhaus mit Tür, Fenster und Dach
award-all_wood = Erstes reines Holzhaus mit Tür, Fenster und Dach
award-all_brick = Erstes reines Steinhaus mit Tür, Fenster und Dach
award-most_flowerpots = Die meisten Blumentöpfe an fertigen Häusern
award-most_houses = Die meisten fertigen Häuser
award-tallest_house = Das höchste Haus mit Tür und Dach
award-open = { $points } Punkte. Noch nicht vergeben.
award-ahead = { $points } Punkte. { NAME($seat) } liegt vorn.
award-won = { $points } Punkte für { NAME($seat) }.
in_short-houses = Wir bauen Häuser! Staple Türen und Fenster. Mit Dach bringt ein Haus Sterne.
in_short-market = Gleiche Würfel kaufen Teile: zwei für Stroh, drei für Holz, vier für Stein.
in_short-wolf = Bei zwei Wölfen pustet der Wolf gegen ein fremdes Haus!
prompt-roll = { NAME($seat) }, du darfst würfeln!
prompt-roll-v2 = Lass die Würfel rollen!
prompt-roll-v3 = Was würfelst du wohl?
prompt-keep = Tippe an, was du behalten willst, und würfle noch mal.
prompt-keep-v2 = Welche Würfel behältst du? Tipp sie an.
prompt-keep-v3 = Sind welche gleich? Tipp sie an, um sie zu behalten.
prompt-keep-last = Noch ein Wurf! Welche Würfel behältst du?
prompt-keep-last-v2 = Ein Wurf ist übrig. Wähl deine Würfel!
prompt-keep-last-v3 = Einmal darfst du noch würfeln.
prompt-buy = Tippe auf ein leuchtendes Teil, um es zu kaufen.
prompt-buy-v2 = Was kaufst du? Tipp auf ein Teil.
prompt-buy-v3 = Such dir ein leuchtendes Teil aus!
prompt-buy-second = Du darfst noch ein Teil kaufen.
prompt-place = Wohin damit? Tippe auf einen leuchtenden Platz.
prompt-place-v2 = Such einen Platz dafür.
prompt-place-v3 = Wo soll es hin?
prompt-blow = Tippe auf das Haus, gegen das der Wolf pustet.
prompt-confirm-buy = So? Tippe auf den Haken.
prompt-confirm-buy-v2 = Richtig so? Tipp auf den Haken.
prompt-confirm-buy-v3 = Tipp zum Bauen auf den Haken.
prompt-confirm-stop = Diese Würfel kaufen nichts. Der Pfeil geht zurück, der Haken hört auf.
prompt-confirm-done = Kein Teil mehr? Tippe auf den Haken.
prompt-confirm-blow = Jetzt dreh das Rad!
prompt-goal = Wir bauen Häuser! Mit einem Dach bringt ein Haus Sterne.
prompt-reroll = Würfle noch mal, oder tippe an, was du behalten willst.
prompt-stop = Tippe auf den Korb und kauf mit diesen Würfeln ein.
prompt-done = Du könntest noch ein Teil kaufen. Tippe diesmal auf die Fahne.
lesson-roll = Du bist dran! Tippe auf den großen grünen Knopf.
lesson-keep = Tippe Würfel mit dem gleichen Bild an, um sie zu behalten.
lesson-buy = Gleiche Würfel bezahlen die Teile. Tippe auf das leuchtende.
lesson-place = Wohin damit? Tippe auf das leuchtende Haus.
lesson-confirm-blow = Dreh das Rad! Worauf es zeigt, das fliegt weg.
lesson-reroll = Jetzt würfle die anderen noch mal.
lesson-blow = Zwei Wölfe! Tippe auf ein Haus, das er anpusten soll.
event-rolled = { NAME($seat) } würfelt { MESSAGES("face", $faces) }.
event-stopped = { NAME($seat) } behält diese Würfel.
event-stopped-v2 = Auf zum Einkaufen!
event-stopped-v3 = Diese Würfel reichen.
event-nothing_to_buy = Diesmal gibt es nichts zu kaufen.
event-nothing_to_buy-v2 = Diesmal gibt es kein Teil.
event-nothing_to_buy-v3 = Vielleicht beim nächsten Wurf!
event-bought = { NAME($seat) } bekommt { tile }.
event-bought-v2 = Passt!
event-bought-v3 = Das sieht gut aus.
event-completed = Das Haus ist fertig!
event-completed-v2 = Das Dach ist drauf!
event-completed-v3 = In das Haus kann man einziehen!
event-awarded = Ein Preis für { NAME($seat) }: das erste Haus ganz aus { MESSAGE("material", $material) }!
event-declined = { NAME($seat) } hat genug gekauft.
event-wolves = Da kommt der Wolf!
event-wolves-v2 = Achtung, der Wolf!
event-wolves-v3 = Wem gehört denn dieser Schwanz?
event-nothing_to_blow = Er findet kein Haus zum Umpusten.
event-huffed = Er schleicht zum Haus von { NAME($victim) } …
event-blown =
    { $count ->
        [one] Hui! Er pustet { $count } Teil weg.
       *[other] Hui! Er pustet { $count } Teile weg.
    }
event-stood = Kein { MESSAGE("material", $material) } dabei. Das Haus steht!
refusal-roll_first = Erst musst du würfeln.
refusal-rolling_over = In diesem Zug wird nicht mehr gewürfelt.
refusal-wolf_stays = Ein Wolf bleibt bis zum Ende deines Zugs.
refusal-same_stack = Dein zweites Teil muss ein anderes sein.
refusal-stack_empty = Davon ist nichts mehr da.
refusal-too_few_dice = Dafür brauchst du { MESSAGE("need", $part) }, du hast { $have }.
refusal-dice_spent = Dafür brauchst du { MESSAGE("need", $part) }, du hast noch { $have }.
refusal-roof_alone = Ein Dach braucht ein unfertiges Haus.
refusal-roofed = Dieses Haus ist schon fertig.
refusal-has_door = Dieses Haus hat schon eine Tür.
refusal-own_house = Das ist dein eigenes Haus! Nimm ein anderes.
refusal-safe_house = Dieses Haus hat ein Dach und ist sicher.
event-ran_out = Genug Stapel sind leer. Das war's!
event-counting = Zählen wir die Sterne!
event-handed_over = { MESSAGE("award", $award) }: { NAME($seat) }!
event-tied = Gleich viele Sterne! Wer hat mehr fertige Häuser?
kept-door =
    { $count ->
        [one] { $count } Tür
       *[other] { $count } Türen
    }
kept-window =
    { $count ->
        [one] { $count } Fenster
       *[other] { $count } Fenster
    }
kept-roof =
    { $count ->
        [one] { $count } Dach
       *[other] { $count } Dächer
    }
also_kept-door =
    { $other_count ->
        [one] { $other_count } Tür
       *[other] { $other_count } Türen
    }
also_kept-window =
    { $other_count ->
        [one] { $other_count } Fenster
       *[other] { $other_count } Fenster
    }
also_kept-roof =
    { $other_count ->
        [one] { $other_count } Dach
       *[other] { $other_count } Dächer
    }
other_tile = { MESSAGE("tile", $other_material, $other_part) }
reason-keep_for_more = Behalte { MESSAGE("kept", $part) }: Noch { $more }, dann reicht es für { MESSAGE("material", $material) }.
reason-keep_enough = Behalte { MESSAGE("kept", $part) }: Das reicht für { MESSAGE("material", $material) }.
reason-keep_roofs = Behalte { kept-roof }: Ein Haus zählt erst mit Dach.
reason-keep_both = Behalte { MESSAGE("kept", $part) } und { MESSAGE("also_kept", $other_part) }: Das können zwei Teile werden.
reason-keep_for_house =
    { $roofs ->
        [one] Behalte { MESSAGE("kept", $part) } und { $roofs } Dach: Das kann ein ganzes Haus werden.
       *[other] Behalte { MESSAGE("kept", $part) } und { $roofs } Dächer: Das kann ein ganzes Haus werden.
    }
reason-keep_to_win = Würfle weiter: Kaufst du { tile }, ist Schluss und du gewinnst.
reason-keep_from_wolves = Wirf nur Würfel ohne Wolf, dann verdirbt er dir nichts.
reason-roll_for_wolves = Würfle auf Wölfe: Mit zweien pustest du bei { NAME($seat) }.
reason-roll_afresh = Wirf alles noch mal: Diese Würfel lohnen sich nicht.
reason-roll_to_go_on = Würfle noch mal: Kaufst du jetzt, ist Schluss und du verlierst.
reason-stop_to_win = Kauf jetzt: Mit diesen Würfeln ist Schluss, und du gewinnst!
reason-stop_for_roof =
    { $points ->
        [one] Kauf jetzt: Diese Würfel bringen ein Dach und { $points } Punkt.
       *[other] Kauf jetzt: Diese Würfel bringen ein Dach und { $points } Punkte.
    }
reason-stop_for_two = Kauf jetzt: Diese Würfel reichen für { tile } und { other_tile }.
reason-stop_for_tile = Kauf jetzt: Diese Würfel reichen für { tile }.
reason-stop_to_go_on = Tippe auf Kaufen und nimm nichts: Noch ein leerer Stapel, und es ist zu früh Schluss.
reason-buy_to_win = Kauf { tile }: Du kannst jetzt Schluss machen und gewinnen!
reason-buy_to_go_on = Kauf { tile }: Nimmst du { other_tile }, ist Schluss und du verlierst.
reason-buy_award = Setz das Dach drauf: Das erste Haus ganz aus { MESSAGE("material", $material) } gewinnt einen Preis.
reason-buy_roof =
    { $points ->
        [one] Setz ein Dach aus { MESSAGE("material", $material) } drauf: Dann zählt das Haus { $points } Punkt.
       *[other] Setz ein Dach aus { MESSAGE("material", $material) } drauf: Dann zählt das Haus { $points } Punkte.
    }
reason-buy_then_roof = Kauf zuerst { tile }: Die anderen Würfel bringen das Dach dazu.
reason-buy_two = Kauf { tile }: Die anderen Würfel reichen noch für { other_tile }.
reason-buy_to_hurry = Kauf { tile } und leere den Stapel: Du führst, und das Ende rückt näher.
reason-buy_flowerpot = Kauf { tile }: Da ist ein Blumentopf dabei.
reason-buy_taller = Bau hier { tile } an: Mit einem Dach zählen alle { $count } Teile.
reason-buy_new_house = Nimm { tile } für ein neues Haus: Der Wolf pustet immer nur gegen eins.
reason-buy_strongest = Kauf { tile }: Nichts, was du kaufen kannst, ist mehr wert.
reason-done_to_win = Kauf nichts mehr: Jetzt ist Schluss, und du gewinnst!
reason-done_to_go_on = Kauf nichts mehr: Sonst ist vielleicht Schluss, und du verlierst.
reason-done_for_time = Kauf nichts mehr: Du liegst hinten, die Teile müssen noch reichen.
reason-done_to_build = Lass das Dach liegen: Ohne kann dein Haus noch wachsen.
reason-blow_most_points = Puste gegen Haus { NTH($house) } von { NAME($seat) }: Da wackeln die meisten Punkte.
reason-blow_leader = Puste gegen Haus { NTH($house) } von { NAME($seat) }: { NAME($seat) } hat die meisten Punkte.
reason-blow_most_tiles = Puste auf Haus { NTH($house) } von { NAME($seat) }: Dort können die meisten Plättchen fallen.
reason-blow_unfinished = Puste gegen Haus { NTH($house) } von { NAME($seat) }, bevor es ein Dach hat und zählt.
reason-roll_for_tile = Wirf diese Würfel und hoffe auf { tile }.
reason-roll_for_two = Hoffe auf zwei Teile: { tile } und { other_tile }.
reason-roll_fewer_wolves = Behalte einen Würfel mit Wolf, dann kommt er seltener.
reason-roll_safely = Wirf diese Würfel: So kannst du eher etwas kaufen.
reason-roll_to_wait = Würfle weiter: Gerade ist es besser, nichts zu kaufen.
reason-passes_tile = Du könntest { tile } kaufen, aber es geht besser.
reason-passes_roof = Du könntest ein Dach kaufen, aber es geht besser.
reason-passes_points = Ein anderes Haus würde mehr Punkte verlieren, aber das hier ist besser.
reason-worse_less_win = So gewinnst du seltener schon in diesem Zug.
reason-worse_more_loss = So verlierst du eher schon in diesem Zug.
reason-worse_less_wolves = So kommt der Wolf seltener, und er würde dir helfen.
reason-worse_more_wolves = So verdirbt dir der Wolf eher den Zug.
reason-worse_less_nothing = So musst du eher kaufen, obwohl Warten besser ist.
reason-worse_more_nothing = So kaufst du eher gar nichts.
reason-worse_less_tile = So kaufst du seltener { tile }.
reason-worse_more_tile = So bekommst du eher nur { tile }.
reason-worse_less_two = So kaufst du seltener { tile } und { other_tile }.
reason-worse_more_two = So bekommst du eher nur { tile } und { other_tile }.
reason-worse_loses = Damit ist Schluss, und du verlierst.
reason-worse_misses_the_win = Damit verpasst du den Sieg in diesem Zug.
reason-worse_fewer_points =
    { $points ->
        [one] Das bringt in diesem Zug { $points } Punkt weniger.
       *[other] Das bringt in diesem Zug { $points } Punkte weniger.
    }
reason-worse_buys_less = So bekommst du weniger für deine Würfel.
reason-worse_fewer_points_fall = Dieses Haus hat weniger Punkte zu verlieren.
reason-worse_fewer_tiles_fall = Von diesem Haus fällt wohl weniger.
odds-next_tile = Genug für { tile } im nächsten Wurf
odds-turn_tile = Genug für { tile } bis zum letzten Wurf, wenn du nur darauf würfelst
odds-next_house = Genug für ein ganzes Haus im nächsten Wurf
odds-next_anything = Genug für irgendein Teil im nächsten Wurf
odds-next_wolves = Zwei Wölfe im nächsten Wurf
odds-turn_wolves = Zwei Wölfe bis zum letzten Wurf, wenn du darauf würfelst
odds-spin_falls =
    { $count ->
        [one] Das Rad zeigt { MESSAGE("material", $material) }, und das Haus verliert { $count } Teil
       *[other] Das Rad zeigt { MESSAGE("material", $material) }, und das Haus verliert { $count } Teile
    }
odds-spin_stands = Nichts fällt
odds-next_two = Genug für { tile } und { other_tile } im nächsten Wurf
move-reroll = { MESSAGES("face", $kept) } behalten
move-reroll-all = alles neu würfeln
move-stop = nicht mehr würfeln
move-buy = { tile } an Haus { NTH($house) } bauen
move-buy-new = { tile } für ein neues Haus kaufen
move-done = nichts mehr kaufen
move-blow = gegen Haus { NTH($house) } von { NAME($seat) } pusten
story-revealed = Das nächste Teil wird aufgedeckt.
the_end =
    { $need ->
        [one]
            { $count ->
                [one] Das Spiel endet, wenn { $need } Stapel leer ist. Bis dahin: mindestens { $count } Teil.
               *[other] Das Spiel endet, wenn { $need } Stapel leer ist. Bis dahin: mindestens { $count } Teile.
            }
       *[other]
            { $count ->
                [one] Das Spiel endet, wenn { $need } Stapel leer sind. Bis dahin: mindestens { $count } Teil.
               *[other] Das Spiel endet, wenn { $need } Stapel leer sind. Bis dahin: mindestens { $count } Teile.
            }
    }
stars =
    { $points ->
        [one] { $points } Stern
       *[other] { $points } Sterne
    }
finished_houses =
    { $count ->
        [one] { $count } fertiges Haus
       *[other] { $count } fertige Häuser
    }
finale-stars = Die meisten Sterne: { $points }.
finale-houses = Gleich viele Sterne, aber mehr fertige Häuser.
finale-level = Gleich viele Sterne und gleich viele Häuser.
head_start-1 = Eine Strohhütte
head_start-2 = Ein Holzhaus
head_start-3 = Ein Ziegelhaus
head_start-4 = Ein Ziegelturm
opening = Die Schweinchen brauchen Häuser. Bau sie hoch, bevor der Wolf vorbeikommt!
editor = Hilfe zum Brettspiel
editor-unread = Die Stellung in dieser Adresse lässt sich nicht öffnen.
editor-house = Haus { NTH($house) } von { NAME($seat) }
editor-new_house = Ein Haus für { NAME($seat) } hinzufügen
editor-tap_tiles = Tippe unten jedes Teil an.
editor-remove = Nimm { $name } weg
editor-sum-tiles = { $points } für Teile
editor-sum-flowerpots = { $points } für Blumentöpfe
editor-sum-houses = { $points } für fertige Häuser
editor-sum-awards = { $points } für Preise
editor-by_houses = Wie die Häuser es zeigen
editor-nobody = Niemand
editor-first = Wer hatte zuerst ein Haus ganz aus { MESSAGE("material", $material) }?
editor-first-wait = Wähle, wer zuerst fertig war. Bis dahin zählt dieser Preis nicht mit.
editor-stacks = Die Stapel
editor-stacks-detail = Tippe die an, die einen Blumentopf zeigen. Sind deine kleiner, trag ein, was weggepustet wurde.
editor-stack = Noch { $left }, oben siehst du { $name }
editor-blown = Weggepustet
editor-turn = Wer ist dran?
editor-dice = Die Würfel
editor-dice-detail = Tippe an, was jeder zeigt. Die ersten drei sind die mit einer Wolfsseite.
editor-die = Würfel { NTH($die) }
editor-roll = Der wievielte Wurf war das?
editor-chances = Gewinnchancen
editor-best = Die besten Züge für { NAME($seat) }
editor-tap_dice = Gib alle fünf Würfel ein, dann siehst du die besten Züge.
editor-play = Von hier weiterspielen
editor-play-together = Alle spielen auf diesem Gerät
editor-play-robots = { NAME($seat) } spielt gegen Roboter
editor-detail = Gib die Häuser und Würfel von eurem Tisch ein. Dann siehst du die Punkte und die besten Züge.
ask-clear = Den Tisch abräumen?
ask-clear-detail = Alle Häuser und Würfel kommen weg.
ask-clear-yes = Tisch abräumen
ask-clear-no = Behalten
fault-too_many_plain = Ohne Blumentopf gibt es { tile } nur { $most }-mal.
fault-too_many_pots = Mit Blumentopf gibt es { tile } nur { $most }-mal.
fault-who_was_first = Zwei haben ein Haus ganz aus { MESSAGE("material", $material) }. Wähle bei den Preisen, wer zuerst fertig war.
fault-already_over = Genug Stapel sind leer: Das Spiel endet mit diesen Punkten.
fault-nothing_to_blow = Der Wolf findet kein Haus, also ist dieser Zug vorbei.
fault-nothing_to_buy = Diese Würfel reichen für nichts, also ist dieser Zug vorbei.
fault-bad_position = Ein Teil ist falsch geschrieben, fehlt oder ist nicht erlaubt.
fault-bad_house = Haus { NTH($house) } von { NAME($seat) } kann nicht stehen: Die Tür gehört nach unten und das Dach auf etwas drauf.
fault-too_many_houses = Es gibt nicht genug Türen und Fenster für alle Häuser von { NAME($seat) }.
fault-gift_missing = Von einem Vorsprung fehlt { tile }. Lege das Teil zurück oder zum Weggepusteten.
fault-no_pot_left = Ein Stapel zeigt { tile-with_pot }, hat aber keinen Topf mehr. Tippe ihn an.
fault-top_is_hidden = Ein noch verdeckter Stapel zeigt { tile-with_pot }. Das geht nicht.
fault-out_of_turn = Diese Würfel passen nicht zum Rest dieses Zugs.
fault-no_wolf_there = Nur die ersten drei Würfel haben einen Wolf.
fault-rolled_too_soon = Vor dem Würfeln zeigt jeder Stapel sein oberstes Teil.
fault-no_such_roll = Ein Zug hat höchstens drei Würfe, und nach zwei Wölfen keinen mehr.
fault-no_such_target = Dieses Haus darf der Wolf nicht anpusten.
fault-not_bought = Das gekaufte Teil muss in einem eigenen Haus sein, und die Würfel müssen dafür reichen.
throwing = Drehrad und Würfel
throwing-detail = Tippe das Rad an. Oder würfle und tippe an, was bleibt.
throwing-spun = Der Wolf pustet alles aus { MESSAGE("material", $material) } weg!
throwing-rolled = Wurf { $rolls }: { MESSAGES("face", $faces) }
throwing-all = Alle werfen
throwing-rest = Rest werfen
die-with_wolf = Auf einer Seite ist der Wolf
length-for_all = Alle beginnen mit einem Haus. Mit Vorsprung ist es ein besseres.
