"""Sound effects and the narrator's voice, against stand-ins for each platform's habits."""

import pytest
from playwright.sync_api import expect

from tests.browser.voices import give_voices, hears, listen, voice

PAIR = [{"name": "Ana"}, {"name": "Ben"}]


def apple(name, lang, uri):
    return voice(name, lang, voiceURI=f"com.apple.{uri}", default=True)


SAFARI = [
    apple("Bulles", "en-US", "speech.synthesis.voice.Bubbles"),
    apple("Eddy", "en-US", "eloquence.en-US.Eddy"),
    apple("Karen", "en-AU", "voice.compact.en-AU.Karen"),
    apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
    apple("Grand-mère", "fr-FR", "eloquence.fr-FR.Grandma"),
    apple("Amélie", "fr-CA", "voice.compact.fr-CA.Amelie"),
    apple("Thomas", "fr-FR", "voice.compact.fr-FR.Thomas"),
    apple("Sandy", "de-DE", "eloquence.de-DE.Sandy"),
]
CHROME_ON_MACOS = [voice("Eddy (English (US))", "en-US"), voice("Samantha", "en-US")]
FIREFOX_ON_ANDROID = [
    voice(tag, tag) for tag in ("eng-USA-f000", "eng-GB-f000", "spa-ESP-f000", "spa-MEX-f000")
]
CHROME_ON_ANDROID = [voice(tag, tag) for tag in ("en_us", "en_gb")]
WINDOWS = [voice("David", "en-US"), voice("Zira", "en-US", default=True)]

# As on iOS: speech and sound start only while a trusted event of one kind is being handled.
NEEDS_ACTIVATION = """{
  const activated = () => window.event?.isTrusted && window.event.type === "KIND";
  const speak = speechSynthesis.speak;
  let woken = false;
  speechSynthesis.speak = (it) => {
    woken ||= activated();
    if (woken) speak(it);
  };
  window.AudioContext = class extends AudioContext {
    allowed = false;
    constructor() { super(); window.madeDuring = window.event?.type ?? "no event"; }
    get state() { return this.allowed ? "running" : "suspended"; }
    async resume() { this.allowed ||= activated(); }
  };
}"""


@pytest.mark.parametrize(
    ("voices", "locale", "language", "chosen"),
    [
        (SAFARI, "en-US", "en", "Samantha"),
        (SAFARI, "en-US", "fr", "Thomas"),
        (SAFARI, "fr-CA", "fr", "Amélie"),
        (SAFARI, "de-DE", "de", "Sandy"),
        (CHROME_ON_MACOS, "en-US", "en", "Samantha"),
        (FIREFOX_ON_ANDROID, "en-GB", "en", "eng-GB-f000"),
        (FIREFOX_ON_ANDROID, "es-MX", "es", "spa-MEX-f000"),
        (CHROME_ON_ANDROID, "en-GB", "en", "en_gb"),
        (WINDOWS, "en-US", "en", "Zira"),
    ],
)
def test_the_best_of_a_platforms_voices_is_chosen(devices, voices, locale, language, chosen):
    device = devices(preferences={"language": language}, locale=locale)
    give_voices(device, voices=voices)
    device.sit_at_new("race", PAIR)
    assert device.wait_until("spoken[0]")[0] == chosen


@pytest.mark.parametrize("kind", ["touchend", "pointerup", "keydown", "click"])
def test_sound_and_speech_start_on_whichever_event_the_browser_counts(device, kind):
    give_voices(device)
    device.context.add_init_script(NEEDS_ACTIVATION.replace("KIND", kind))
    device.sit_at_new("race", PAIR)
    page = device.page
    acts = {
        "keydown": lambda: page.keyboard.press("a"),
        "click": lambda: page.mouse.click(1, 1),
    }
    act = acts.get(kind, lambda: page.touchscreen.tap(1, 1))
    page.evaluate("document.body.click()")
    act()
    assert device.wait_until("window.madeDuring") == "no event"
    act()
    page.evaluate("""async () => {
      (await fromApp("audio/sound.js")).sound("tap");
      await (await fromApp("audio/speech.js")).speak("ok");
    }""")
    assert page.evaluate("tones") > 0
    assert ["here", "OK"] in page.evaluate("spoken")


def test_sound_plays_through_the_silent_switch_and_gives_way_when_muted(device):
    device.context.add_init_script("navigator.audioSession = { type: 'auto' }")
    device.sit_at_new("race", PAIR)
    device.play("roll")
    device.wait_until("navigator.audioSession.type === 'playback'")
    device.press("Turn sound off")
    device.wait_until("navigator.audioSession.type === 'auto'")
    device.press("Turn sound on")
    device.wait_until("navigator.audioSession.type === 'playback'")


def test_the_narrator_uses_a_local_voice_and_nudges_a_player_who_hesitates(device):
    give_voices(device)
    device.page.clock.install()
    device.sit_at_new("dice", PAIR)
    device.wait_until("spoken[1]")
    device.page.clock.run_for(10_000)
    voices, (call, prompt, nudge) = zip(*device.page.evaluate("spoken"), strict=True)
    assert (set(voices), "Red Pig" in call, "Red Pig" in prompt) == ({"here"}, True, False)
    assert ("roll" in prompt, "roll" in nudge, prompt == nudge) == (True, True, False)
    assert device.hand_is_on_the_next_thing()


