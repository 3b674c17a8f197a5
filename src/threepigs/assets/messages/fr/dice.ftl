title = Le jeu de dés
who_starts = Qui a vu un cochon ou un loup en dernier ? Il commence.
option-gentle = Gentil loup
option-gentle-detail = Une maison avec un toit ne risque rien.
option-awards = Récompenses
option-awards-detail = Seasoned Swines : six prix à gagner.
option-empty_stacks = Piles vides qui terminent la partie
option-flowerpots = Pots de fleurs dans chaque pile
option-flowerpots-door = Portes
option-flowerpots-window = Fenêtres
option-flowerpots-roof = Toits
reroll = Relancer
stop = Acheter
done = C’est tout
dice = Dés
die = Dé { NTH($die) } : { MESSAGE("face", $face) }
die-in_hand = Dé { NTH($die) }
face-door = porte
face-window = fenêtre
face-roof = toit
face-wolf = loup
need-door =
    { $need ->
        [one] { $need } porte
       *[other] { $need } portes
    }
need-window =
    { $need ->
        [one] { $need } fenêtre
       *[other] { $need } fenêtres
    }
need-roof =
    { $need ->
        [one] { $need } toit
       *[other] { $need } toits
    }
tile-straw-door = une porte en paille
tile-straw-window = une fenêtre en paille
tile-straw-roof = un toit en paille
tile-wood-door = une porte en bois
tile-wood-window = une fenêtre en bois
tile-wood-roof = un toit en bois
tile-brick-door = une porte en brique
tile-brick-window = une fenêtre en brique
tile-brick-roof = un toit en brique
tile = { MESSAGE("tile", $material, $part) }
tile-with_pot = { tile } avec un pot de fleurs
market = Tuiles à acheter
stack = { tile }, pour { $price } dés, il en reste { $left }
stack-pot = { tile-with_pot }, pour { $price } dés, il en reste { $left }
house = { NAME($seat) }, maison { NTH($house) } : { $tiles }
house-new = Commencer une nouvelle maison
award-all_straw = Première maison tout en paille avec porte, fenêtre et toit
award-all_wood = Première maison tout en bois avec porte, fenêtre et toit
award-all_brick = Première maison tout en brique avec porte, fenêtre et toit
award-most_flowerpots = Le plus de pots de fleurs sur des maisons finies
award-most_houses = Le plus de maisons finies
award-tallest_house = La plus haute maison avec porte et toit
award-open = { $points } points. Personne ne l’a encore.
award-ahead = { $points } points. { NAME($seat) } est en tête.
award-won = { $points } points pour { NAME($seat) }.
in_short-houses = Construisons ! Empile portes et fenêtres. Avec un toit, une maison gagne des étoiles.
in_short-market = Des dés pareils achètent une tuile : deux pour la paille, trois pour le bois, quatre pour la brique.
in_short-wolf = Avec deux loups, le loup souffle sur la maison d’un autre joueur !
prompt-roll = { NAME($seat) }, lance les dés !
prompt-roll-v2 = Fais rouler les dés !
prompt-roll-v3 = Que vont dire les dés ?
prompt-keep = Touche les dés à garder, puis relance.
prompt-keep-v2 = Quels dés gardes-tu ? Touche-les.
prompt-keep-v3 = Il y en a des pareils ? Touche-les pour les garder.
prompt-keep-last = Encore un lancer ! Quels dés gardes-tu ?
prompt-keep-last-v2 = Plus qu’un lancer. Choisis tes dés !
prompt-keep-last-v3 = Tu peux relancer une dernière fois.
prompt-buy = Touche une tuile qui brille pour l’acheter.
prompt-buy-v2 = Qu’achètes-tu ? Touche une tuile.
prompt-buy-v3 = Choisis une tuile qui brille !
prompt-buy-second = Tu peux acheter encore une tuile.
prompt-place = Où la mets-tu ? Touche une place qui brille.
prompt-place-v2 = Trouve-lui une place.
prompt-place-v3 = Où la veux-tu ?
prompt-blow = Touche la maison où le loup va souffler.
prompt-confirm-buy = Comme ça ? Touche le bouton vert.
prompt-confirm-buy-v2 = C’est bien ça ? Touche le bouton vert.
prompt-confirm-buy-v3 = Touche le bouton vert pour bâtir.
prompt-confirm-stop = Ces dés n’achètent rien. Touche la flèche pour revenir, ou « Oui » pour arrêter.
prompt-confirm-done = Plus de tuile ? Touche le bouton vert.
prompt-confirm-blow = Maintenant, fais tourner la roue !
prompt-goal = Construisons des maisons ! Avec un toit, une maison gagne des étoiles.
prompt-reroll = Relance, ou touche les dés pour en garder d’autres.
prompt-stop = Touche le panier pour acheter avec ces dés.
prompt-done = Tu pourrais acheter une autre tuile. Cette fois, touche le drapeau.
lesson-roll = À toi ! Touche le gros bouton vert pour lancer.
lesson-keep = Touche les dés qui ont le même dessin pour les garder.
lesson-buy = Les dés pareils paient les tuiles. Touche celle qui brille.
lesson-place = Où va-t-elle ? Touche la maison qui brille.
lesson-confirm-blow = Fais tourner la roue ! Ce qu’elle montre va s’envoler.
lesson-reroll = Maintenant, relance les autres.
lesson-blow = Deux loups ! Touche une maison sur laquelle souffler.
event-rolled = { NAME($seat) } obtient { MESSAGES("face", $faces) }.
event-stopped = { NAME($seat) } garde ces dés.
event-stopped-v2 = En route pour le marché !
event-stopped-v3 = Ces dés feront l’affaire.
event-nothing_to_buy = Rien à acheter cette fois.
event-nothing_to_buy-v2 = Pas de tuile cette fois.
event-nothing_to_buy-v3 = Ce sera pour le prochain lancer !
event-bought = { NAME($seat) } prend { tile }.
event-bought-v2 = Et hop, en place !
event-bought-v3 = Ça va très bien là.
event-completed = La maison est finie !
event-completed-v2 = Le toit est posé !
event-completed-v3 = Cette maison est prête à habiter !
event-awarded = Un prix pour { NAME($seat) } : la première maison tout en { MESSAGE("material", $material) } !
event-declined = { NAME($seat) } a fini ses achats.
event-wolves = Voilà le loup !
event-wolves-v2 = Attention, le loup !
event-wolves-v3 = À qui est cette queue ?
event-nothing_to_blow = Il ne trouve aucune maison où souffler.
event-huffed = Il se glisse chez { NAME($victim) }…
event-blown =
    { $count ->
        [one] Fffou ! Il emporte { $count } tuile.
       *[other] Fffou ! Il emporte { $count } tuiles.
    }
