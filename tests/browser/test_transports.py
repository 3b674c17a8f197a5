"""The contract between the pages and their transport, be it to a server or to the app's worker.

Every other test of the pages runs on a server, and holds for the app because these do. They share
one page for each transport, so none may count on what else is stored.
"""

import json
from contextlib import closing
from pathlib import Path

import pytest

import threepigs
from support.browser import positions, site
from support.browser.device import Device
from support.server import running
from threepigs import coach, records
from threepigs.api import ROUTES
from threepigs.games import GAMES

PEOPLE = [{"name": "Ana"}, {"name": "Ben"}]
ROLLED = """game: dice
flowerpots: door=0 window=0 roof=0
roll
dice door door window window roof
"""
AHEAD = "position: dice houses.1=bd-bw-br\nbot 2: level3\n"
TYPED = "dice houses.1=sd-swp-br houses.2=bd-bw,ww turn=2 rolled=roof,wolf,roof,door,window"

ONLY_AMONG_DEVICES = {
    "get_server",
    "become_owner",
    "get_invitation",
    "find_table",
    "take_seat",
    "offer_seat",
    "claim_seat",
    "knock",
    "admit",
    "refuse",
    "list_knocks",
    "adopt_pig",
}

SEND = """async ([method, path, json, bytes]) => {
  const { transport } = await fromApp("client/transport.js");
  const token = (await fromApp("client/credentials.js")).ownerKey();
  const body = bytes ? new Blob([Uint8Array.from(bytes)]) : (json ?? undefined);
  const ask = () => transport.send(method, path, { body, token });
  let [status, answer] = await ask();
  while (status === 202 && answer.status === "thinking") {
    await new Promise((done) => setTimeout(done, 100));
    [status, answer] = await ask();
  }
  if (answer instanceof File) answer = { name: answer.name, text: await answer.text() };
  return JSON.stringify([status, answer]);
}"""

CONNECT = """async ([id, hello]) => {
  const { transport } = await fromApp("client/transport.js");
  const token = (await fromApp("client/credentials.js")).ownerKey();
  window.line?.close();
  const heard = (window.heard = []);
  const closed = (code) => heard.push({ type: "closed", code });
  window.line = transport.connect(id, { token, ...hello }, (it) => heard.push(it), closed);
}"""


class Client:
    """Asks as the pages do, with the owner's key."""

    def __init__(self, device):
        self._device = device

    def __call__(self, route, body=None, status=None, query="", **parts):
        """Any answer but `status`, by default the route's own, fails the test."""
        method, path = route.split()
        (known,) = (it for it in ROUTES if (it.method, it.path) == (method, path))
        content = [None, list(body)] if isinstance(body, bytes) else [body, None]
        sent = [method, path.format(**parts) + (query and f"?{query}"), *content]
        found, answer = json.loads(self._device.page.evaluate(SEND, sent))
        assert found == (status or known.status), answer
        return answer

    def lay(self, game, seats, **table):
        return self("POST /tables", {"game": game, "seats": seats, **table})["id"]

    def store(self, record):
        text = record if isinstance(record, str) else records.write(record)
        return self("POST /records", text.encode())["id"]

    def record(self, table):
        return records.read(self("GET /tables/{id}/record", id=table)["text"])

    def connect(self, table, **hello):
        self._device.page.evaluate(CONNECT, [table, hello])

    def say(self, **message):
        self._device.page.evaluate("(it) => void line.send(it)", message)

    def hear(self, kind, field="type"):
        """The next message of this kind. Those before it are passed over."""
        place = f"heard.findIndex((it) => it.{field} === {kind!r}) + 1"
        return self._device.wait_until(f"heard.splice(0, {place}).at(-1)")


@pytest.fixture(scope="module", params=["server", "site"])
def ask(request, browser, tmp_path_factory):
    if request.param == "site":
        hosting, kind = site.hosted(request.getfixturevalue("site_folder")), site.SiteDevice
    else:
        hosting, kind = running(tmp_path_factory.mktemp("data"), seed=1), Device
    with hosting as host, closing(kind(browser, host, painted=False)) as device:
        yield Client(device.launch())
        assert [it for it in device.errors if "status of 4" not in it] == []


