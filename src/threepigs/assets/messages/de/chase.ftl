title = Die Wolfsjagd
option-action_points = Aktionspunkte je Zug
option-walls = Wände je Haus
option-load = Teile, die ein Schwein trägt
option-straw = Stroh im Wald
option-sticks = Holz im Wald
option-bricks = Steine im Wald
option-nightfall = Züge bis zur Nacht
option-rounds = Runden, bis der Wolf aufgibt
kind-strong = Das starke Schwein
kind-strong-detail = Baut Wände umsonst.
kind-smart = Das kluge Schwein
kind-smart-detail = Sammelt auch vom Nachbarfeld.
kind-fast = Das flinke Schwein
kind-fast-detail = Sammelt doppelt so schnell und fängt an.
walk = Laufen
gather = Nehmen
build = Bauen
drop = Ablegen
end = Fertig
throw = Würfeln
wood = Der Wald
space-empty = { $space }
space-straw = { $space }, Stroh
space-sticks = { $space }, Holz
space-bricks = { $space }, Stein
space-den = { $space }, die Höhle
space-home = { $space }, das Zuhause von { NAME($seat) }
space-empty_home = { $space }, niemandes Zuhause
space-wolf = der Wolf
space-steps =
    { $steps ->
        [one] { $steps } Schritt entfernt
       *[other] { $steps } Schritte entfernt
    }
space-danger = { percent } Gefahr, gefangen zu werden
space-turn_ends = der Tipp beendet den Zug hier
house = { $built } von { $walls } Wänden, Stärke { $strength }, hält zu { percent }
points =
    { $points ->
        [one] Noch { $points } Aktionspunkt
       *[other] Noch { $points } Aktionspunkte
    }
carried = Du trägst { MESSAGE("material", $material) }
dusk =
    { $turns ->
        [one] { $turns } Zug bis zur Nacht
       *[other] { $turns } Züge bis zur Nacht
    }
