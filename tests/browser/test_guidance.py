"""A child who cannot read is shown and told what to do."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from threepigs.games import GAMES

# Stands in for the device's voices, of which a test machine has none.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { name: "far away", lang: "en-US", localService: false, default: true },
    { name: "Bubbles", lang: "en-US", localService: true, default: true },
    { name: "French", lang: "fr-FR", localService: true },
    ...(LOCAL ? [{ name: "here", lang: "en-GB", localService: true }] : []),
  ];
  speechSynthesis.speak = (it) => {
    if (it.text) spoken.push([it.voice.name, it.text]);
    it.onend?.();
  };
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


TRIED = {
    "dice": {"spinner", "roll", "reroll"},
    "race": {"die"},
    "chase": {"gather", "build", "end", "huff-dice"},
}


def give_voices(device, local=True):
    device.context.add_init_script(VOICES.replace("LOCAL", str(local).lower()))


def hand_touches_the_next_thing(device):
    expect(device.page.locator(".hand")).to_be_visible()
    tip = device.page.locator(".hand").evaluate(
        "it => [it.style.left, it.style.top].map(parseFloat)"
    )
    box = device.page.locator("[data-next]").bounding_box()
    return 0 <= tip[0] - box["x"] <= box["width"] and 0 <= tip[1] - box["y"] <= box["height"]


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_explains_itself_and_the_hand_leads_to_its_end(device, game):
    device.launch().tap(device.page.locator(f"[data-game={game}] .learn"))
    lessons = set()
    while device.next_target()["id"] == "next":
        assert hand_touches_the_next_thing(device)
        lessons.add(device.caption.inner_text())
        device.play("next")
    assert len(lessons) >= 2
    assert hand_touches_the_next_thing(device)
    assert set(device.follow_the_hand()) >= TRIED[game]
    assert device.position()["view"]["over"]
    device.press("Play a whole game", role="link")
    expect(device.page.get_by_text("Who is playing?")).to_be_visible()


def test_tapping_what_cannot_be_done_says_why(device):
    def one_wolf(view):
        return (
            view["phase"] == "keep"
            and view["faces"][0] == "wolf"
            and view["faces"].count("door") == 2
        )

    device.sit_at(positions.reach("dice", one_wolf))
    device.play("brick-door")
    expect(device.caption).to_have_text("That needs 4 doors, and you have 2.")
    device.play("die-0")
    expect(device.caption).to_have_text("A wolf stays until your turn is over.")

    device.sit_at(positions.late_race("take"))
    device.play(f"seat-{device.position()['to_move']}")
    expect(device.caption).to_have_text("That's you! Pick someone else.")

    device.sit_at(positions.late_chase())
    device.play("d4")
    expect(device.caption).to_have_text("That's the wolf's den. Keep out!")


def test_the_narrator_uses_a_local_voice_and_nudges_a_player_who_hesitates(device):
    give_voices(device)
    device.page.clock.install()
    device.sit_at_new("dice", [{"name": "Ana"}, {"name": "Ben"}])
    assert device.page.evaluate("spoken[0]") == ["here", "Ana, roll the dice!"]
    device.page.clock.run_for(10_000)
    assert device.page.evaluate("spoken") == [["here", "Ana, roll the dice!"]] * 2
    assert hand_touches_the_next_thing(device)


def test_with_no_local_voice_the_caption_and_the_hand_carry_the_game(device):
    give_voices(device, local=False)
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}])
    expect(device.caption).to_have_text("Ana, roll the die!")
    assert hand_touches_the_next_thing(device)
    assert device.page.evaluate("spoken") == []


def test_one_tap_mutes_effects_and_voice_and_that_is_remembered(device):
    give_voices(device)
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}], options={"track": "MstbGstb"})
    device.play("roll", "roll", "roll")
    assert device.page.evaluate("tones") > 0
    assert ["here", "Ben, roll the die!"] in device.page.evaluate("spoken")
    device.press("Turn sound off")
    device.page.reload()
    device.settle()
    device.play("roll", "roll", "roll")
    assert device.page.evaluate("[tones, spoken]") == [0, []]
    expect(device.page.get_by_role("button", name="Turn sound on")).to_be_visible()


def test_a_voice_that_needs_a_tap_is_woken_by_one_and_the_hand_stands_in_until_then(device):
    give_voices(device)
    device.context.add_init_script("""{
      const speak = speechSynthesis.speak;
      let woken = false;
      speechSynthesis.speak = (it) => {
        woken ||= window.event?.type === "click";
        if (woken) speak(it);
      };
    }""")
    device.page.clock.install()
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}], options={"track": "MstbGstb"})
    device.page.clock.run_for(1500)
    assert device.page.locator(".hand").is_visible()
    assert device.page.evaluate("spoken") == []
    device.play("roll")
    assert ["here", "Ben, roll the die!"] in device.page.evaluate("spoken")
