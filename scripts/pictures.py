"""Retake the manual's screenshots, and the PNG icons: `python3 dev.py pictures`."""

from collections.abc import Callable, Iterator
from contextlib import closing
from io import BytesIO
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.icons import icons
from support.browser import chromium, positions
from support.browser.device import Device
from support.browser.scenes import PAGES
from support.browser.screens import SHORT_PHONE
from support.server import running

ROOT = Path(__file__).resolve().parents[1]
MANUAL, RULES = ROOT / "docs/pictures", ROOT / "docs/rules/pictures"
# A tablet on its side and a small phone, less their browsers' bars.
WIDE, PHONE = (1080, 690), SHORT_PHONE
GAP = 24
_TEAM_CHOOSING = (
    "position: team players=3 at=5 pieces=straw,straw,straw,sticks,bricks to_go=13 dice=2,3"
)

Shots = Iterator[tuple[Path, bytes]]
NewDevice = Callable[..., Any]


def _shot(device: Any, selector: str = "html") -> bytes:
    device.page.evaluate("document.fonts.ready")
    device.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    if selector == "html":
        if device.page.locator("[data-next]").count():
            device.page.wait_for_selector(".hand")
        return bytes(device.page.screenshot())
    device.page.locator(".hand").evaluate("it => it.style.display = 'none'")
    return bytes(device.page.locator(selector).first.screenshot())


def _good_roll(view: dict[str, Any]) -> bool:
    built = all(any(house["complete"] for house in village) for village in view["villages"])
    faces = view["faces"]
    keeping = view["phase"] == "keep" and faces.count("window") == 2 and "wolf" in faces
    return keeping and built and positions.tiles_out(view) >= 15


def dice(new: NewDevice) -> Shots:
    device = new(WIDE)
    device.sit_at(positions.reach("dice", _good_roll, players=3))
    faces = device.position()["view"]["faces"]
    device.play(*(f"die-{die}" for die, face in enumerate(faces) if face == "window"))
    yield RULES / "dice-table.png", _shot(device)
    yield RULES / "dice-dice.png", _shot(device, ".mat")
    yield RULES / "dice-houses.png", _shot(device, ".village.active")


def race(new: NewDevice) -> Shots:
    device = new(WIDE)
    device.sit_at(positions.late_race("roll"))
    yield RULES / "race-table.png", _shot(device)
    yield RULES / "race-houses.png", _shot(device, ".players")


def chase(new: NewDevice) -> Shots:
    device = new(WIDE)
    device.sit_at(positions.late_chase())
    yield RULES / "chase-table.png", _shot(device)
    device.sit_at_new("chase", [{"name": "Ana"}, {"name": "Ben"}])
    yield RULES / "chase-pigs.png", _shot(device, ".clearing")


def team(new: NewDevice) -> Shots:
    device = new(WIDE)
    device.sit_at(_TEAM_CHOOSING)
    device.play("die-0")
    yield RULES / "team-table.png", _shot(device)


def phones(new: NewDevice) -> Shots:
    """The README's picture: all four games, side by side."""
    device = new(PHONE, device_scale_factor=1.25)
    screens = []
    for record in (
        _TEAM_CHOOSING,
        positions.late_race("roll"),
        positions.reach("dice", _good_roll, players=3),
        positions.late_chase(),
    ):
        device.sit_at(record)
        screens.append(_shot(device))
    yield MANUAL / "phones.png", _side_by_side(*screens)


def no_words(new: NewDevice) -> Shots:
    device = new(PHONE)
    screens = []
    for record in (
        positions.late_dice("buy", players=2, tiles=9),
        positions.late_dice("blow", players=2, tiles=9),
        positions.late_race("take", players=3),
        positions.reach("chase", lambda view: view["phase"] == "act"),
    ):
        device.sit_at(record)
        device.page.evaluate("document.body.style.webkitTextFillColor = 'transparent'")
        screens.append(_shot(device))
    yield MANUAL / "no-words.png", _side_by_side(*screens)


def own_pig(new: NewDevice) -> Shots:
    device = new(PHONE)
    screens = []
    for scene in ("maker", "book", "village", "garden", "room"):
        PAGES[scene](device)
        device.page.wait_for_selector(".mirror, .spot", state="attached")
        screens.append(_shot(device))
    yield MANUAL / "own-pig.png", _side_by_side(*screens[:2])
    yield MANUAL / "village.png", _side_by_side(*screens[2:])