in_short-wood = Hol Stroh, Holz und Stein. Bleibst du auf Pfotenspuren stehen, holt dich vielleicht der Wolf!
in_short-houses = Bau daheim Wände daraus. Das erste Haus, das dem Wolf standhält, gewinnt. Stein hält am besten!
in_short-points = Tippe auf etwas, um es zu holen, oder auf dein Haus, um zu bauen. Dein Schweinchen geht, so weit es in einem Zug kommt.
prompt-pick = { NAME($seat) }, was kann dein Schwein am besten?
prompt-confirm-pick = { MESSAGE("kind", $kind) }? Tippe auf den Haken.
prompt-walk = { NAME($seat) }, tippe auf ein leuchtendes Feld.
prompt-walk-v2 = Wohin gehst du?
prompt-walk-v3 = Such dir aus, wohin du läufst.
prompt-gather = { NAME($seat) }, tippe auf den Korb zum Nehmen.
prompt-gather-v2 = Ab in den Korb damit.
prompt-gather-v3 = Nimm es mit dem Korb.
prompt-build = { NAME($seat) }, tippe auf den Hammer und bau eine Wand.
prompt-build-v2 = Zeit zum Bauen! Tipp auf den Hammer.
prompt-build-v3 = Hämmere eine Wand!
prompt-end = Mehr geht nicht. Tippe auf die Fahne.
prompt-end-or_more = { NAME($seat) }, tippe auf die Fahne, wenn du fertig bist.
prompt-walk_or_gather = Von hier aus nehmen oder hinlaufen?
prompt-carried = Was du ablegst, ist weg. Tippe es noch mal an, um es zu behalten.
prompt-confirm-end = Hier bleiben? Tippe auf den Haken.
prompt-confirm-danger = Bleibst du hier, kann dich der Wolf fangen! Tippe auf den Pfeil und überleg noch mal.
prompt-throw = Der Wolf ist bei { NAME($seat) }. Wirf die Würfel!
prompt-goal = Hol Sachen aus dem Wald und bau ein Haus, das der Wolf nicht umpusten kann!
prompt-walk-fetch = { NAME($seat) }, hol dir { MESSAGE("material", $material) }.
prompt-walk-fetch-v2 = Lauf und hol { MESSAGE("material", $material) }.
prompt-walk-fetch-v3 = Kannst du { MESSAGE("material", $material) } holen?
prompt-walk-home = { NAME($seat) }, trag es nach Hause.
prompt-walk-home-v2 = Bring es zu deinem Haus.
prompt-walk-home-v3 = Zeit, heimzulaufen!
prompt-walk-safe = { NAME($seat) }, geh dahin, wo der Wolf nicht hinkommt.
prompt-drop = { NAME($seat) }, leg { MESSAGE("material", $material) } ab und mach Platz für Besseres.
prompt-cornered = Hier kann dich der Wolf fangen! Tippe auf den Pfeil und geh zurück.
prompt-end-danger = Der Wolf ist nah, und sicherer wird es nicht. Tippe auf die Fahne.
prompt-confirm-risk = Der Wolf könnte dich fangen, aber besser geht es nicht. Tippe auf den Haken.
lesson-throw = Würfle! Das Haus von { NAME($seat) } hält, wenn seine Zahl größer ist als die vom Wolf.
lesson-walk-fetch = Tippe auf das, was leuchtet. Dein Schweinchen holt es.
lesson-walk-home = Bei den Spuren ist der Wolf nah. Trag es heim, da bist du sicher.
event-picked = { NAME($seat) }: { MESSAGE("kind", $pig) }!
event-stepped = { NAME($seat) } trabt weiter.
event-gathered = { NAME($seat) } nimmt { MESSAGE("material", $material) }.
event-gathered-v2 = Hab's!
event-gathered-v3 = Das wird eine Wand.
event-dropped = { NAME($seat) } legt { MESSAGE("material", $material) } ab.
event-built = { NAME($seat) } baut eine Wand aus { MESSAGE("material", $material) }.
event-built-v2 = Klopf, klopf! Eine neue Wand.
event-built-v3 = Das Haus wächst!
event-rebuilt = { NAME($seat) } baut eine Wand neu, aus { MESSAGE("material", $material) }.
event-finished = Das Haus von { NAME($seat) } ist fertig!
event-finished-v2 = Alle Wände stehen!
event-finished-v3 = Das Haus ist bereit für den Wolf!
event-safe = { NAME($seat) } ist sicher daheim.
event-chased = Der Wolf würfelt eine { $roll }.
event-chased-v2 = Der Wolf schleicht herum.
event-chased-v3 = Tapp, tapp, tapp macht der Wolf.
event-dozed = Der Wolf bleibt stehen.
event-dozed-v2 = Der Wolf macht ein Nickerchen.
event-dozed-v3 = Der Wolf gähnt nur.
event-caught = Erwischt! { NAME($seat) } rennt heim.
event-caught-v2 = Buh! Schnell nach Hause!
event-caught-v3 = Zu nah! Zurück nach Hause.
event-nightfall = Es wird Nacht. Der Wolf wartet nicht länger!
event-huff_begins = Da kommt der Wolf zum Husten und Pusten!
event-cry = Ich huste und ich pruste …
event-huffed = Der Wolf hat { $total }, das Haus { $strength }!
event-stood = Das Haus steht!
event-blown = Rums, da liegt es!
event-reset = Kein Haus hat gehalten. Alle heim und neu bauen!
event-gave_up = Der Wolf gibt auf. Das stärkste Haus gewinnt.
event-once_more = Der Wolf versucht es noch einmal…
event-worn_out = Ihm geht die Puste aus!
event-weighing = Welches Haus ist am stärksten?
refusal-pig_taken = Das hat schon { NAME($seat) }.
refusal-already_there = Da bist du schon.
refusal-den = Das ist die Höhle vom Wolf. Bleib draußen!
refusal-wolf_there = Da steht der Wolf!
refusal-not_your_home = Das ist nicht dein Zuhause.
refusal-too_few_points =
    { $need ->
        [one] Das kostet { $need } Blitz, du hast { $have }.
       *[other] Das kostet { $need } Blitze, du hast { $have }.
    }
