"""The pages still work with a translator, forced colours, large text, or a narrow window."""

from playwright.sync_api import expect

from support.browser.checks import layout_faults
from support.browser.scenes import PAGES, TABLES
from support.browser.screens import PHONE, SIDEWAYS_PHONE, TABLET

# As Chrome's does, but into capitals. Gives the number of texts that are new to it.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const fresh = texts.filter((it) => it.data.trim() && !it.parentElement.closest("font, svg"));
  return fresh.map((it) => {
    const textContent = it.data.toUpperCase();
    it.before(Object.assign(document.createElement("font"), { textContent }));
    it.remove();
  }).length;
}"""

# The fill of each shape that has no words or picture, and the edge of each thing that is chosen.
COLOURS = """() => {
  const shapes = [...document.body.querySelectorAll(":not(svg, svg *, input)")].flatMap((it) =>
    [null, "::before", "::after"].flatMap((part) => {
      const { content, background, boxShadow } = getComputedStyle(it, part);
      const isShape = part ? content === '""' : !it.children.length && !it.textContent.trim();
      const isPainted = !background.startsWith("rgba(0, 0, 0, 0) none") || boxShadow !== "none";
      return isShape && isPainted ? [`${it.className} ${part} ${background} ${boxShadow}`] : [];
    }));
  const chosen = [...document.querySelectorAll(":checked + span, [aria-pressed=true]")];
  return { shapes, edges: chosen.map((it) => getComputedStyle(it).outlineStyle) };
}"""

CAPTION_SIZE = """(caption) => {
  const words = caption.querySelector("span");
  return [parseFloat(getComputedStyle(words).fontSize), words.offsetHeight - caption.clientHeight];
}"""


def test_a_translated_table_keeps_up_with_the_game(devices):
    plain, translated = devices(), devices()
    record = "position: dice houses.1=sd-sw rolled=roof,roof,door,window,window"
    for device in (plain, translated):
        device.sit_at(record)
    at_first = translated.page.evaluate(TRANSLATE)
    scores = plain.page.locator(".score").all_text_contents()
    for target in ("stop", "straw-roof", "house-0-0"):
        for device in (plain, translated):
            device.play(target)
        assert 0 < translated.page.evaluate(TRANSLATE) < at_first
        for part in (".caption", ".plate", ".commands"):
            said = [it.upper() for it in plain.page.locator(part).all_text_contents()]
            expect(translated.page.locator(part)).to_have_text(said)
    assert plain.page.locator(".score").all_text_contents() != scores


def test_forced_colours_hide_no_choice_and_no_shape(devices):
    device, edges = devices(PHONE, color_scheme="dark"), []
    for scene in (PAGES["setup"], PAGES["maker"], PAGES["book"], TABLES["chase-act"]):
        device.page.emulate_media(forced_colors="none")
        scene(device)
        usual = device.page.evaluate(COLOURS)
        device.page.emulate_media(forced_colors="active")
        forced = device.page.evaluate(COLOURS)
        assert forced["shapes"] == usual["shapes"] != []
        edges += forced["edges"]
    assert edges
    assert "none" not in edges


def test_at_twice_the_size_of_text_everything_still_fits(devices):
    device = devices(PHONE, locale="de")
    browser = device.context.new_cdp_session(device.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in ("race-roll", "home", "setup", "book", "rules"):
        {**PAGES, **TABLES}[name](device)
        assert layout_faults(device, [SIDEWAYS_PHONE, TABLET, PHONE]) == {}, name
    expect(device.page.locator(".rulebook p").first).to_have_css("font-size", "32px")
    device.resize(TABLET)
    expect(device.page.locator("body")).to_have_css("font-size", "32px")


def test_no_caption_is_below_14_px_on_the_narrowest_phone(devices):
    device = devices((320, 568), locale="de")
    TABLES["dice-long-hint"](device)
    assert layout_faults(device, [(568, 320), (320, 568)]) == {}
    # Only its length decides a caption's size, so this goes for every language.
    for length in range(10, 250, 10):
        device.caption.locator("span").evaluate(
            """async (it, text) => {
              it.style = (await fromApp("table/narrator.js")).captionStyle(text);
              it.lastChild.data = text;
            }""",
            ("Strohdach " * 25)[:length],
        )
        size, spill = device.caption.evaluate(CAPTION_SIZE)
        assert size >= 14, length
        assert spill <= 0, length


def test_a_long_page_keeps_its_way_out_in_view(devices):
    device = devices(SIDEWAYS_PHONE)
    home = device.page.locator(".page > header a")
    for name in ("setup", "editor", "rules"):
        PAGES[name](device)
        device.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        expect(device.page.locator("h1")).not_to_be_in_viewport()
        expect(home).to_be_in_viewport(ratio=1)
    home.tap()
    device.page.wait_for_selector(".world")