event-stood = Pas de { MESSAGE("material", $material) } ici. La maison tient bon !
refusal-roll_first = Lance d’abord les dés.
refusal-rolling_over = Plus de lancer pour ce tour.
refusal-wolf_stays = Un loup reste jusqu’à la fin de ton tour.
refusal-same_stack = Ta deuxième tuile doit être différente.
refusal-stack_empty = Il n’y en a plus.
refusal-too_few_dice = Il faut { MESSAGE("need", $part) }, et tu en as { $have }.
refusal-dice_spent = Il faut { MESSAGE("need", $part) }, et il t’en reste { $have }.
refusal-roof_alone = Un toit se pose sur une maison pas finie.
refusal-roofed = Cette maison est déjà finie.
refusal-has_door = Cette maison a déjà une porte.
refusal-own_house = C’est ta maison ! Choisis celle d’un autre.
refusal-safe_house = Cette maison a un toit, elle ne risque rien.
event-ran_out = Assez de piles sont vides. C’est la fin !
event-counting = Comptons les étoiles !
event-handed_over = { MESSAGE("award", $award) } : { NAME($seat) } !
event-tied = Autant d’étoiles ! Qui a le plus de maisons finies ?
kept-door =
    { $count ->
        [one] { $count } porte
       *[other] { $count } portes
    }
kept-window =
    { $count ->
        [one] { $count } fenêtre
       *[other] { $count } fenêtres
    }
kept-roof =
    { $count ->
        [one] { $count } toit
       *[other] { $count } toits
    }
also_kept-door =
    { $other_count ->
        [one] { $other_count } porte
       *[other] { $other_count } portes
    }
also_kept-window =
    { $other_count ->
        [one] { $other_count } fenêtre
       *[other] { $other_count } fenêtres
    }