refusal-out_of_reach = Von hier kommst du da nicht ran.
refusal-hands_full = Dein Korb ist voll.
refusal-not_at_home = Bauen kannst du nur daheim.
refusal-no_weaker_wall = Davon wird dein Haus nicht stärker.
reason-pick_strong = Nimm das starke Schwein: Es baut Wände umsonst.
reason-pick_smart = Nimm das kluge Schwein: Es sammelt auch vom Nachbarfeld.
reason-pick_fast = Nimm das flinke Schwein: Es sammelt schnell und fängt an.
reason-step_to_gather = Geh hier lang: Du kannst in diesem Zug { MESSAGE("material", $material) } nehmen.
reason-step_to_build = Geh heim: Du kannst in diesem Zug mit { MESSAGE("material", $material) } bauen.
reason-step_to_safety = Geh heim, da kann dich der Wolf nicht fangen.
reason-step_from_wolf = Geh hier lang, weiter weg vom Wolf.
reason-step_homewards = Trag { MESSAGE("material", $material) } in Richtung Zuhause.
reason-step_towards = Geh hier lang, dann ist { MESSAGE("material", $material) } im nächsten Zug näher.
reason-step_to_be_caught = Geh zum Wolf: Du hast nichts zu verlieren, und er jagt dich vielleicht heim.
reason-gather_strongest = Nimm den Stein: Er gibt die stärksten Wände.
reason-gather_last = Nimm { MESSAGE("material", $material) }: Dann hast du genug für dein ganzes Haus.
reason-gather_wall = Nimm { MESSAGE("material", $material) }: Das ist eine Wand mehr für dein Haus.
reason-gather_stronger = Nimm { MESSAGE("material", $material) }, um eine Wand aus { MESSAGE("material", $other_material) } zu ersetzen.
reason-build_wall =
    { $count ->
        [one] Bau mit { MESSAGE("material", $material) }: Dann brauchst du noch { $count } Wand.
       *[other] Bau mit { MESSAGE("material", $material) }: Dann brauchst du noch { $count } Wände.
    }
reason-build_last = Bau mit { MESSAGE("material", $material) }: Dann ist dein Haus fertig, mit Stärke { $strength }.
reason-build_stronger = Bau eine Wand neu, aus { MESSAGE("material", $material) }: Die Stärke steigt auf { $strength }.
reason-drop_for_better = Leg { MESSAGE("material", $material) } ab, dann ist Platz für { MESSAGE("material", $other_material) }.
reason-end_unfinished = Bau noch nicht fertig: Werde stärker, bevor der Wolf pustet.
reason-end_at_home = Bleib hier: Daheim kann dich der Wolf nicht fangen.
reason-end_out_of_reach = Bleib hier: Der Wolf ist zu weit weg, um dich zu fangen.
reason-end_spent = Beende deinen Zug: Du hast keine Blitze mehr.
reason-end_nothing_to_lose = Bleib hier: Du trägst nichts, was der Wolf dir nehmen kann.
reason-passes_wall = Du könntest jetzt bauen, aber es geht besser.
reason-passes_safety = Der Wolf kann dich fangen, aber es lohnt sich.
reason-worse_holds_less = So hast du am Ende des Zugs weniger Material.
reason-worse_more_danger = So endet der Zug, wo der Wolf dich eher fängt.
reason-worse_builds_less = So baust du in diesem Zug weniger.
odds-caught = Der Wolf fängt dich, wenn dein Zug dort endet
odds-stands = Ein Haus mit Stärke { $strength } hält dem Wolf stand
move-pick = { MESSAGE("kind", $pig) }
move-step = auf ein leeres Feld laufen ({ $space })
move-step-piece = zum { MESSAGE("material", $material) } laufen ({ $space })
move-step-home = heimlaufen
move-gather = { MESSAGE("material", $material) } nehmen
move-build = mit { MESSAGE("material", $material) } bauen
move-drop = { MESSAGE("material", $material) } ablegen
move-end = den Zug beenden
story-scattered = Neu im Wald: { MESSAGE("material", $material) }.
empty_basket = Ein leerer Korb. Geh zu Stroh, Holz oder Stein und heb es auf.
finale-stood = Dieses Haus konnte der Wolf nicht umpusten.
finale-stood-first = Zu diesem Haus kam der Wolf zuerst, und es hielt.
finale-strongest = Kein Haus ist stärker.
head_start-1 = Eine Holzwand
head_start-2 = Eine Ziegelwand
head_start-3 = Zwei Wände
head_start-4 = Zwei Ziegelwände
option-gentle = Sanfter Wolf
option-gentle-detail = Er nimmt nur ein Teil weg und pustet nur eine Wand um.
event-breached = Eine Wand fällt um!
event-catches_up = { NAME($seat) } nimmt Anlauf!
opening = Ein Wolf schleicht durch den Wald. Wessen Haus bleibt stehen, wenn er pustet?
option-catch_up = Mit Anlauf
option-catch_up-detail = Manche Schweinchen dürfen im ersten Zug mehr tun, damit es gerecht zugeht.
option-fitted = Passend zum Haus
option-fitted-detail = Pusten und Anlauf passen zur Zahl der Wände.
stepwise = Zahlen und einzelne Schritte
prompt-spent = Das war's für diesen Zug.
prompt-spent-v2 = Zeit für eine Pause.
prompt-spent-v3 = So ein fleißiges Schweinchen!
