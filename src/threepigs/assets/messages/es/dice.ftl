title = Los dados
who_starts = ¿Quién fue el último en ver un cerdo o un lobo? Empieza.
option-gentle = Lobo bueno
option-gentle-detail = Una casa con tejado está a salvo.
option-awards = Premios
option-awards-detail = Seasoned Swines: seis premios en juego.
option-empty_stacks = Montones vacíos para acabar
option-flowerpots = Macetas en cada montón
option-flowerpots-door = Puertas
option-flowerpots-window = Ventanas
option-flowerpots-roof = Tejados
reroll = Otra vez
stop = Comprar
done = Nada más
dice = Dados
die = Dado { NTH($die) }: { MESSAGE("face", $face) }
die-in_hand = Dado { NTH($die) }
face-door = puerta
face-window = ventana
face-roof = tejado
face-wolf = lobo
need-door =
    { $need ->
        [one] { $need } puerta
       *[other] { $need } puertas
    }
need-window =
    { $need ->
        [one] { $need } ventana
       *[other] { $need } ventanas
    }
need-roof =
    { $need ->
        [one] { $need } tejado
       *[other] { $need } tejados
    }
tile-straw-door = una puerta de paja
tile-straw-window = una ventana de paja
tile-straw-roof = un tejado de paja
tile-wood-door = una puerta de madera
tile-wood-window = una ventana de madera
tile-wood-roof = un tejado de madera
tile-brick-door = una puerta de ladrillo
tile-brick-window = una ventana de ladrillo
tile-brick-roof = un tejado de ladrillo
tile = { MESSAGE("tile", $material, $part) }
tile-with_pot = { tile } con maceta
market = Piezas en venta
stack = { tile }, por { $price } dados, en el montón: { $left }
stack-pot = { tile-with_pot }, por { $price } dados, en el montón: { $left }
house = Casa { NTH($house) } de { NAME($seat) }: { $tiles }
house-new = Empezar una casa nueva
award-all_straw = Primera casa toda de paja con puerta, ventana y tejado
award-all_wood = Primera casa toda de madera con puerta, ventana y tejado
award-all_brick = Primera casa toda de ladrillo con puerta, ventana y tejado
award-most_flowerpots = Más macetas en casas terminadas
award-most_houses = Más casas terminadas
award-tallest_house = La casa más alta con puerta y tejado
award-open = { $points } puntos. Aún no es de nadie.
award-ahead = { $points } puntos. { NAME($seat) } va delante.
award-won = { $points } puntos para { NAME($seat) }.
in_short-houses = ¡A construir! Apila puertas y ventanas. Con tejado, una casa gana estrellas.
in_short-market = Los dados iguales compran piezas: dos para paja, tres para madera y cuatro para ladrillo.
in_short-wolf = ¡Con dos lobos, el lobo sopla la casa de otro jugador!
prompt-roll = ¡{ NAME($seat) }, tira los dados!
prompt-roll-v2 = ¡Haz rodar los dados!
prompt-roll-v3 = ¿Qué vas a sacar?
prompt-keep = Toca los dados que te quedas y vuelve a tirar.
prompt-keep-v2 = ¿Qué dados te quedas? Tócalos.
prompt-keep-v3 = ¿Hay alguno igual? Tócalos para quedártelos.
prompt-keep-last = ¡Una tirada más! ¿Qué dados te quedas?
prompt-keep-last-v2 = Queda una tirada. ¡Elige tus dados!
prompt-keep-last-v3 = Solo puedes tirar una vez más.
prompt-buy = Toca una pieza que brille para comprarla.
prompt-buy-v2 = ¿Qué compras? Toca una pieza.
prompt-buy-v3 = ¡Elige una pieza que brille!
prompt-buy-second = Puedes comprar una pieza más.
prompt-place = ¿Dónde la pones? Toca un sitio que brille.
prompt-place-v2 = Búscale un sitio.
prompt-place-v3 = ¿Dónde la quieres?
prompt-blow = Toca la casa que va a soplar el lobo.
prompt-confirm-buy = ¿Así? Toca el botón verde.
prompt-confirm-buy-v2 = ¿Está bien? Toca el botón verde.
prompt-confirm-buy-v3 = Toca el botón verde para construir.
prompt-confirm-stop = Estos dados no compran nada. Toca la flecha para volver, o «Sí» para parar.
prompt-confirm-done = ¿No quieres más? Toca el botón verde.
prompt-confirm-blow = ¡Ahora gira la ruleta!
prompt-goal = ¡Vamos a hacer casas! Con tejado, una casa gana estrellas.
prompt-reroll = Tira otra vez, o toca los dados para guardar otros.
prompt-stop = Toca la cesta para comprar con estos dados.
prompt-done = Podrías comprar otra pieza. Esta vez, toca la bandera.
lesson-roll = ¡Te toca! Toca el botón verde grande para tirar.
lesson-keep = Toca los dados con el mismo dibujo para guardarlos.
lesson-buy = Los dados iguales pagan las piezas. Toca la que brilla.
lesson-place = ¿Dónde va? Toca la casa que brilla.
lesson-confirm-blow = ¡Gira la ruleta! Lo que señale saldrá volando.
lesson-reroll = Ahora tira los otros otra vez.
lesson-blow = ¡Dos lobos! Toca una casa para que sople.
event-rolled = { NAME($seat) } saca { MESSAGES("face", $faces) }.
event-stopped = { NAME($seat) } se queda estos dados.
event-stopped-v2 = ¡A la tienda!
event-stopped-v3 = Con estos dados vale.
event-nothing_to_buy = Esta vez no hay nada que comprar.
event-nothing_to_buy-v2 = Esta vez no hay pieza.
event-nothing_to_buy-v3 = ¡Más suerte en la próxima tirada!
event-bought = { NAME($seat) } se lleva { tile }.
event-bought-v2 = ¡A su sitio!
event-bought-v3 = Queda muy bien.
event-completed = ¡La casa está terminada!
event-completed-v2 = ¡Ya tiene tejado!
event-completed-v3 = ¡Ya se puede vivir en esa casa!
event-awarded = Premio para { NAME($seat) }: ¡la primera casa toda de { MESSAGE("material", $material) }!
event-declined = { NAME($seat) } no compra más.
event-wolves = ¡Que viene el lobo!
event-wolves-v2 = ¡Cuidado, el lobo!
event-wolves-v3 = ¿De quién es esa cola?
event-nothing_to_blow = No encuentra ninguna casa que soplar.
event-huffed = Se acerca a la casa de { NAME($victim) }…
event-blown =
    { $count ->
        [one] ¡Fiuuu! Se lleva { $count } pieza.
       *[other] ¡Fiuuu! Se lleva { $count } piezas.
    }
