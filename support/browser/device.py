"""A family's phone, tablet or computer, driven as they would drive it."""

import json

import httpx

from support.browser.screens import TABLET
from threepigs import records

SETTLED = ".table[data-waiting=true], .ending.revealed"

# The page takes two quick taps in one place for one. Moving its clock on spares tests the wait.
_CLOCK = """{
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.takeABreath = () => { skipped += 1000; };
}"""

_KEEP = """({ id, token }) => {
  const tokens = JSON.parse(localStorage["threepigs.tokens"] ?? "{}");
  localStorage["threepigs.tokens"] = JSON.stringify({ ...tokens, [id]: token });
}"""

_NEXT = """(settled) => {
  if (!document.querySelector(settled)) return null;
  if (document.querySelector(".ending")) return { over: true };
  const next = document.querySelector("[data-next]");
  if (!next) return null;
  const box = next.getBoundingClientRect();
  takeABreath();
  return { id: next.dataset.id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""

_FROM_APP = """window.fromApp = (name) => window.bundled?.[name]() ??
  import(new URL(name, document.querySelector("link[rel=modulepreload]").href));"""

# A transparent page is laid out and takes taps like any other. Only its pixels are not worked out,
# which is half of what a tap costs on a machine with no graphics card.
_UNPAINTED = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.opacity = 0;
});"""

# Longer waits are the pages' patience with a server, which is no faster than it was.
_FAST_FORWARD = """{
  const [wait, animate] = [setTimeout, Element.prototype.animate];
  window.setTimeout = (act, ms = 0, ...rest) => wait(act, ms < 4000 ? ms / 25 : ms, ...rest);
  Element.prototype.animate = function (...given) {
    return Object.assign(animate.apply(this, given), { playbackRate: 25 });
  };
}"""

_HURRIED = {"speed": "instant", "voice": False, "music": False}

# Someone who can read is at hand, and answers the gate whenever it comes up.
_GROWN_UP = """addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  const gate = document.querySelector("dialog.gate[open]");
  const riddle = gate?.querySelector(".riddle [lang=en]") ?? gate?.querySelector(".riddle b");
  const numbers = "one two three four five six seven eight nine".split(" ");
  for (const word of riddle?.textContent.split(", ") ?? [])
    gate.querySelectorAll(".keys button")[numbers.indexOf(word)].click();
}).observe(document.body, { childList: true }));"""

_FINISH = "async (id) => (await fromApp('client/api.js')).finishTable(id)"

# A tap on the hand is a tap on what it points at.
_BESIDE_THE_HAND = """(target) => {
  const { x, y, width, height } = target.getBoundingClientRect();
  const spots = [0.5, 0.2, 0.8].flatMap((down) =>
    [0.5, 0.2, 0.8].map((across) => ({ x: width * across, y: height * down })));
  return spots.find((it) => !document.elementFromPoint(x + it.x, y + it.y)?.closest(".hand"));
}"""


