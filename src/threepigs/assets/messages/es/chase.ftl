title = La persecución
option-action_points = Puntos de acción por turno
option-walls = Paredes de una casa
option-load = Piezas que lleva un cerdito
option-straw = Paja en el bosque
option-sticks = Madera en el bosque
option-bricks = Ladrillos en el bosque
option-nightfall = Turnos hasta la noche
option-rounds = Rondas hasta que el lobo se rinde
kind-strong = El cerdito fuerte
kind-strong-detail = Construye paredes gratis.
kind-smart = El cerdito listo
kind-smart-detail = Recoge desde la casilla de al lado.
kind-fast = El cerdito rápido
kind-fast-detail = Recoge el doble de rápido, y empieza.
walk = Andar
gather = Recoger
build = Construir
drop = Soltar
end = Listo
throw = Tirar
wood = El bosque
space-empty = { $space }
space-straw = { $space }, paja
space-sticks = { $space }, madera
space-bricks = { $space }, ladrillo
space-den = { $space }, la guarida
space-home = { $space }, la casa de { NAME($seat) }
space-empty_home = { $space }, la casa de nadie
space-wolf = el lobo
space-steps =
    { $steps ->
        [one] a { $steps } paso
       *[other] a { $steps } pasos
    }
space-danger = { percent } de riesgo de que te pille
space-turn_ends = la pista acaba el turno aquí
house = { $built } de { $walls } paredes, fuerza { $strength }, { percent } de probabilidad de aguantar
points =
    { $points ->
        [one] { $points } punto de acción
       *[other] { $points } puntos de acción
    }
carried = Llevas { MESSAGE("material", $material) }
dusk =
    { $turns ->
        [one] { $turns } turno hasta la noche
       *[other] { $turns } turnos hasta la noche
    }