event-stood = Aquí no hay { MESSAGE("material", $material) }. ¡La casa aguanta!
refusal-roll_first = Primero tira los dados.
refusal-rolling_over = Ya no se tira más en este turno.
refusal-wolf_stays = Un lobo se queda hasta que acabe tu turno.
refusal-same_stack = La segunda pieza tiene que ser distinta.
refusal-stack_empty = De esas ya no quedan.
refusal-too_few_dice = Hacen falta { MESSAGE("need", $part) }, y tienes { $have }.
refusal-dice_spent = Hacen falta { MESSAGE("need", $part) }, y ya solo tienes { $have }.
refusal-roof_alone = Un tejado necesita una casa sin terminar.
refusal-roofed = Esa casa ya está terminada.
refusal-has_door = Esa casa ya tiene puerta.
refusal-own_house = ¡Esa casa es tuya! Elige la de otro.
refusal-safe_house = Esa casa tiene tejado y está a salvo.
event-ran_out = Ya hay bastantes montones vacíos. ¡Se acabó!
event-counting = ¡Vamos a contar las estrellas!
event-handed_over = { MESSAGE("award", $award) }: ¡{ NAME($seat) }!
event-tied = ¡Las mismas estrellas! ¿Quién tiene más casas terminadas?
kept-door =
    { $count ->
        [one] { $count } puerta
       *[other] { $count } puertas
    }
kept-window =
    { $count ->
        [one] { $count } ventana
       *[other] { $count } ventanas
    }
kept-roof =
    { $count ->
        [one] { $count } tejado
       *[other] { $count } tejados
    }
also_kept-door =
    { $other_count ->
        [one] { $other_count } puerta
       *[other] { $other_count } puertas
    }