also_kept-roof =
    { $other_count ->
        [one] { $other_count } toit
       *[other] { $other_count } toits
    }
other_tile = { MESSAGE("tile", $other_material, $other_part) }
reason-keep_for_more = Garde { MESSAGE("kept", $part) } : encore { $more }, et tu as { MESSAGE("some", $material) }.
reason-keep_enough = Garde { MESSAGE("kept", $part) } : c’est assez pour { MESSAGE("some", $material) }.
reason-keep_roofs = Garde { kept-roof } : une maison ne compte qu’avec un toit.
reason-keep_both = Garde { MESSAGE("kept", $part) } et { MESSAGE("also_kept", $other_part) } : tu peux avoir deux tuiles.
reason-keep_for_house =
    { $roofs ->
        [one] Garde { MESSAGE("kept", $part) } et { $roofs } toit : ça peut faire toute une maison.
       *[other] Garde { MESSAGE("kept", $part) } et { $roofs } toits : ça peut faire toute une maison.
    }
reason-keep_to_win = Tente ta chance : avec { tile }, tu finis et tu gagnes.
reason-keep_from_wolves = Ne relance que les dés sans loup : il ne gâchera pas ton tour.
reason-roll_for_wolves = Tente les loups : avec deux, tu souffles chez { NAME($seat) }.
reason-roll_afresh = Relance tout ce que tu peux : ces dés ne valent pas la peine.
reason-roll_to_go_on = Relance : acheter avec ces dés finirait la partie, et tu perdrais.
reason-stop_to_win = Achète : ces dés finissent la partie, et tu gagnes !
reason-stop_for_roof =
    { $points ->
        [one] Achète : ces dés posent un toit, pour { $points } point.
       *[other] Achète : ces dés posent un toit, pour { $points } points.
    }
reason-stop_for_two = Achète : ces dés paient { tile } et { other_tile }.
reason-stop_for_tile = Achète : ces dés paient { tile }.
reason-stop_to_go_on = Touche Acheter, sans rien prendre : une pile vide de plus finirait la partie trop tôt.
reason-buy_to_win = Achète { tile } : tu peux finir ce tour-ci, et gagner !
reason-buy_to_go_on = Achète { tile } : avec { other_tile }, c’est fini et tu perds.
reason-buy_award = Pose ce toit : la première maison tout en { MESSAGE("material", $material) } gagne un prix.
reason-buy_roof =
    { $points ->
        [one] Pose le toit en { MESSAGE("material", $material) } : la maison comptera pour { $points } point.
       *[other] Pose le toit en { MESSAGE("material", $material) } : la maison comptera pour { $points } points.
    }
reason-buy_then_roof = Achète d’abord { tile } : tes autres dés poseront le toit.
reason-buy_two = Achète { tile } : tes autres dés paient encore { other_tile }.
reason-buy_to_hurry = Achète { tile } et vide la pile : tu mènes, et la fin approche.
reason-buy_flowerpot = Achète { tile } : il y a un pot de fleurs.
reason-buy_taller = Ajoute { tile } ici : un seul toit fera compter les { $count } tuiles.
reason-buy_new_house = Commence une maison avec { tile } : le loup n’en souffle qu’une à la fois.
reason-buy_strongest = Achète { tile } : tu ne peux rien acheter de mieux.
reason-done_to_win = N’achète plus rien : la partie finit, et tu gagnes !
reason-done_to_go_on = N’achète plus rien : une autre tuile peut finir la partie, et tu perdrais.
reason-done_for_time = N’achète plus rien : tu es derrière, il faut que les tuiles durent.
reason-done_to_build = Laisse le toit : sans lui, ta maison peut encore grandir.
reason-blow_most_points = Souffle la maison { NTH($house) } chez { NAME($seat) } : c’est là qu’il y a le plus de points à perdre.
reason-blow_leader = Souffle la maison { NTH($house) } chez { NAME($seat) }, qui a le plus de points.
reason-blow_most_tiles = Souffle sur la maison { NTH($house) } de { NAME($seat) } : c’est elle qui risque de perdre le plus de tuiles.
reason-blow_unfinished = Souffle la maison { NTH($house) } chez { NAME($seat) }, avant qu’un toit la fasse compter.
reason-roll_for_tile = Relance ces dés pour tenter { tile }.
reason-roll_for_two = Tente deux tuiles : { tile } et { other_tile }.
reason-roll_fewer_wolves = Garde un dé qui a un loup : il viendra moins souvent.
reason-roll_safely = Relance ces dés : tu as plus de chances d’acheter quelque chose.
reason-roll_to_wait = Relance : pour l’instant, mieux vaut ne rien acheter.
reason-passes_tile = Tu pourrais acheter { tile }, mais il y a mieux.
reason-passes_roof = Tu pourrais acheter un toit, mais il y a mieux.
reason-passes_points = Une autre maison perdrait plus de points, mais ceci vaut mieux.
reason-worse_less_win = Moins de chances de gagner dès ce tour.
reason-worse_more_loss = Plus de risques de perdre dès ce tour.
reason-worse_less_wolves = Moins de chances d’avoir le loup, qui t’aiderait.
reason-worse_more_wolves = Plus de risques que le loup gâche ton tour.
reason-worse_less_nothing = Plus de risques de devoir acheter, alors qu’il vaut mieux attendre.
reason-worse_more_nothing = Plus de risques de ne rien acheter.
reason-worse_less_tile = Moins de chances d’acheter { tile }.
reason-worse_more_tile = Plus de risques de n’avoir qu’{ tile }.
reason-worse_less_two = Moins de chances d’acheter { tile } et { other_tile }.
reason-worse_more_two = Plus de risques de n’avoir qu’{ tile } et { other_tile }.
reason-worse_loses = Cela finit la partie, et tu perds.
reason-worse_misses_the_win = Cela laisse passer la victoire.
reason-worse_fewer_points =
    { $points ->
        [one] Cela rapporte { $points } point de moins ce tour-ci.
       *[other] Cela rapporte { $points } points de moins ce tour-ci.
    }