def test_every_route_is_asked_here_unless_the_app_has_no_use_for_it():
    here = Path(__file__).read_text("utf-8")
    shared = [it for it in ROUTES if it.handler.__module__.startswith("threepigs.api.")]
    left_out = {it.handler.__name__ for it in shared if f'"{it.method} {it.path}"' not in here}
    assert left_out == ONLY_AMONG_DEVICES


def test_each_game_has_its_options_rules_and_lesson(ask):
    offered = {it["name"]: it for it in ask("GET /games")}
    assert list(offered) == list(GAMES)
    for game, rules in GAMES.items():
        assert [it["name"] for it in offered[game]["options"]] == [it.name for it in rules.OPTIONS]
        assert "level1" in offered[game]["bots"]
        assert "<h2" in ask("GET /games/{game}/rules", game=game)["html"]
        assert ask("GET /games/{game}/lesson", game=game)["entries"][-1]["table"]["over"]


def test_a_table_is_laid_as_asked_or_refused(ask):
    seats = [{"name": "小明", "pig": 3}, {"name": "Ben"}, {"bot": "level4"}]
    options = {"empty_stacks": 1, "head_start": {"2": 3}}
    table = ask.lay("dice", seats, options=options, settings={"hints": [1]})
    found = ask("GET /tables/{id}", id=table)
    assert found["options"] == threepigs.load("dice", players=3, **options).options
    assert found["settings"]["hints"] == [1]
    for seat, wanted in zip(found["seats"], seats, strict=True):
        assert seat.items() >= wanted.items()
    wrong = {"game": "race", "seats": PEOPLE, "options": {"track": "?"}}
    assert ask("POST /tables", wrong, 422)["code"] == "bad_option"


def test_a_move_counts_once_can_be_taken_back_and_is_refused_if_stale_or_illegal(ask):
    table, route = ask.store(ROLLED), "POST /tables/{id}/moves"
    before = ask("GET /tables/{id}", id=table)
    for _ in range(2):
        after = ask(route, {"seq": 2, "move": "stop"}, id=table)
        assert after["view"] == records.read(ROLLED + "stop").replay().view()
    assert ask("GET /tables/{id}", id=table) == after
    assert ask(route, {"seq": 1, "move": "done"}, 409, id=table)["code"] == "stale"
    assert ask(route, {"seq": 3, "move": "buy brick door new"}, 422, id=table)["code"]
    assert ask("POST /tables/{id}/take-backs", {"seq": 3}, id=table)["view"] == before["view"]
    assert ask.record(table).moves == records.read(ROLLED).moves


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_of_bots_plays_to_the_end_and_the_socket_tells_every_move(ask, game):
    levels = ["level1", "level8", "level4", "level6", "level2"][
        : GAMES[game].option("players").high
    ]
    table = ask.lay(game, [{"bot": it} for it in levels], options=positions.SHORT[game])
    ask.connect(table, since=0)
    told = [ask.hear("position")["table"]]
    while not told[-1]["over"]:
        told.append(ask.hear("entry")["table"])
    assert [it["seq"] for it in told] == list(range(len(told)))
    assert told[-1] == ask("GET /tables/{id}", id=table)
    assert told[-1]["view"] == ask.record(table).replay().view()


def test_a_socket_starts_where_it_is_asked_to_and_tells_of_all_that_follows(ask):
    # The same record would be the same table.
    table = ask.store(ROLLED.replace("roll", "name 1: Zoë\nroll"))
    ask.connect(table)
    assert ask.hear("position")["table"]["seq"] == 2
    ask.connect(table, since=1)
    hello = ask.hear("position")
    assert (hello["table"]["seq"], hello["latest"], hello["you"]["seats"]) == (1, 2, [0, 1])
    assert ask.hear("entry")["move"]["move"] == "dice door door window window roof"
    played = ask("POST /tables/{id}/moves", {"seq": 2, "move": "stop"}, id=table)
    assert ask.hear("entry")["table"] == played
    ask.say(type="ping")
    ask.hear("pong")
    ask.say(type="cue", seat=1, seq=2, step=1)
    assert ask.hear("cue") == {"type": "cue", "seq": 2, "step": 1}
    ask.say(type="react", seat=4, reaction="wow")
    assert ask.hear("refused")["code"] == "not_your_seat"
    ask("POST /tables/{id}/finish", {"seq": 3}, id=table)
    again = ask("POST /tables/{id}/rematch", id=table)["id"]
    assert ask.hear("rematch", "kind")["table"]["rematch"] == again
    ask("DELETE /tables/{id}", id=table)
    assert ask.hear("closed")["code"] == 4404