also_kept-window =
    { $other_count ->
        [one] { $other_count } ventana
       *[other] { $other_count } ventanas
    }
also_kept-roof =
    { $other_count ->
        [one] { $other_count } tejado
       *[other] { $other_count } tejados
    }
other_tile = { MESSAGE("tile", $other_material, $other_part) }
reason-keep_for_more = Guarda { MESSAGE("kept", $part) }: con { $more } más compras { MESSAGE("material", $material) }.
reason-keep_enough = Guarda { MESSAGE("kept", $part) }: ya te llega para { MESSAGE("material", $material) }.
reason-keep_roofs = Guarda { kept-roof }: una casa solo cuenta con tejado.
reason-keep_both = Guarda { MESSAGE("kept", $part) } y { MESSAGE("also_kept", $other_part) }: podrías llevarte dos piezas.
reason-keep_for_house =
    { $roofs ->
        [one] Guarda { MESSAGE("kept", $part) } y { $roofs } tejado: puede salir una casa entera.
       *[other] Guarda { MESSAGE("kept", $part) } y { $roofs } tejados: puede salir una casa entera.
    }
reason-keep_to_win = Vuelve a tirar: con { tile } acabas y ganas.
reason-keep_from_wolves = Tira solo los dados sin lobo, y no te estropeará el turno.
reason-roll_for_wolves = Ve a por lobos: con dos, soplas la casa de { NAME($seat) }.
reason-roll_afresh = Tira todos los que puedas: estos no merecen la pena.
reason-roll_to_go_on = Tira otra vez: si compras con estos dados, se acaba y pierdes.
reason-stop_to_win = Compra ya: ¡con estos dados acabas la partida y ganas!
reason-stop_for_roof =
    { $points ->
        [one] Compra ya: estos dados ponen un tejado y dan { $points } punto.
       *[other] Compra ya: estos dados ponen un tejado y dan { $points } puntos.
    }
reason-stop_for_two = Compra ya: estos dados pagan { tile } y { other_tile }.
reason-stop_for_tile = Compra ya: estos dados pagan { tile }.
reason-stop_to_go_on = Toca Comprar, sin llevarte nada: otro montón vacío acabaría la partida muy pronto.
reason-buy_to_win = Compra { tile }: ¡puedes acabar en este turno y ganar!
reason-buy_to_go_on = Compra { tile }: con { other_tile } se acaba y pierdes.
reason-buy_award = Pon este tejado: la primera casa toda de { MESSAGE("material", $material) } gana un premio.
reason-buy_roof =
    { $points ->
        [one] Pon el tejado de { MESSAGE("material", $material) }: así la casa cuenta, y da { $points } punto.
       *[other] Pon el tejado de { MESSAGE("material", $material) }: así la casa cuenta, y da { $points } puntos.
    }
