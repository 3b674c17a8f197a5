"""Record the lines that have changed, and delete those that are no longer said."""

import argparse
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from scripts.speech.lines import INDEX, RECORDINGS, VOICES, Line, read_json, script
from threepigs.library.catalogue import MESSAGES

_MANNER = SynthesisConfig(length_scale=1.05)
_PAUSE_SECONDS, _MARGIN_SECONDS = 0.22, 0.04
_SILENCE, _LOUDNESS = 0.02, 0.85
_SQUEEZE = 0.88
"""From 0 to 1. This gives about 30 kbit/s, which keeps English within 6 MB."""


@cache
def _piper(voice: str) -> Any:
    """`voice` is a name among Piper's own, or an `.onnx` file with its `.onnx.json` beside it."""
    if named := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice):
        region, language, speaker, quality = named.groups()
        path = f"{language}/{region}/{speaker}/{quality}/{voice}.onnx"
        _, voice = (hf_hub_download("rhasspy/piper-voices", it) for it in (f"{path}.json", path))
    return PiperVoice.load(voice)


def record(line: Line, path: Path) -> None:
    piper = _piper(line.voice)
    rate = piper.config.sample_rate
    margin, pause = int(rate * _MARGIN_SECONDS), np.zeros(int(rate * _PAUSE_SECONDS))
    parts = []
    # Piper runs on through a colon.
    text = re.sub(r": (\w)", lambda it: f". {it[1].upper()}", re.sub("[“”„«»]", "", line.text))
    for sentence in piper.synthesize(text, _MANNER):
        sound = sentence.audio_float_array
        heard = np.flatnonzero(abs(sound) > _SILENCE)
        parts += [sound[max(0, heard[0] - margin) : heard[-1] + margin], pause]
    draft = path.with_suffix(".draft")
    encoding = {"format": "MP3", "bitrate_mode": "AVERAGE", "compression_level": _SQUEEZE}
    soundfile.write(draft, np.concatenate(parts[:-1]) * _LOUDNESS, rate, **encoding)
    draft.replace(path)


def main() -> None:
    flags = argparse.ArgumentParser(prog="dev.py speech", description=__doc__)
    flags.add_argument("--language", choices=sorted(it.name for it in MESSAGES.iterdir()))
    flags.add_argument("--voice", help="the storyteller's: a Piper voice's name, or its .onnx file")
    flags.add_argument("--wolf", help="the wolf's, if it is another")
    asked, voices = flags.parse_args(), read_json(VOICES)
    if bool(asked.language) != bool(asked.voice) or (asked.wolf and not asked.voice):
        flags.error("give --language and --voice together")
    if asked.voice:
        voices[asked.language] = {"storyteller": asked.voice, "wolf": asked.wolf or asked.voice}
    scripts = {language: script(language, it) for language, it in voices.items()}
    wanted = {RECORDINGS / f"{line.name}.mp3": line for it in scripts.values() for line in it.lines}
    RECORDINGS.mkdir(exist_ok=True)
    for path, line in sorted(wanted.items()):
        if not path.exists():
            record(line, path)
            print(f"{path.name}: {line.text}", flush=True)
    for path in set(RECORDINGS.iterdir()) - {*wanted, INDEX}:
        path.unlink()
    index = {language: it.by_game for language, it in scripts.items()}
    for path, data in ((INDEX, index), (VOICES, voices)):
        path.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
    for language, it in scripts.items():
        print(f"{language}: {len(it.lines)} recordings.")
        if it.unworded:
            print(f"Left to the device's voice, for want of a wording: {', '.join(it.unworded)}")


if __name__ == "__main__":
    main()
