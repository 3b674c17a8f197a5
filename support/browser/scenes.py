"""Every kind of thing that the pages show, each at its most crowded, in any language."""

import json
from itertools import cycle

from support.browser import positions
from support.browser.device import SETTLED
from threepigs.tables.pigs import pig

HOUSES = [
    ("dice", ["brick door", "wood window pot", "straw window", "brick roof"]),
    ("race", ["straw"]),
    ("chase", ["bricks", "sticks", "bricks", "straw"]),
    ("dice", ["straw door pot", "wood roof"]),
    ("race", ["bricks"]),
    ("race", ["sticks"]),
]


def give_pigs(device, count=2, houses=14):
    """Makes the device the owner's, and loads some pigs with villages. Gives their ids."""
    device.launch()
    key = device.page.evaluate("async () => (await fromApp('client/credentials.js')).ownerKey()")
    for number in range(count):
        village = [
            {"id": f"{'a' * 12}-{n}", "game": game, "parts": parts, "plot": n + n // 4}
            for n, (game, parts) in zip(range(houses), cycle(HOUSES))
        ]
        looks = {"name": positions.NAMES[number], "colour": 4 - number, "hat": 5 + number}
        made = {**pig.new(f"{number:024}"), **looks, "houses": village[::-1]}
        headers = {"Authorization": f"Bearer {key}"}
        device.api.post(
            "/pig-imports", content=json.dumps(made), headers=headers
        ).raise_for_status()
    return [f"{number:024}" for number in range(count)]


def _in_the_village(*taps):
    def scene(device):
        give_pigs(device, houses=3)
        device.visit("/village")
        for selector in taps:
            device.tap(device.page.locator(selector).first)

    return scene


def _with_pigs(path, **village):
    def scene(device):
        give_pigs(device, **village)
        device.go(path)

    return scene


def _home(device):
    device.store(positions.late_dice("keep"))
    _with_pigs("/", count=3)(device)


def _setup(device):
    device.set_up("dice")
    for adder in (".add-person", ".add-bot", ".add-person"):
        device.tap(device.page.locator(adder))
    device.tap(device.page.locator("summary"))
    # Only at the foot of the page does the floating Play button lie over nothing.
    device.page.wait_for_selector("details[open]")
    device.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")


def _pig_picker(device):
    device.set_up("race")
    device.tap(device.page.locator(".pick").first)


def _robot_picker(device):
    device.set_up("dice")
    device.tap(device.page.locator(".kind-of-seat").last)


def _head_start(device):
    device.set_up("dice")
    device.tap(device.page.locator("[data-scale=head_start] button").first)


def _shelf(device):
    device.store(positions.finished("dice", players=5))
    device.visit("/shelf")


def _replay(game, players):
    return lambda device: device.visit(
        f"/shelf/{device.store(positions.finished(game, players=players))}", ".board"
    )


def _moment(game, players):
    def scene(device):
        table = device.store(positions.finished(game, players=players, level="easy"))
        # The coach gives way to all else, and so is slow on a busy machine.
        while device.api.get(f"/tables/{table}/review", timeout=60).status_code == 202:
            pass
        device.visit(f"/review/{table}/1", ".versions")

    return scene


def _table(record, *taps):
    """`None` taps wherever the hand points."""

    def scene(device):
        device.sit_at(record())
        for tap in taps:
            device.play(tap or device.next_target()["id"])

    return scene


def _crowded(phase, seed=0):
    """Five players, one of them with six houses. The seed only shortens the search."""

    def wanted(view):
        rich = [seat for seat, village in enumerate(view["villages"]) if len(village) >= 6]
        mine = view["turn"] in rich and view["faces"].count("window") > 2
        return view["phase"] == phase and rich and (mine or phase != "buy")

    return lambda: positions.reach(
        "dice", wanted, seed=seed, level="easy", players=5, awards=True, empty_stacks=6
    )


def _team(phase):
    def wanted(view):
        return view["phase"] == phase and len(set(view["dice"])) == len(view["dice"])

    return lambda: positions.reach("team", wanted, players=5)


def _counting(level=1, **options):
    def scene(device):
        seats = [{"name": name, "counting": level} for name in positions.NAMES[:4]]
        device.sit_at_new("race", seats, options=options)
        device.play("roll")

    return scene


def _hinted(table):
    def scene(device):
        table(device)
        device.light_the_bulb()

    return scene


def _stopped(record):
    def scene(device):
        device.sit_at(record())
        device.finish()

    return scene


def _huff(device):
    _table(positions.before_the_huff, "end")(device)
    device.follow_the_hand(until="huff-dice")


def _menu(device):
    _table(lambda: positions.late_race("roll"))(device)
    device.tap(device.page.locator(".open-menu"))


def _grown_ups(device):
    device.store(positions.finished("race"))
    _home(device)
    device.go("/grown-ups")


def _faces(device):
    give_pigs(device, count=5, houses=0)
    device.go("/new/dice")
    for _ in range(3):
        device.tap(device.page.locator(".bench button").first)


def _age(device):
    device.visit("/pig")
    device.tap(device.page.locator(".age"))
    device.page.wait_for_selector(".ages")


def _question(device):
    _grown_ups(device)
    device.tap(device.page.locator(".saved button").first)


def _lesson(game, *taps):
    def scene(device):
        device.visit(f"/learn/{game}", SETTLED)
        device.play(*taps)

    return scene


def _lobby(seats, *taps, lan=True):
    def scene(device):
        if lan:
            device.open_lan()
        named = [{"name": name} for name in positions.NAMES]
        device.launch().host("dice", [*named[: seats - 2], {"open": True}, {"open": True}])
        device.page.wait_for_selector(".qr" if lan else ".lan-prompt")
        for tap in taps:
            device.tap(device.page.locator(tap).first)

    return scene


def _newcomer(device):
    seats = [{"name": "Maximiliane-Josephine"}, {"open": True}, {"bot": "easy"}]
    wanted = {"game": "chase", "seats": seats, "settings": {"classroom": 12}}
    device.visit(f"/table/{device.api.post('/tables', json=wanted).json()['id']}", ".newcomer")


def _shared(game, players, *taps):
    """The host's screen, when it is the turn of a guest who has gone away."""

    def scene(device):
        device.open_lan()
        seats = [{"open": True}, {"name": "Ana"}, {"bot": "easy"}, {"name": "Dev"}, {"name": "Eli"}]
        table = device.lay(game, seats[:players][:: -1 if game == "chase" else 1])
        device.api.post(f"/tables/{table}/seats", json={"name": "Grandma"})
        device.visit(f"/table/{table}", "[data-id=away]")
        for tap in taps:
            device.tap(device.page.locator(tap).first)

    return scene


def _wrong_code(device):
    device.visit("/join")
    device.page.locator("input").fill("WWW222")
    device.page.wait_for_selector("[aria-invalid=true]")
    device.forgive("404")


def _classroom(device):
    device.open_lan()
    for number, (game, sitting) in enumerate([("race", 1), ("dice", 5), ("chase", 0)], 1):
        seats = [{"open": True}] * max(3, sitting)
        table = device.lay(game, seats, settings={"classroom": number})
        for name in positions.NAMES[:sitting]:
            device.api.post(f"/tables/{table}/seats", json={"name": name})
    device.launch().visit("/classroom", ".desks li")


def _planning(device):
    device.launch().visit("/classroom")
    device.tap(device.page.locator(".classroom .main"))


TWO_REASONS = "dice houses.1=sd-ww houses.2=bd-bw-wr rolled=window,window,door,window,window"
REAL_TABLE = (
    "dice+awards=true+houses.1=sd-swp-br,wwp+houses.2=bdp-bw-wr,sw-sr,wd+houses.5=ww-ww-bw-bwp"
    "+turn=2+rolled=window,wolf,door,window,window"
)


def _editor(*taps):
    def scene(device):
        device.visit(f"/board/{REAL_TABLE}", "[aria-busy=false] .ranking")
        for selector in taps:
            device.tap(device.page.locator(selector).first)

    return scene


PAGES = {
    "editor": _editor(),
    "tile-picker": _editor(".plots button"),
    "throwing": lambda device: device.visit("/throw/dice"),
    "lobby": _lobby(2),
    "join": _wrong_code,
    "seat": _shared("chase", 3, "[data-id=away]"),
    "players": _shared("dice", 5, ".open-menu", ".open-players"),
    "reactions": _shared("race", 2, "[data-id=react]"),
    "classroom": _classroom,
    "planning": _planning,
    "home": _home,
    "grown-ups": _grown_ups,
    "faces": _faces,
    "age": _age,
    "setup": _setup,
    "maker": _with_pigs(f"/pig/{0:024}"),
    "village": _with_pigs("/village"),
    "garden": _in_the_village("[data-house]"),
    "room": _in_the_village("[data-house]", "[data-spot=door]", "[data-spot=bath]"),
    "building": _in_the_village(".new-house", "[data-part='wood door']"),
    "book": lambda device: device.visit("/story/8"),
    "pig-picker": _pig_picker,
    "robot-picker": _robot_picker,
    "head-start": _head_start,
    "rules": lambda device: device.visit("/rules/chase"),
    "shelf": _shelf,
    "paper": lambda device: device.visit("/print/team", ".sheets"),
    "menu": _menu,
    "question": _question,
}
TABLES = {
    "lobby-full": _lobby(5),
    "lobby-shut": _lobby(3, lan=False),
    "newcomer": _newcomer,
    "away": _shared("dice", 5),
    "away-race": _shared("race", 4),
    "lesson": _lesson("chase"),
    "dice-keep": _table(_crowded("keep")),
    "dice-hint": _hinted(_table(_crowded("keep"))),
    "dice-long-hint": _hinted(_table(lambda: f"position: {TWO_REASONS}")),
    "dice-buy": _table(_crowded("buy", seed=260)),
    "dice-place": _table(_crowded("buy", seed=260), None),
    "dice-blow": _table(_crowded("blow", seed=191), None),
    "dice-ending": _table(lambda: positions.finished("dice", players=5, awards=True)),
    "dice-tie": _table(positions.dice_tie),
    "dice-replay": _replay("dice", 5),
    "dice-moment": _moment("dice", 3),
    "race-roll": _table(lambda: positions.late_race("roll")),
    "race-spin": _table(lambda: positions.late_race("spin")),
    "race-count": _counting(),
    "race-dots": _counting(2),
    "race-long": _counting(track=positions.LONGEST_TRACK),
    "race-take": _table(lambda: positions.late_race("take"), None),
    "race-ending": _table(lambda: positions.finished("race", players=4)),
    "race-stopped": _stopped(lambda: positions.late_race("roll")),
    "race-replay": _replay("race", 4),
    "team-keep": _table(_team("keep"), "die-0"),
    "team-hint": _hinted(_table(_team("keep"))),
    "team-add": _table(_team("add")),
    "team-spin": _table(_team("spin")),
    "team-won": _table(lambda: positions.finished("team", players=5)),
    "team-lost": _table(lambda: "position: team players=5 to_go=0"),
    "team-moment": _moment("team", 5),
    "chase-pick": _table(
        lambda: positions.reach("chase", lambda view: view["turn"] == 1, players=3), None
    ),
    "chase-act": _table(lambda: positions.late_chase(load=4, action_points=10, walls=6), "load-0"),
    "chase-hint": _hinted(_table(positions.late_chase)),
    "chase-huff": _huff,
    "chase-ending": _table(lambda: positions.finished("chase", players=3)),
    "chase-stopped": _stopped(positions.late_chase),
    "chase-moment": _moment("chase", 3),
}