in_short-wood = Busca paja, madera y ladrillo. ¡Si te paras sobre huellas, el lobo puede pillarte!
in_short-houses = Haz paredes en casa. Gana la primera casa que aguante al lobo. ¡El ladrillo es lo mejor!
in_short-points = Toca una cosa para ir a por ella, o tu casa para construir. Tu cerdito llega tan lejos como puede en un turno.
prompt-pick = { NAME($seat) }, elige el don de tu cerdito.
prompt-confirm-pick = ¿{ MESSAGE("kind", $kind) }? Toca el botón verde.
prompt-walk = { NAME($seat) }, toca una casilla que brille para ir allí.
prompt-walk-v2 = ¿Adónde vas?
prompt-walk-v3 = Elige adónde trotar.
prompt-gather = { NAME($seat) }, toca la cesta para recogerlo.
prompt-gather-v2 = Mételo en la cesta.
prompt-gather-v3 = Recógelo con la cesta.
prompt-build = { NAME($seat) }, toca el martillo para hacer una pared.
prompt-build-v2 = ¡A construir! Toca el martillo.
prompt-build-v3 = ¡Un martillazo y una pared!
prompt-end = No puedes hacer más. Toca la bandera.
prompt-end-or_more = { NAME($seat) }, toca la bandera cuando acabes.
prompt-walk_or_gather = ¿Lo recoges desde aquí o vas allí?
prompt-carried = Si lo sueltas, lo pierdes. Tócalo otra vez para quedártelo.
prompt-confirm-end = ¿Te paras aquí? Toca el botón verde.
prompt-confirm-danger = ¡Si paras aquí, el lobo te puede pillar! Toca la flecha para pensarlo.
prompt-throw = El lobo está en casa de { NAME($seat) }. ¡Tira los dados!
prompt-goal = ¡Busca cosas en el bosque y haz una casa que el lobo no pueda derribar!
prompt-walk-fetch = { NAME($seat) }, ve a por { MESSAGE("material", $material) }.
prompt-walk-fetch-v2 = Ve a buscar { MESSAGE("material", $material) }.
prompt-walk-fetch-v3 = ¿Puedes traer { MESSAGE("material", $material) }?
prompt-walk-home = { NAME($seat) }, llévalo a casa.
prompt-walk-home-v2 = Llévalo a tu casa.
prompt-walk-home-v3 = ¡Hora de volver a casa!
prompt-walk-safe = { NAME($seat) }, ve adonde el lobo no llegue.
prompt-drop = { NAME($seat) }, suelta { MESSAGE("material", $material) } y haz sitio para algo mejor.
prompt-cornered = ¡Aquí el lobo te puede pillar! Toca la flecha para volver.
prompt-end-danger = El lobo está cerca y no hay sitio mejor. Toca la bandera.
prompt-confirm-risk = El lobo podría pillarte, pero es lo mejor que hay. Toca el botón verde.
lesson-throw = ¡Tira! La casa de { NAME($seat) } aguanta si su número es mayor que el del lobo.
lesson-walk-fetch = Toca lo que brilla, y tu cerdito irá a por ello.
lesson-walk-home = Las huellas avisan de que el lobo está cerca. Llévalo a casa, a salvo.
event-picked = { NAME($seat) }: ¡{ MESSAGE("kind", $pig) }!
event-stepped = { NAME($seat) } avanza.
event-gathered = { NAME($seat) } recoge { MESSAGE("material", $material) }.
event-gathered-v2 = ¡Ya está!
event-gathered-v3 = Eso será una pared.
event-dropped = { NAME($seat) } suelta { MESSAGE("material", $material) }.
event-built = { NAME($seat) } hace una pared de { MESSAGE("material", $material) }.
event-built-v2 = ¡Pum, pum! Una pared nueva.
event-built-v3 = ¡La casa crece!
event-rebuilt = { NAME($seat) } cambia una pared por otra de { MESSAGE("material", $material) }.
event-finished = ¡La casa de { NAME($seat) } está terminada!
event-finished-v2 = ¡Ya están todas las paredes!
event-finished-v3 = ¡Esa casa está lista para el lobo!
event-safe = { NAME($seat) } está a salvo en casa.
event-chased = El lobo saca un { $roll }.
event-chased-v2 = El lobo anda al acecho.
event-chased-v3 = El lobo avanza pasito a paso.
event-dozed = El lobo no se mueve.
event-dozed-v2 = El lobo echa una siesta.
event-dozed-v3 = El lobo solo bosteza.
event-caught = ¡Te pilló! { NAME($seat) } corre a casa.
event-caught-v2 = ¡Bu! ¡Rápido, a casa!
event-caught-v3 = ¡Demasiado cerca! De vuelta a casa.
event-nightfall = Cae la noche. ¡El lobo ya no espera más!
event-huff_begins = ¡Ya viene el lobo a soplar!
event-cry = Soplaré y soplaré…
event-huffed = ¡El lobo tiene { $total } y la casa { $strength }!
event-stood = ¡La casa aguanta!
event-blown = ¡Cataplum!
event-reset = Ninguna casa aguantó. ¡A casa y a construir de nuevo!
event-gave_up = El lobo se rinde. Gana la casa más fuerte.
event-once_more = El lobo lo intenta una vez más…
event-worn_out = ¡Se ha quedado sin aire!
event-weighing = ¿Qué casa es la más fuerte?
refusal-pig_taken = { NAME($seat) } ya tiene ese don.
refusal-already_there = Ya estás aquí.
refusal-den = Es la guarida del lobo. ¡No entres!
refusal-wolf_there = ¡Ahí está el lobo!
refusal-not_your_home = Esa no es tu casa.
refusal-too_few_points =
    { $need ->
        [one] Eso cuesta { $need } rayo, y tienes { $have }.
       *[other] Eso cuesta { $need } rayos, y tienes { $have }.
    }
