"""Stands in for a device's voices, of which a test machine has none."""

import json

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
    """The page then keeps each `[voice, text]` in `spoken`, and counts its `tones`."""
    voices = voices or [
        voice("far away", "en-US", localService=False, default=True),
        voice("Bubbles", "en-US", default=True),
        voice("French", "fr-FR"),
        *([voice("here", "en-GB")] if local else []),
    ]
    device.context.add_init_script(_STAND_IN.replace("VOICES", json.dumps(voices)))