def test_a_table_that_is_not_there_is_said_not_to_be(ask):
    for route in ("GET /tables/{id}", "GET /tables/{id}/summary", "GET /tables/{id}/place"):
        assert ask(route, status=404, id="nothing-here")["code"] == "no_table"
    ask.connect("nothing-here")
    assert ask.hear("closed")["code"] == 4404


def test_a_seat_is_given_to_a_bot_who_then_plays(ask):
    table = ask.lay("race", PEOPLE)
    ask.connect(table)
    ask.hear("position")
    found = ask("PUT /tables/{id}/seats/{seat}", {"bot": "level1"}, id=table, seat=0)
    assert found["seats"][0]["bot"] == "level1"
    assert [ask.hear("entry")["table"]["moves"] for _ in range(2)] == [0, 1]


def test_a_stopped_game_goes_on_the_shelf_and_its_rematch_has_the_next_robot(ask):
    def listed(over):
        query = f"limit=200&offset=0&over={over}&classroom=false"
        return [it["id"] for it in ask("GET /tables", query=query)]

    table = ask.store(AHEAD)
    assert (table in listed("false"), table in listed("true")) == (True, False)
    assert ask("POST /tables/{id}/finish", {"seq": 0}, id=table)["stopped"]
    again = ask("POST /tables/{id}/rematch", query="next_bots=true", id=table)["id"]
    assert "level4" in [it["bot"] for it in ask("GET /tables/{id}", id=again)["seats"]]
    assert (table in listed("true"), again in listed("false")) == (True, True)
    summary = ask("GET /tables/{id}/summary", id=table)
    assert (summary["over"], summary["latest"], summary["host"]) == (True, again, True)
    assert ask("GET /tables/{id}/place", id=table)["latest"] == again
    ask("DELETE /tables/{id}", id=again)
    assert again not in listed("false")


def test_a_record_is_opened_stepped_through_played_on_from_and_downloaded(ask):
    record = positions.finished("chase", names=("Zoë", "小明"))
    as_on_windows = records.write(record).replace("\n", "\r\n").encode("utf-16")
    table = ask("POST /records", as_on_windows)["id"]
    assert ask.store(record) == table
    file = ask("GET /tables/{id}/record", id=table)
    assert (file["name"], records.read(file["text"])) == (f"chase-{table[:6]}.pigs", record)
    middle = records.Record(record.game, record.seats, record.moves[:40])
    step = ask("GET /tables/{id}/moves/{number}", id=table, number=40)
    assert step["view"] == middle.replay().view()
    branch = ask("POST /tables/{id}/branches", {"moves": 40}, id=table)["id"]
    assert ask.record(branch).moves[:40] == middle.moves
    refusal = ask("POST /records", b"game: race\nname 1: " + b"a" * 50, 422)
    assert "ine 2" in refusal["detail"]


def test_a_tables_rules_are_saved_as_a_file_that_opens_again(ask):
    table = ask.lay("chase", PEOPLE, options={"walls": 3, "gentle": True})
    file = ask("GET /tables/{id}/rules", id=table)
    opened = ask("POST /rules", file["text"].encode("utf-16"))
    assert (file["name"], opened["game"]) == ("chase-rules.toml", "chase")
    assert threepigs.load("chase", **opened["options"]) == ask.record(table).game
    assert "walls" in ask("POST /rules", b'game = "chase"\nwalls = 99', 422)["detail"]


def test_a_game_is_exported_and_imported_once(ask):
    table = ask.store(positions.finished("race"))
    assert table in ask("GET /exports", query="limit=200&after=")
    exported = ask("GET /tables/{id}/export", id=table)
    ask("DELETE /tables/{id}", id=table)
    for is_new in (True, False):
        assert ask("POST /imports", json.dumps(exported).encode()) == {"is_new": is_new}
    assert ask("GET /tables/{id}/export", id=table) == exported


