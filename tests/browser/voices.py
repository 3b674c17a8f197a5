"""Stands in for a device's voices, of which a test machine has none, and hears recordings."""

import json

from scripts.speech.lines import VOICES, read_json, script

_SWITCH_ON = """if (location.host) localStorage["threepigs.preferences"] =
  JSON.stringify({ ...JSON.parse(localStorage["threepigs.preferences"]), voice: true });"""

# A buffer is traced back to its file through the bytes that it was decoded from.
_LISTENER = """{
  const [names, texts] = [new WeakMap(), TEXTS];
  window.heard = [];
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    names.set(bytes, this.url.split("/").pop().split(".")[0]);
    return bytes;
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    names.set(buffer, names.get(bytes));
    return buffer;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (names.has(this.buffer)) {
      heard.push(texts[names.get(this.buffer)]);
      this.playbackRate.value = RATE;
    }
    start.apply(this, when);
  };
}"""

_STAND_IN = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => VOICES;
  speechSynthesis.speak = (it) => {
    if (it.text) spoken.push([it.voice.name, it.text]);
    it.onend?.();
  };
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


def voice(name, lang, **others):
    usual = {"voiceURI": name, "localService": True, "default": False}
    return {"name": name, "lang": lang, **usual, **others}


def give_voices(device, local=True, voices=None):
    """With no recordings. The page keeps each `[voice, text]` in `spoken`, and counts `tones`."""
    device.context.route("**/speech*/index.json", lambda it: it.fulfill(json={}))
    voices = voices or [
        voice("far away", "en-US", localService=False, default=True),
        voice("Bubbles", "en-US", default=True),
        voice("French", "fr-FR"),
        *([voice("here", "en-GB")] if local else []),
    ]
    device.context.add_init_script(_SWITCH_ON + _STAND_IN.replace("VOICES", json.dumps(voices)))


def listen(device, rate=40):
    """The page keeps the text of each recording that it plays, this much faster, in `heard`."""
    texts = {it.name: it.text for it in script("en", read_json(VOICES)["en"]).lines}
    listener = _LISTENER.replace("RATE", str(rate)).replace("TEXTS", json.dumps(texts))
    device.context.add_init_script(_SWITCH_ON + listener)


def hears(device, text):
    """Wait for a recording that begins in one of these `|` ways, and forget all before it."""
    wordings = json.dumps(text.split("|"))
    found = f"heard.findIndex((it) => {wordings}.some((one) => it.startsWith(one))) + 1"
    device.wait_until(f"heard.splice(0, {found}).length")