reason-worse_buys_less = Tes dés achètent moins de choses.
reason-worse_fewer_points_fall = Cette maison a moins de points à perdre.
reason-worse_fewer_tiles_fall = Cette maison risque moins de tomber.
odds-next_tile = Assez pour { tile } au prochain lancer
odds-turn_tile = Assez pour { tile } d’ici le dernier lancer, en ne visant que ça
odds-next_house = Assez pour toute une maison au prochain lancer
odds-next_anything = Assez pour acheter au prochain lancer
odds-next_wolves = Deux loups au prochain lancer
odds-turn_wolves = Deux loups d’ici le dernier lancer, en les visant
odds-spin_falls =
    { $count ->
        [one] La roue montre { MESSAGE("some", $material) }, et la maison perd { $count } tuile
       *[other] La roue montre { MESSAGE("some", $material) }, et la maison perd { $count } tuiles
    }
odds-spin_stands = Rien ne tombe
odds-next_two = Assez pour { tile } et { other_tile } au prochain lancer
move-reroll = garder { MESSAGES("face", $kept) }
move-reroll-all = tout relancer
move-stop = arrêter de lancer
move-buy = ajouter { tile } à la maison { NTH($house) }
move-buy-new = commencer une maison avec { tile }
move-done = ne plus rien acheter
move-blow = souffler la maison { NTH($house) } chez { NAME($seat) }
story-revealed = La tuile suivante est retournée.
the_end =
    { $need ->
        [one]
            { $count ->
                [one] La partie finit avec { $need } pile vide. Il faut encore au moins { $count } tuile.
               *[other] La partie finit avec { $need } pile vide. Il faut encore au moins { $count } tuiles.
            }
       *[other]
            { $count ->
                [one] La partie finit avec { $need } piles vides. Il faut encore au moins { $count } tuile.
               *[other] La partie finit avec { $need } piles vides. Il faut encore au moins { $count } tuiles.
            }
    }
stars =
    { $points ->
        [one] { $points } étoile
       *[other] { $points } étoiles
    }
finished_houses =
    { $count ->
        [one] { $count } maison finie
       *[other] { $count } maisons finies
    }