reason-buy_then_roof = Compra primero { tile }: tus otros dados le ponen tejado.
reason-buy_two = Compra { tile }: tus otros dados aún pagan { other_tile }.
reason-buy_to_hurry = Compra { tile } y vacía el montón: vas ganando, y el final se acerca.
reason-buy_flowerpot = Compra { tile }: tiene maceta.
reason-buy_taller = Añade aquí { tile }: con un tejado contarán las { $count } piezas.
reason-buy_new_house = Empieza otra casa con { tile }: el lobo solo sopla una cada vez.
reason-buy_strongest = Compra { tile }: no puedes comprar nada que valga más.
reason-done_to_win = No compres más: ¡la partida acaba ya y ganas tú!
reason-done_to_go_on = No compres más: otra pieza podría acabar la partida, y perderías.
reason-done_for_time = No compres más: vas por detrás y necesitas que duren las piezas.
reason-done_to_build = Deja el tejado: sin él, tu casa aún puede crecer.
reason-blow_most_points = Sopla la casa { NTH($house) } de { NAME($seat) }: es la que más puntos puede perder.
reason-blow_leader = Sopla la casa { NTH($house) } de { NAME($seat) }, que tiene más puntos que nadie.
reason-blow_most_tiles = Sopla la casa { NTH($house) } de { NAME($seat) }: es la que puede perder más fichas.
reason-blow_unfinished = Sopla la casa { NTH($house) } de { NAME($seat) } antes de que tenga tejado y cuente.
reason-roll_for_tile = Tira estos dados, a ver si sale { tile }.
reason-roll_for_two = Tira a por dos piezas: { tile } y { other_tile }.
reason-roll_fewer_wolves = Guarda un dado con lobo, y será más difícil que venga.
reason-roll_safely = Tira estos dados: así es más fácil que compres algo.
reason-roll_to_wait = Vuelve a tirar: ahora es mejor no comprar nada.
reason-passes_tile = Podrías comprar { tile }, pero hay algo mejor.
reason-passes_roof = Podrías comprar un tejado, pero hay algo mejor.
reason-passes_points = Otra casa perdería más puntos, pero esto es mejor.
reason-worse_less_win = Así es más difícil ganar en este turno.
reason-worse_more_loss = Así es más fácil perder en este turno.
reason-worse_less_wolves = Así es más difícil que venga el lobo, que te ayudaría.
reason-worse_more_wolves = Así es más fácil que el lobo te estropee el turno.
reason-worse_less_nothing = Así es más fácil que tengas que comprar, y es mejor esperar.
reason-worse_more_nothing = Así es más fácil no comprar nada.
reason-worse_less_tile = Así es más difícil comprar { tile }.
reason-worse_more_tile = Así es más fácil quedarte solo con { tile }.
reason-worse_less_two = Así es más difícil comprar { tile } y { other_tile }.
reason-worse_more_two = Así es más fácil quedarte solo con { tile } y { other_tile }.
reason-worse_loses = Así acaba la partida, y pierdes.
reason-worse_misses_the_win = Así se escapa la victoria en este turno.
reason-worse_fewer_points =
    { $points ->
        [one] Así sumas { $points } punto menos en este turno.
       *[other] Así sumas { $points } puntos menos en este turno.
    }
reason-worse_buys_less = Así tus dados compran menos.
reason-worse_fewer_points_fall = Esta casa puede perder menos puntos.
reason-worse_fewer_tiles_fall = De esta casa suele caer menos.
odds-next_tile = Te llega para { tile } en la próxima tirada
odds-turn_tile = Te llega para { tile } en dos tiradas, si solo vas a por eso
odds-next_house = Te llega para una casa entera en la próxima tirada
odds-next_anything = Te llega para algo en la próxima tirada
odds-next_wolves = Dos lobos en la próxima tirada
odds-turn_wolves = Dos lobos en dos tiradas, si vas a por ellos
odds-spin_falls =
    { $count ->
        [one] Sale { MESSAGE("material", $material) }, y la casa pierde { $count } pieza
       *[other] Sale { MESSAGE("material", $material) }, y la casa pierde { $count } piezas
    }
odds-spin_stands = No cae nada
odds-next_two = Te llega para { tile } y { other_tile } en la próxima tirada
move-reroll = guardar { MESSAGES("face", $kept) }
move-reroll-all = tirarlo todo otra vez
move-stop = plantarse
move-buy = añadir { tile } a la casa { NTH($house) }
move-buy-new = empezar una casa con { tile }
move-done = no comprar más
move-blow = soplar la casa { NTH($house) } de { NAME($seat) }
story-revealed = Se descubre la siguiente pieza.
the_end =
    { $need ->
        [one]
            { $count ->
                [one] La partida acaba con { $need } montón vacío. Quedan al menos { $count } pieza.
               *[other] La partida acaba con { $need } montón vacío. Quedan al menos { $count } piezas.
            }
       *[other]
            { $count ->
                [one] La partida acaba con { $need } montones vacíos. Quedan al menos { $count } pieza.
               *[other] La partida acaba con { $need } montones vacíos. Quedan al menos { $count } piezas.
            }
    }
stars =
    { $points ->
        [one] { $points } estrella
       *[other] { $points } estrellas
    }
finished_houses =
    { $count ->
        [one] { $count } casa terminada
       *[other] { $count } casas terminadas
    }