def real_table(new: NewDevice) -> Shots:
    device, screens = new(PHONE), []
    line = "dice+houses.1=sd-swp-br,wwp+houses.2=bdp-bw+turn=2+rolled=roof,wolf,window,window,door"
    device.visit(f"/board/{line}", "[aria-busy=false] .ranking")
    for part in (".own-village", ".card:has(.thrown-dice)", ".verdict"):
        device.page.locator(part).first.evaluate("it => scrollTo(0, it.offsetTop - 64)")
        screens.append(_shot(device))
    device.visit("/throw/dice")
    yield MANUAL / "real-table.png", _side_by_side(*screens, _shot(device))


def endings(new: NewDevice) -> Shots:
    device = new(PHONE)
    screens = []
    for record in (
        positions.finished("dice", players=3, awards=True),
        positions.dice_tie(),
        positions.finished("race", players=4),
        positions.finished("chase", players=3),
    ):
        device.sit_at(record)
        screens.append(_shot(device))
    yield MANUAL / "endings.png", _side_by_side(*screens)


def coaching(new: NewDevice) -> Shots:
    device = new(PHONE)
    screens = []
    for record in (
        positions.reach("dice", _good_roll, players=3),
        positions.late_dice("buy", players=3, tiles=12),
        positions.reach("race", _choice_of_victims, players=4),
        positions.reach("chase", lambda view: view["phase"] == "act" and any(view["scores"])),
    ):
        device.sit_at(record)
        device.light_the_bulb()
        screens.append(_shot(device))
    yield MANUAL / "hints.png", _side_by_side(*screens)

    device = new((800, PHONE[1]))
    device.visit(f"/review/{device.store(positions.finished('dice', seed=2))}", ".graph")
    device.tap(device.page.locator(".chart"))
    page = _shot(device)
    device.resize(PHONE)
    device.tap(device.page.locator(".moment:has(.slip)").last)
    device.page.wait_for_selector(".versions")
    yield MANUAL / "review.png", _side_by_side(page, _shot(device))


def _choice_of_victims(view: dict[str, Any]) -> bool:
    return view["phase"] == "take" and sum(not pig["why_not"] for pig in view["pigs"]) > 1


def together(new: NewDevice) -> Shots:
    seats = [{"name": "Ana"}, {"open": True}, {"open": True}, {"bot": "easy"}]
    host, guest = new((960, PHONE[1])).host("race", seats), new(PHONE)
    new(PHONE).join(host.page.url, pig=1, name="Grandpa")
    guest.page.goto(host.page.url)
    guest.page.wait_for_selector(".newcomer")
    host.page.wait_for_selector(".badge.phone")
    yield MANUAL / "inviting.png", _side_by_side(_shot(host), _shot(guest))
    teacher = new((1100, 560))
    PAGES["classroom"](teacher)
    yield MANUAL / "classroom.png", _shot(teacher)


def _side_by_side(*shots: bytes) -> bytes:
    screens = [Image.open(BytesIO(shot)) for shot in shots]
    width = sum(screen.width + GAP for screen in screens) + GAP
    sheet = Image.new("RGB", (width, screens[0].height + 2 * GAP), "#472a1c")
    left = GAP
    for screen in screens:
        sheet.paste(screen, (left, GAP))
        left += screen.width + GAP
    sheet.save(made := BytesIO(), "png")
    return made.getvalue()


def home(new: NewDevice) -> Shots:
    device = new(WIDE)
    device.visit("/", ".world")
    yield MANUAL / "home.png", _shot(device)


def main() -> None:
    with (
        TemporaryDirectory() as data,
        running(Path(data), seed=1, public_url="http://pigs.local:7447") as server,
        sync_playwright() as playwright,
        closing(chromium.launch(playwright)) as browser,
    ):

        def new(size: tuple[int, int], **context: Any) -> Any:
            return Device(browser, server, size, locale="en-GB", **context)

        takes = [home, dice, race, chase, phones, no_words, endings, coaching, together, own_pig]
        takes += [real_table, team]
        for path, png in chain(icons(browser.new_page()), *(take(new) for take in takes)):
            Image.open(BytesIO(png)).save(path, optimize=True)
            print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