finale-stars = Le plus d’étoiles : { $points }.
finale-houses = Autant d’étoiles, et plus de maisons finies.
finale-level = Autant d’étoiles, et autant de maisons.
head_start-1 = Une cabane de paille
head_start-2 = Une maison de bois
head_start-3 = Une maison de briques
head_start-4 = Une tour de briques
opening = Les petits cochons ont besoin de maisons. Construis-les bien haut avant que le loup passe !
editor = Aide pour le jeu en boîte
editor-unread = Impossible d’ouvrir la position de cette adresse.
editor-house = Maison { NTH($house) } chez { NAME($seat) }
editor-new_house = Ajouter une maison chez { NAME($seat) }
editor-tap_tiles = Touche chaque tuile ci-dessous.
editor-remove = Retirer { $name }
editor-sum-tiles = { $points } pour les tuiles
editor-sum-flowerpots = { $points } pour les pots
editor-sum-houses = { $points } pour les maisons finies
editor-sum-awards = { $points } pour les récompenses
editor-by_houses = D’après les maisons
editor-nobody = Personne
editor-first = Qui a fini en premier une maison tout en { MESSAGE("material", $material) } ?
editor-first-wait = Indique qui a fini en premier. D’ici là, les scores ne comptent pas cette récompense.
editor-stacks = Les piles
editor-stacks-detail = Touche celles qui montrent un pot de fleurs. Si les tiennes sont plus basses, ajoute ce qui s’est envolé.
editor-stack = Il en reste { $left }, avec { $name } dessus
editor-blown = Envolées
editor-turn = À qui le tour ?
editor-dice = Les dés
editor-dice-detail = Touche ce que montre chacun. Les trois premiers sont ceux qui ont une face loup.
editor-die = Dé { NTH($die) }
editor-roll = C’était quel lancer ?
editor-chances = Chances de gagner
editor-best = Les meilleurs coups pour { NAME($seat) }
editor-tap_dice = Indique les cinq dés pour voir les meilleurs coups.
editor-play = Continuer la partie ici
editor-play-together = Tout le monde joue sur cet appareil
editor-play-robots = { NAME($seat) } joue contre les robots
editor-detail = Indique les maisons et les dés de ta table, pour voir les scores et les meilleurs coups.
ask-clear = Vider la table ?
ask-clear-detail = Toutes les maisons et les dés sont retirés.
ask-clear-yes = Vider la table
ask-clear-no = Les garder
fault-too_many_plain = La boîte n’en a que { $most } sans pot de fleurs : { tile }.
fault-too_many_pots = La boîte n’en a que { $most } avec un pot de fleurs : { tile }.
fault-who_was_first = Deux joueurs ont une maison tout en { MESSAGE("material", $material) }. Dans les récompenses, indique le premier.
fault-already_over = Assez de piles sont vides : la partie est finie, avec ces scores.
fault-nothing_to_blow = Le loup n’a aucune maison à souffler : ce tour est fini.
fault-nothing_to_buy = Ces dés n’achètent rien : ce tour est fini.
fault-bad_position = Une partie est mal écrite, manque ou n’est pas permise.
fault-bad_house = La maison { NTH($house) } de { NAME($seat) } ne tient pas : la porte va en bas, et le toit sur autre chose.
fault-too_many_houses = Il n’y a pas assez de portes et de fenêtres pour toutes les maisons de { NAME($seat) }.
fault-gift_missing = Il manque une tuile d’un coup de pouce : { tile }. Remets-la, ou ajoute-la aux tuiles envolées.
fault-no_pot_left = Il ne reste aucun pot dans la pile qui montre { tile-with_pot }. Touche cette pile.
fault-top_is_hidden = Une pile dont le dessus reste à tirer ne peut pas montrer { tile-with_pot }.
fault-out_of_turn = Ces dés ne vont pas avec le reste de ce tour.
fault-no_wolf_there = Seuls les trois premiers dés ont un loup.
fault-rolled_too_soon = Chaque pile montre sa tuile du dessus avant qu’on lance les dés.
fault-no_such_roll = Un tour compte trois lancers au plus, et aucun après deux loups.
fault-no_such_target = Le loup ne peut pas souffler sur cette maison.
fault-not_bought = La tuile achetée doit être dans les maisons du joueur, et les dés doivent la payer.
throwing = Roue et dés
throwing-detail = Touche la roue, ou lance et touche les dés à garder.
throwing-spun = Le loup souffle tout ce qui est en { MESSAGE("material", $material) } !
throwing-rolled = Lancer { $rolls } : { MESSAGES("face", $faces) }
throwing-all = Tout lancer
throwing-rest = Relancer
die-with_wolf = Il a le loup sur une face
length-for_all = Chacun commence avec une maison. Avec une avance, elle est plus belle.
