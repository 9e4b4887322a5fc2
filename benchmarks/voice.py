"""Checks that a helper's sentences come back as written, from each voice through a speech recogniser.

python -m benchmarks.voice record DIR [--piper HOME]   # in the project's environment
python benchmarks/voice.py hear DIR                    # in one that has torch, transformers and scipy
"""

import argparse
import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

RECOGNISER = "openai/whisper-base"
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def sentences() -> Iterator[str]:
    """What is said on a helped person's turns, once for each kind of sentence and each card."""
    from companion.games import TABLE_GAMES
    from companion.rehearsal.rig import Rig
    from companion.sounds.speech import sentences as said_of

    for game in TABLE_GAMES:
        rig, rng = Rig(), Random(1)
        rig.change_person("Lucy", helper=True)
        rig.start(game, ["Lucy", "bot:2"])
        while (asking := rig.wait_for_prompt()) and not rig.match.over:
            for _ in asking.prompt.choices:
                yield from said_of(rig.tv(), "en") if rig.tv().speak else ()
                rig.press("right")
            rig.choose(rig.wanted_key(rng))
            rig.clock.advance(1)


def record(folder: Path, piper_home: Path) -> None:
    from companion.display.audio import piper
    from companion.display.audio.voice import espeak, speakable

    kinds = {re.sub(r"\d+", "", sentence): sentence for sentence in sentences()}
    piper.PATIENCE_SECONDS = 120
    folder.mkdir(parents=True, exist_ok=True)
    kinder = piper.Piper(piper_home, folder / "cache")
    for number, sentence in enumerate(kinds.values()):
        for voice, speak in (("espeak", espeak), ("piper", kinder.record)):
            (folder / f"{voice}-{number}.wav").write_bytes(speak(speakable(sentence), "en"))
    kinder.close()
    (folder / "sentences.json").write_text(json.dumps(list(kinds.values())))


def words_of(text: str) -> list[str]:
    words = re.findall(r"[a-z]+|\d+", text.lower().replace("’", "").replace("'", ""))
    return [str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in words]


def hear(folder: Path) -> None:
    from scipy.io import wavfile
    from scipy.signal import resample_poly
    from transformers import pipeline

    recognise = pipeline("automatic-speech-recognition", RECOGNISER)
    written = json.loads((folder / "sentences.json").read_text())
    for voice in ("espeak", "piper"):
        whole = matched = 0
        for number, sentence in enumerate(written):
            rate, samples = wavfile.read(folder / f"{voice}-{number}.wav")
            sound = resample_poly(samples / 32768, 16000, rate).astype("float32")
            heard = recognise(sound, generate_kwargs={"language": "en", "max_new_tokens": 60})["text"]
            blocks = SequenceMatcher(None, words_of(sentence), words_of(heard)).get_matching_blocks()
            matched += sum(block.size for block in blocks)
            whole += words_of(sentence) == words_of(heard)
            if words_of(sentence) != words_of(heard):
                print(f"  {voice}: “{sentence}” came back as “{heard.strip()}”", flush=True)
        words = sum(len(words_of(sentence)) for sentence in written)
        print(f"{voice}: {whole} of {len(written)} sentences and {matched / words:.0%} of {words} words", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=("record", "hear"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--piper", type=Path, default=Path("/opt/companion-voice"))
    asked = parser.parse_args()
    record(asked.folder, asked.piper) if asked.step == "record" else hear(asked.folder)