class Device:
    def __init__(
        self, browser, server, size=TABLET, preferences=None, grown_up=True, painted=True, **context
    ):
        self.server = server
        # This is plain HTTP, and certificates are slow to load.
        self.api = httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, verify=False)
        viewport = dict(zip(("width", "height"), size, strict=True))
        # Ever-moving decorations keep a machine with no graphics card busy drawing them.
        context.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(viewport=viewport, has_touch=True, **context)
        self.context.set_default_timeout(30_000)
        chosen = json.dumps(json.dumps({**_HURRIED, **(preferences or {})}))
        preferring = f"if (location.host) localStorage['threepigs.preferences'] ??= {chosen};"
        self.context.add_init_script(preferring + _CLOCK)
        self.context.add_init_script(_FROM_APP)
        if grown_up:
            self.context.add_init_script(_GROWN_UP)
        if not painted:
            self.context.add_init_script(_UNPAINTED)
        self.errors = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def close(self):
        self.context.close()
        self.api.close()

    def fast_forward(self):
        """From the next page on, every pause and animation takes place, 25 times as fast."""
        self.context.add_init_script(_FAST_FORWARD)

    def forgive(self, text):
        """The browser logs each refused request. Check that one was, and let it pass."""
        assert any(text in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if text not in error]

    def launch(self):
        """Open the address that `threepigs` opens."""
        self.page.goto(self.server.owner_url())
        self.page.wait_for_selector(".world")
        return self

    def address_of(self, path):
        return self.server.url + path

    def visit(self, path, ready="h1"):
        self.page.goto(self.address_of(path))
        self.page.wait_for_selector(ready, state="attached")

    def set_up(self, game):
        """Open a game's set-up, with all that a grown-up may choose."""
        self.visit(f"/new/{game}")
        self.open_choices()

    def for_grown_ups(self):
        self.visit("/grown-ups", ".errand-list")
        return self

    def open_choices(self):
        self.tap(self.page.locator(".line-up header button"))
        self.page.wait_for_selector(".setup .columns")

    def go(self, path):
        """As a link does, with no reload."""
        self.page.evaluate("async (it) => (await fromApp('shell/router.js')).go(it)", path)

    def store(self, record):
        """Put a record, or its text, on a table of this device's, and give the table's id."""
        text = record if isinstance(record, str) else records.write(record)
        return self._keep(self.api.post("/records", content=text.encode()))

    def sit_at(self, record):
        self._open(self.store(record))

    def sit_at_new(self, game, seats, **table):
        self._open(self.lay(game, seats, **table))

    def host(self, game, seats, **table):
        """Lay a table that has open seats, and wait in its lobby."""
        self.visit(f"/table/{self.lay(game, seats, **table)}", ".seat-row")
        return self

    def lay(self, game, seats, **table):
        return self._keep(self.api.post("/tables", json={"game": game, "seats": seats, **table}))

    def join(self, link, pig, name=""):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.tap(self.page.locator(f".newcomer .pig-{pig}"))
        self.page.wait_for_selector(".seat-row, .board")
        return self

    def open_lan(self):
        """As the owner would from another browser."""
        key = self.api.post("/owner", json={"code": self.server.owner_url().split("=")[1]})
        owner = {"Authorization": f"Bearer {key.json()['key']}"}
        self.api.put("/server/lan", json={"open": True}, headers=owner).raise_for_status()

    def _keep(self, response):
        made = response.raise_for_status().json()
        self.context.add_init_script(f"({_KEEP})({json.dumps(made)})")
        return made["id"]

    def _open(self, table):
        self.visit(f"/table/{table}", SETTLED)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    @property
    def table(self):
        return self.page.url.rsplit("/", 1)[1]

    def position(self):
        """What the server has stored."""
        return self.api.get(f"/tables/{self.table}").raise_for_status().json()

    def moves(self):
        text = self.api.get(f"/tables/{self.table}/record").raise_for_status().text
        return [str(move) for move in records.read(text).moves]

    @property
    def caption(self):
        return self.page.locator(".caption")

    def piece(self, name):
        return self.page.locator(f".table [data-id={name}]")

    def tap(self, target):
        """Tap a locator, or the thing on the board with that `data-id`, playable or not."""
        locator = self.piece(target) if isinstance(target, str) else target
        locator.wait_for()
        locator.scroll_into_view_if_needed()
        self.page.evaluate("takeABreath()")
        locator.tap(force=True, position=locator.evaluate(_BESIDE_THE_HAND))

    def press(self, name, role="button"):
        dialog = self.page.locator("dialog[open]")
        within = dialog.last if dialog.count() else self.page
        self.tap(within.get_by_role(role, name=name, exact=True))

    def pick_robot(self, bot="level1"):
        self.tap(self.page.locator(f"dialog[open] [data-bot={bot}]"))

    def settle(self):
        self.page.wait_for_selector(SETTLED)

    def play(self, *targets):
        """Tap each thing, and wait until the table wants another tap."""
        for target in targets:
            self.tap(target)
            self.settle()

    def start(self):
        """Leave the set-up page for its game, and give the first position."""
        self.press("Play")
        self.settle()
        return self.position()

    def keep_thinking(self, path):
        """Answer as a busy coach does, at addresses that end so. Gives what puts an end to it."""
        self.page.route(f"**{path}", lambda it: it.fulfill(status=202, json={"status": "thinking"}))
        return lambda: self.page.unroute(f"**{path}")

    def light_the_bulb(self):
        self.tap("hint")
        self.page.wait_for_selector(".advised")

    def finish(self):
        """Stop the game as the menu does, in any language."""
        self.page.evaluate(_FINISH, self.table)
        self.page.wait_for_selector(".ending.revealed")

    def wait_until(self, expression):
        # Playwright's own wait_for_function needs eval, which the pages' security policy forbids.
        return self.page.evaluate(
            f"""async () => {{
              for (const end = Date.now() + 30000; Date.now() < end; ) {{
                const found = {expression};
                if (found) return found;
                await new Promise((done) => setTimeout(done, 4));
              }}
              throw new Error("The page is stuck at: " + document.body.innerText);
            }}"""
        )

    def next_target(self):
        """What the hand points at, once the table is waiting; `None` when the game is over."""
        target = self.wait_until(f"({_NEXT})({json.dumps(SETTLED)})")
        return None if target.get("over") else target

    def hand_is_on_the_next_thing(self):
        hand = self.page.locator(".hand")
        hand.wait_for()
        x, y = hand.evaluate("it => [it.style.left, it.style.top].map(parseFloat)")
        box = self.page.locator("[data-next]").bounding_box()
        return 0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]

    def take_a_step(self):
        """Tap where the hand points if this device has anything to do, and say whether it had."""
        target = self.page.evaluate(_NEXT, SETTLED)
        if target and not target.get("over"):
            self.page.touchscreen.tap(target["x"], target["y"])
            return True
        return False

    def follow_the_hand(self, until=None, most=4000):
        """Play as a child who cannot read would, and give the ids of what was tapped."""
        tapped = []
        while (target := self.next_target()) and target["id"] != until:
            assert len(tapped) < most, f"The game is going nowhere: {tapped[-12:]}"
            self.page.touchscreen.tap(target["x"], target["y"])
            tapped.append(target["id"])
        return tapped