@pytest.mark.parametrize(("game", "phase"), [("dice", "keep"), ("race", "take"), ("chase", "act")])
def test_a_hint_is_the_coachs(ask, game, phase):
    record = positions.reach(game, lambda view: view["phase"] == phase, players=3)
    hint = ask("POST /tables/{id}/hints", {"seq": len(record.moves)}, id=ask.store(record))
    wanted = coach.hint(record.replay())
    assert (hint["line"][0]["move"], hint["reason"]) == (wanted["move"], wanted["reason"])
    assert hint["chance"] == pytest.approx(wanted["chance"], abs=1e-3)


def test_a_review_is_the_coachs_and_no_way_round_a_table_without_hints(ask):
    record = positions.finished("dice", level="easy", **positions.SHORT["dice"])
    found = ask("GET /tables/{id}/review", id=ask.store(record))
    wanted = coach.review(record.game.start(), record.moves, range(2))
    for kind in ("mistakes", "luck"):
        assert [it["index"] for it in found[kind]] == [it["index"] for it in wanted[kind]] != []
    table = ask.lay("race", PEOPLE, settings={"hints": [1]})
    ask("GET /tables/{id}/review", status=403, id=table)
    ask("POST /tables/{id}/hints", {"seq": 0}, 403, id=table)


def test_a_typed_position_is_read_analysed_and_played_on_from(ask):
    state = threepigs.position(TYPED)
    assert ask("POST /positions", {"position": TYPED}) == {"position": TYPED, "view": state.view()}
    found = ask("POST /analyses", {"position": TYPED})
    assert found["chances"] == pytest.approx(threepigs.win_chances(state), abs=1e-3)
    assert ask("GET /tables/{id}", id=ask.store(f"position: {TYPED}"))["view"] == state.view()
    assert ask("POST /positions", {"position": "dice houses.1=oink"}, 422)["detail"]


def test_a_pig_is_made_changed_given_houses_carried_off_and_deleted(ask):
    def kept():
        return [it for it in ask("GET /pigs", query="limit=200&offset=0") if it["id"] == pig]

    pig = ask("POST /pigs", {"name": "Zoë", "colour": 2})["id"]
    changed = ask("PATCH /pigs/{id}", {"hat": 7}, id=pig)
    assert (changed["name"], changed["colour"], changed["hat"]) == ("Zoë", 2, 7)
    assert kept() == [changed]

    seat = {"own": pig, "name": "Zoë", "pig": 2, "hat": 7}
    table = ask.lay("race", [seat, {"bot": "level1"}], options=positions.SHORT["race"])
    ask.connect(table)
    now = ask.hear("position")["table"]
    assert now["seats"][0].items() >= seat.items()
    while not now["over"]:
        if now["to_move"] == 0:
            move = {"seq": now["seq"], "move": now["actions"][0]["move"]}
            ask("POST /tables/{id}/moves", move, id=table)
        now = ask.hear("entry")["table"]
    house = kept()[0]["houses"][0]["id"]
    moved = ask("PUT /pigs/{id}/houses/{house}", {"plot": 9}, id=pig, house=house)
    assert {it["id"]: it["plot"] for it in moved["houses"]}[house] == 9
    fitting = ask("POST /house-parts", {"game": "dice", "parts": []})["fitting"]
    handmade = {"house": "b" * 24, "game": "dice", "parts": fitting["wood door"], "plot": 20}
    ask("POST /pigs/{id}/houses", handmade, id=pig)
    moved = ask("PUT /pigs/{id}/houses/{house}", {"looks": {"paint": 2}}, id=pig, house="b" * 24)
    assert moved["houses"][-1].items() >= {"plot": 20, "looks": {"paint": 2}}.items()

    exports = ask("GET /pig-exports", query="limit=200&after=")
    (exported,) = (it["pig"] for it in exports if it["pig"]["id"] == pig)
    ask("DELETE /pigs/{id}", id=pig)
    assert kept() == []
    for is_new in (True, False):
        assert ask("POST /pig-imports", json.dumps(exported).encode()) == {"is_new": is_new}
    assert kept() == [moved]