def test_with_no_local_voice_the_caption_and_the_hand_carry_the_game(device):
    give_voices(device, local=False)
    device.sit_at_new("race", PAIR)
    expect(device.caption).to_have_text("Ana, roll the die!")
    assert device.hand_is_on_the_next_thing()
    assert device.page.evaluate("spoken") == []


def test_one_tap_mutes_effects_and_voice_and_that_outlasts_a_reload(device):
    give_voices(device)
    device.sit_at_new("race", PAIR, options={"track": "MstbGstb"})
    device.play("roll", "roll", "roll")
    assert device.page.evaluate("tones") > 0
    assert "Blue Pig" in str(device.page.evaluate("spoken"))
    device.press("Turn sound off")
    device.page.reload()
    device.settle()
    device.play("roll", "roll", "roll")
    assert device.page.evaluate("[tones, spoken]") == [0, []]
    expect(device.page.get_by_role("button", name="Turn sound on")).to_be_visible()


@pytest.mark.parametrize("late", [False, True])
def test_a_voice_that_needs_a_tap_is_woken_by_one_and_the_hand_stands_in_until_then(device, late):
    give_voices(device)
    device.context.add_init_script("""{
      const speak = speechSynthesis.speak;
      let woken = false;
      speechSynthesis.speak = (it) => {
        window.tried = true;
        woken ||= window.event?.type === "touchend";
        if (woken) speak(it);
      };
    }""")
    if late:
        # The list of recordings never comes, and the voice waits for it.
        device.context.route("**/speech*/index.json", lambda it: None)
    device.page.clock.install()
    device.sit_at_new("race", PAIR, options={"track": "MstbGstb"})
    device.wait_until("window.tried")
    device.page.clock.run_for(1500)
    assert device.page.locator(".hand").is_visible()
    assert device.page.evaluate("spoken") == []
    device.play("roll")
    for _ in range(2 * late):
        device.page.clock.run_for(3000)
    assert "Blue Pig" in str(device.page.evaluate("spoken"))


SHOW = """(isShown) => {
  Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# As in Safari, the clock of a context that has been in the background never moves again.
FREEZING = """{
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
      const freeze = () => Object.defineProperty(this, "currentTime", { value: 0 });
      addEventListener("visibilitychange", freeze, { once: true });
    }
  };
}"""
MAKE_A_NOISE = """async () => {
  (await fromApp("audio/sound.js")).sound("tap");
  await (await fromApp("audio/speech.js")).speak("say.menu");
}"""


def test_a_hidden_tab_is_silent_and_has_its_sound_again_on_coming_back(devices):
    device = devices(preferences={"music": True})
    listen(device, rate=0.001)
    device.context.add_init_script(FREEZING + NOTE_VOLUMES)
    device.launch().tap(device.page.locator(".horizon .right"))
    hears(device, "Hello!")
    device.page.evaluate(SHOW, False)
    device.page.evaluate(MAKE_A_NOISE)
    device.wait_until("contexts.every((it) => it.state === 'closed')")
    assert device.page.evaluate("volumes.length = 0, heard") == []

    device.page.evaluate(SHOW, True)
    device.wait_until("contexts.at(-1).currentTime > 0 && volumes.at(-1) > 0")
    device.press("Menu")
    hears(device, "This is the menu.")


def test_the_devices_voice_stops_in_a_hidden_tab(device):
    give_voices(device)
    device.context.add_init_script("""{
      const speak = speechSynthesis.speak;
      speechSynthesis.speak = ({ text, voice }) => speak({ text, voice });
      speechSynthesis.cancel = () => (spoken.length = 0);
    }""")
    device.sit_at_new("race", PAIR)
    device.wait_until("spoken.length")
    device.page.evaluate(SHOW, False)
    device.page.evaluate(MAKE_A_NOISE)
    assert device.page.evaluate("spoken") == []


NOTE_VOLUMES = """{
  window.volumes = [];
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (volume, ...how) {
    volumes.push(volume);
    return setTargetAtTime.call(this, volume, ...how);
  };
}"""


def test_the_music_gives_way_to_speech_and_has_a_switch_of_its_own(devices):
    device = devices(preferences={"music": True})
    listen(device, rate=1)
    device.context.add_init_script(NOTE_VOLUMES)
    device.launch().tap(device.page.locator(".horizon .right"))
    hears(device, "Hello!")
    under_speech = device.page.evaluate("volumes.at(-1)")
    assert under_speech > 0
    device.wait_until(f"volumes.at(-1) > 3 * {under_speech}")
    device.press("Menu")
    device.tap(device.page.get_by_text("Music", exact=True))
    hears(device, "That is switched off.")
    assert device.page.evaluate("volumes.at(-1)") == 0


@pytest.mark.parametrize(
    ("locale", "has_voices", "code"),
    [("en-GB", False, "recorded"), ("fr-FR", True, "device"), ("fr-FR", False, "none")],
)
def test_the_menu_says_what_voice_there_is(devices, locale, has_voices, code):
    device = devices(locale=locale)
    if has_voices:
        give_voices(device)
    device.launch().tap(device.page.locator(".open-menu"))
    said = device.page.evaluate(f"async () => (await fromApp('words/words.js')).t('voice.{code}')")
    expect(device.page.locator("dialog[open]")).to_contain_text(said)