refusal-out_of_reach = Desde aquí no llegas.
refusal-hands_full = Tu cesta está llena.
refusal-not_at_home = Solo puedes construir en casa.
refusal-no_weaker_wall = Con eso tu casa no sería más fuerte.
reason-pick_strong = Elige al cerdito fuerte, que construye gratis.
reason-pick_smart = Elige al cerdito listo, que recoge desde la casilla de al lado.
reason-pick_fast = Elige al cerdito rápido, que recoge deprisa y empieza.
reason-step_to_gather = Ve por aquí: puedes recoger { MESSAGE("material", $material) } en este turno.
reason-step_to_build = Ve a casa: puedes construir con { MESSAGE("material", $material) } en este turno.
reason-step_to_safety = Ve a casa, donde el lobo no puede pillarte.
reason-step_from_wolf = Ve por aquí, para pararte más lejos del lobo.
reason-step_homewards = Lleva tu { MESSAGE("material", $material) } hacia casa.
reason-step_towards = Ve por aquí, para tener { MESSAGE("material", $material) } más cerca en el próximo turno.
reason-step_to_be_caught = Acércate al lobo: no tienes nada que perder, y quizá te mande a casa.
reason-gather_strongest = Recoge el ladrillo: hace las paredes más fuertes.
reason-gather_last = Recoge { MESSAGE("material", $material) }: así tendrás bastante para acabar tu casa.
reason-gather_wall = Recoge { MESSAGE("material", $material) }: es una pared más para tu casa.
reason-gather_stronger = Recoge { MESSAGE("material", $material) } para cambiar una pared de { MESSAGE("material", $other_material) }.
reason-build_wall =
    { $count ->
        [one] Construye con { MESSAGE("material", $material) }: luego, solo { $count } pared más.
       *[other] Construye con { MESSAGE("material", $material) }: luego, solo { $count } paredes más.
    }
reason-build_last = Construye con { MESSAGE("material", $material) }: acabas tu casa, con fuerza { $strength }.
reason-build_stronger = Cambia una pared por { MESSAGE("material", $material) }: la fuerza sube a { $strength }.
reason-drop_for_better = Suelta { MESSAGE("material", $material) } para hacer sitio y llevar { MESSAGE("material", $other_material) }.
reason-end_unfinished = No acabes aún la casa: hazla más fuerte antes de que sople el lobo.
reason-end_at_home = Párate aquí: en casa el lobo no puede pillarte.
reason-end_out_of_reach = Párate aquí: el lobo está demasiado lejos para pillarte.
reason-end_spent = Acaba tu turno: no te quedan rayos.
reason-end_nothing_to_lose = Párate aquí: no llevas nada que el lobo pueda quitarte.
reason-passes_wall = Podrías construir en este turno, pero hay algo mejor.
reason-passes_safety = El lobo puede pillarte, pero merece la pena.
reason-worse_holds_less = Así acabas el turno con menos material.
reason-worse_more_danger = Así acabas el turno donde es más fácil que te pille el lobo.
reason-worse_builds_less = Así construyes menos en este turno.
odds-caught = El lobo te pilla si acabas el turno ahí
odds-stands = Una casa de fuerza { $strength } aguanta al lobo
move-pick = { MESSAGE("kind", $pig) }
move-step = ir a una casilla vacía ({ $space })
move-step-piece = ir a donde hay { MESSAGE("material", $material) } ({ $space })
move-step-home = ir a casa
move-gather = recoger { MESSAGE("material", $material) }
move-build = construir con { MESSAGE("material", $material) }
move-drop = soltar { MESSAGE("material", $material) }
move-end = acabar el turno
story-scattered = Algo nuevo en el bosque: { MESSAGE("material", $material) }.
empty_basket = Una cesta vacía. Ve a por paja, madera o ladrillo.
finale-stood = El lobo no pudo derribar esta casa.
finale-stood-first = El lobo probó antes esta casa, y aguantó.
finale-strongest = Ninguna casa es más fuerte.
head_start-1 = Una pared de palos
head_start-2 = Una pared de ladrillo
head_start-3 = Dos paredes
head_start-4 = Dos paredes de ladrillo
option-gentle = Lobo bueno
option-gentle-detail = Solo quita una pieza y solo tira una pared.
event-breached = ¡Se cae una pared!
event-catches_up = ¡{ NAME($seat) } toma carrerilla!
opening = Un lobo ronda por el bosque. ¿Qué casa aguantará cuando sople?
option-catch_up = Con carrerilla
option-catch_up-detail = Algunos cerditos hacen más en su primer turno, para que sea justo.
option-fitted = A la medida de la casa
option-fitted-detail = El soplido y la carrerilla se ajustan al número de paredes.
stepwise = Números y paso a paso
prompt-spent = Eso es todo por este turno.
prompt-spent-v2 = Toca descansar.
prompt-spent-v3 = ¡Cuánto trabajo!
