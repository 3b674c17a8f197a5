title = La poursuite
option-action_points = Points d’action par tour
option-walls = Murs d’une maison
option-load = Pièces qu’un cochon peut porter
option-straw = Paille dans la forêt
option-sticks = Bois dans la forêt
option-bricks = Briques dans la forêt
option-nightfall = Tours avant la nuit
option-rounds = Manches avant que le loup abandonne
kind-strong = Le cochon costaud
kind-strong-detail = Bâtit ses murs sans effort.
kind-smart = Le cochon malin
kind-smart-detail = Ramasse depuis la case voisine.
kind-fast = Le cochon rapide
kind-fast-detail = Ramasse deux fois plus vite, et commence.
walk = Marcher
gather = Ramasser
build = Bâtir
drop = Lâcher
end = Fini
throw = Lancer
wood = La forêt
space-empty = { $space }
space-straw = { $space }, paille
space-sticks = { $space }, bois
space-bricks = { $space }, brique
space-den = { $space }, la tanière
space-home = { $space }, chez { NAME($seat) }
space-empty_home = { $space }, chez personne
space-wolf = le loup
space-steps =
    { $steps ->
        [one] à { $steps } pas
       *[other] à { $steps } pas
    }
space-danger = { percent } de risque d’être attrapé
space-turn_ends = le conseil finit le tour ici
house = murs : { $built } sur { $walls }, solidité { $strength }, { percent } de chances de tenir
points =
    { $points ->
        [one] Encore { $points } point d’action
       *[other] Encore { $points } points d’action
    }
carried = Tu portes { MESSAGE("some", $material) }
dusk =
    { $turns ->
        [one] { $turns } tour avant la nuit
       *[other] { $turns } tours avant la nuit
    }