finale-stars = Más estrellas que nadie: { $points }.
finale-houses = Las mismas estrellas, y más casas terminadas.
finale-level = Las mismas estrellas y las mismas casas.
head_start-1 = Una casita de paja
head_start-2 = Una casa de madera
head_start-3 = Una casa de ladrillo
head_start-4 = Una torre de ladrillo
opening = Los cerditos necesitan casas. ¡Hazlas bien altas antes de que pase el lobo!
editor = Ayuda con el juego de mesa
editor-unread = No se puede abrir la posición de esta dirección.
editor-house = Casa { NTH($house) } de { NAME($seat) }
editor-new_house = Añadir una casa a { NAME($seat) }
editor-tap_tiles = Toca cada pieza de abajo.
editor-remove = Quitar { $name }
editor-sum-tiles = { $points } por piezas
editor-sum-flowerpots = { $points } por macetas
editor-sum-houses = { $points } por casas terminadas
editor-sum-awards = { $points } por premios
editor-by_houses = Según las casas
editor-nobody = Nadie
editor-first = ¿Quién acabó primero una casa toda de { MESSAGE("material", $material) }?
editor-first-wait = Elige quién fue primero. Hasta entonces, ese premio no cuenta.
editor-stacks = Los montones
editor-stacks-detail = Toca los que muestran una maceta. Si los tuyos son más bajos, añade lo que salió volando.
editor-stack = Quedan { $left }, con { $name } encima
editor-blown = Salieron volando
editor-turn = ¿A quién le toca?
editor-dice = Los dados
editor-dice-detail = Toca lo que muestra cada uno. Los tres primeros son los que tienen una cara de lobo.
editor-die = Dado { NTH($die) }
editor-roll = ¿Qué tirada ha sido?
editor-chances = Opciones de ganar
editor-best = Las mejores jugadas para { NAME($seat) }
editor-tap_dice = Marca los cinco dados para ver las mejores jugadas.
editor-play = Seguir jugando desde aquí
editor-play-together = Todos juegan en este aparato
editor-play-robots = { NAME($seat) } juega contra robots
editor-detail = Marca las casas y los dados de tu mesa para ver los puntos y las mejores jugadas.
ask-clear = ¿Vaciar la mesa?
ask-clear-detail = Se quitan todas las casas y los dados.
ask-clear-yes = Vaciar la mesa
ask-clear-no = Dejarlos
fault-too_many_plain = La caja solo trae { $most } sin maceta: { tile }.
fault-too_many_pots = La caja solo trae { $most } con maceta: { tile }.
fault-who_was_first = Dos jugadores tienen una casa toda de { MESSAGE("material", $material) }. En los premios, elige quién fue primero.
fault-already_over = Hay bastantes montones vacíos: la partida acaba con estos puntos.
fault-nothing_to_blow = El lobo no tiene casa que soplar: este turno se acaba.
fault-nothing_to_buy = Estos dados no compran nada: este turno se acaba.
fault-bad_position = Una parte está mal escrita, falta o no está permitida.
fault-bad_house = La casa { NTH($house) } de { NAME($seat) } no se sostiene: la puerta va abajo y el tejado, encima de algo.
fault-too_many_houses = No hay bastantes puertas y ventanas para todas las casas de { NAME($seat) }.
fault-gift_missing = Falta una pieza de una ventaja: { tile }. Devuélvela o añádela a las que salieron volando.
fault-no_pot_left = No quedan macetas en el montón que muestra { tile-with_pot }. Toca ese montón.
fault-top_is_hidden = Un montón aún sin descubrir no puede mostrar { tile-with_pot }.
fault-out_of_turn = Estos dados no encajan con el resto del turno.
fault-no_wolf_there = Solo los tres primeros dados tienen lobo.
fault-rolled_too_soon = Cada montón muestra su pieza de arriba antes de tirar los dados.
fault-no_such_roll = Un turno tiene tres tiradas como mucho, y ninguna tras dos lobos.
fault-no_such_target = El lobo no puede soplar esa casa.
fault-not_bought = La pieza comprada debe estar en las casas del jugador, y los dados deben pagarla.
throwing = Ruleta y dados
throwing-detail = Toca la ruleta, o tira y toca los dados que guardas.
throwing-spun = ¡El lobo sopla todo lo de { MESSAGE("material", $material) }!
throwing-rolled = Tirada { $rolls }: { MESSAGES("face", $faces) }
throwing-all = Tirar todos
throwing-rest = Tirar el resto
die-with_wolf = Tiene al lobo en una cara
length-for_all = Todos empiezan con una casa. Con ventaja, la casa es mejor.