in_short-wood = Va chercher paille, bois et brique. Si tu t’arrêtes sur des traces, gare au loup !
in_short-houses = Bâtis tes murs chez toi. La première maison qui résiste au loup gagne. Vive la brique !
in_short-points = Touche un objet pour aller le chercher, ou ta maison pour bâtir. Ton cochon va aussi loin qu’il peut en un tour.
prompt-pick = { NAME($seat) }, choisis le talent de ton cochon.
prompt-confirm-pick = { MESSAGE("kind", $kind) } ? Touche le bouton vert.
prompt-walk = { NAME($seat) }, touche une case qui brille pour y aller.
prompt-walk-v2 = Où vas-tu ?
prompt-walk-v3 = Choisis où trotter.
prompt-gather = { NAME($seat) }, touche le panier pour ramasser.
prompt-gather-v2 = Mets ça dans ton panier.
prompt-gather-v3 = Ramasse avec le panier.
prompt-build = { NAME($seat) }, touche le marteau pour bâtir un mur.
prompt-build-v2 = On bâtit ! Touche le marteau.
prompt-build-v3 = Un coup de marteau, un mur !
prompt-end = Plus rien à faire. Touche le drapeau.
prompt-end-or_more = { NAME($seat) }, touche le drapeau quand tu as fini.
prompt-walk_or_gather = Ramasser d’ici, ou y aller ?
prompt-carried = Si tu le lâches, il est perdu. Touche-le encore pour le garder.
prompt-confirm-end = Tu t’arrêtes ici ? Touche le bouton vert.
prompt-confirm-danger = Si tu t’arrêtes ici, le loup peut t’attraper ! Touche la flèche pour réfléchir.
prompt-throw = Le loup est chez { NAME($seat) }. Lance les dés !
prompt-goal = Va chercher de quoi bâtir une maison que le loup ne pourra pas souffler !
prompt-walk-fetch = { NAME($seat) }, va chercher { MESSAGE("some", $material) }.
prompt-walk-fetch-v2 = Va prendre { MESSAGE("some", $material) }.
prompt-walk-fetch-v3 = Peux-tu aller chercher { MESSAGE("some", $material) } ?
prompt-walk-home = { NAME($seat) }, rapporte ça à la maison.
prompt-walk-home-v2 = Ramène ça chez toi.
prompt-walk-home-v3 = C’est l’heure de rentrer !
prompt-walk-safe = { NAME($seat) }, va là où le loup ne peut pas t’attraper.
prompt-drop = { NAME($seat) }, lâche { MESSAGE("some", $material) } pour prendre mieux.
prompt-cornered = Le loup peut t’attraper ici ! Touche la flèche pour revenir.
prompt-end-danger = Le loup est près, et rien n’est plus sûr. Touche le drapeau.
prompt-confirm-risk = Le loup peut t’attraper, mais c’est ta meilleure chance. Touche le bouton vert.
lesson-throw = Lance les dés ! Chez { NAME($seat) }, la maison tient si son nombre dépasse celui du loup.
lesson-walk-fetch = Touche ce qui brille, et ton cochon ira le chercher.
lesson-walk-home = Les traces disent que le loup est près. Rentre à la maison, à l’abri.
event-picked = { NAME($seat) } : { MESSAGE("kind", $pig) } !
event-stepped = { NAME($seat) } trottine.
event-gathered = { NAME($seat) } ramasse { MESSAGE("some", $material) }.
event-gathered-v2 = Et voilà !
event-gathered-v3 = Ça fera un mur.
event-dropped = { NAME($seat) } lâche { MESSAGE("some", $material) }.
event-built = { NAME($seat) } bâtit un mur en { MESSAGE("material", $material) }.
event-built-v2 = Pan, pan ! Un nouveau mur.
event-built-v3 = La maison grandit !
event-rebuilt = { NAME($seat) } refait un mur en { MESSAGE("material", $material) }.
event-finished = { NAME($seat) } a fini sa maison !
event-finished-v2 = Tous les murs sont debout !
event-finished-v3 = Cette maison attend le loup !
event-safe = { NAME($seat) } est à l’abri.
event-chased = Le loup fait { $roll }.
event-chased-v2 = Le loup rôde.
event-chased-v3 = Le loup avance à pas de loup.
event-dozed = Le loup ne bouge pas.
event-dozed-v2 = Le loup fait un somme.
event-dozed-v3 = Le loup se contente de bâiller.
event-caught = Attrapé ! { NAME($seat) } rentre en courant.
event-caught-v2 = Hou ! Vite, à la maison !
event-caught-v3 = Trop près ! Retour à la maison.
event-nightfall = La nuit tombe. Le loup n’attend plus !
event-huff_begins = Voilà le loup qui vient souffler !
event-cry = Je vais souffler, souffler…
event-huffed = Le loup a { $total }, la maison a { $strength } !
event-stood = La maison tient bon !
event-blown = Patatras !
event-reset = Aucune maison n’a tenu. On rentre et on recommence !
event-gave_up = Le loup abandonne. La maison la plus solide gagne.
event-once_more = Le loup essaie encore une fois…
event-worn_out = Il n’a plus de souffle !
event-weighing = Quelle maison est la plus solide ?
refusal-pig_taken = { NAME($seat) } a déjà ce talent.
refusal-already_there = Tu y es déjà.
refusal-den = C’est la tanière du loup. Défense d’entrer !
refusal-wolf_there = Le loup est là !
refusal-not_your_home = Ce n’est pas chez toi.
refusal-too_few_points =
    { $need ->
        [one] Il faut { $need } éclair, et tu en as { $have }.
       *[other] Il faut { $need } éclairs, et tu en as { $have }.
    }
refusal-out_of_reach = C’est trop loin d’ici.
refusal-hands_full = Ton panier est plein.
refusal-not_at_home = Tu ne peux bâtir que chez toi.
refusal-no_weaker_wall = Ça ne rendrait pas ta maison plus solide.
reason-pick_strong = Prends le cochon costaud : il bâtit sans effort.
reason-pick_smart = Prends le cochon malin : il ramasse depuis la case voisine.
reason-pick_fast = Prends le cochon rapide : il ramasse vite, et il commence.
reason-step_to_gather = Va par là : tu peux ramasser { MESSAGE("some", $material) } ce tour-ci.
reason-step_to_build = Rentre chez toi : tu peux bâtir en { MESSAGE("material", $material) } ce tour-ci.
reason-step_to_safety = Rentre chez toi, où le loup ne peut pas t’attraper.
reason-step_from_wolf = Va par là, pour t’arrêter plus loin du loup.
reason-step_homewards = Porte { MESSAGE("some", $material) } vers ta maison.
reason-step_towards = Va par là, pour être plus près { MESSAGE("some", $material) } au prochain tour.
reason-step_to_be_caught = Approche du loup : tu n’as rien à perdre, et il peut te renvoyer chez toi.
reason-gather_strongest = Ramasse la brique : elle fait les murs les plus solides.
reason-gather_last = Ramasse { MESSAGE("some", $material) } : tu auras de quoi finir ta maison.
reason-gather_wall = Ramasse { MESSAGE("some", $material) } : c’est un mur de plus pour ta maison.
reason-gather_stronger = Ramasse { MESSAGE("some", $material) }, pour remplacer un mur en { MESSAGE("material", $other_material) }.
reason-build_wall =
    { $count ->
        [one] Bâtis en { MESSAGE("material", $material) } : il te restera { $count } mur à faire.
       *[other] Bâtis en { MESSAGE("material", $material) } : il te restera { $count } murs à faire.
    }
reason-build_last = Bâtis en { MESSAGE("material", $material) } : ta maison sera finie, solidité { $strength }.
reason-build_stronger = Refais un mur en { MESSAGE("material", $material) } : la solidité monte à { $strength }.
reason-drop_for_better = Lâche { MESSAGE("some", $material) }, pour pouvoir prendre { MESSAGE("some", $other_material) }.
reason-end_unfinished = Ne finis pas encore ta maison : renforce-la avant que le loup souffle.
reason-end_at_home = Arrête-toi ici : chez toi, le loup ne peut pas t’attraper.
reason-end_out_of_reach = Arrête-toi ici : le loup est trop loin pour t’attraper.
reason-end_spent = Finis ton tour : tu n’as plus d’éclairs.
reason-end_nothing_to_lose = Arrête-toi ici : tu ne portes rien que le loup puisse prendre.
reason-passes_wall = Tu pourrais bâtir ce tour-ci, mais il y a mieux.
reason-passes_safety = Le loup peut t’attraper, mais cela vaut le risque.
reason-worse_holds_less = Tu finis le tour avec moins de matériaux.
reason-worse_more_danger = Tu finis le tour là où le loup t’attrape plus souvent.
reason-worse_builds_less = Tu bâtis moins ce tour-ci.
odds-caught = Le loup t’attrape si tu y finis ton tour
odds-stands = Une maison de solidité { $strength } résiste au loup
move-pick = { MESSAGE("kind", $pig) }
move-step = aller sur une case vide ({ $space })
move-step-piece = aller vers { MESSAGE("some", $material) } ({ $space })
move-step-home = rentrer à la maison
move-gather = ramasser { MESSAGE("some", $material) }
move-build = bâtir en { MESSAGE("material", $material) }
move-drop = lâcher { MESSAGE("some", $material) }
move-end = finir le tour
story-scattered = Du nouveau dans le bois : { MESSAGE("material", $material) }.
empty_basket = Un panier vide. Va chercher de la paille, du bois ou des briques.
finale-stood = Le loup n’a pas pu souffler cette maison.
finale-stood-first = Le loup a essayé cette maison d’abord, et elle a tenu.
finale-strongest = Aucune maison n’est plus solide.
head_start-1 = Un mur de bois
head_start-2 = Un mur de briques
head_start-3 = Deux murs
head_start-4 = Deux murs de briques
option-gentle = Gentil loup
option-gentle-detail = Il ne prend qu’un objet et n’abat qu’un mur.
event-breached = Un mur s’écroule !
event-catches_up = { NAME($seat) } prend de l’élan !
opening = Un loup rôde dans le bois. Quelle maison tiendra quand il soufflera ?
option-catch_up = De l’élan au départ
option-catch_up-detail = Certains cochons en font plus au premier tour, pour que chacun ait sa chance.
option-fitted = À la mesure de la maison
option-fitted-detail = Le souffle et l’élan suivent le nombre de murs.
stepwise = Chiffres et pas à pas
prompt-spent = C’est tout pour ce tour.
prompt-spent-v2 = On souffle un peu.
prompt-spent-v3 = Quel travail !
