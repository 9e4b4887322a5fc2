"""The sounds and the voices, through the real SDL mixer."""

import itertools
import os
import sys
import threading
import wave
from array import array
from contextlib import closing
from io import BytesIO
from queue import SimpleQueue

import pygame
import pytest
from msgspec.structs import replace

from companion.core.panels import Spelling
from companion.core.preferences import Preferences
from companion.core.screen import Cue
from companion.display.audio import piper, voice
from companion.display.audio.mixer import RATE, VOICE_LEVEL
from companion.display.audio.piper import Piper
from companion.display.audio.speaker import Speaker
from companion.games import GAMES
from companion.sounds import FOLDER, sound_file
from companion.sounds.speech import sentences
from tests.display.screens import PLAY, asked
from tests.display.test_sound_cards import PI_4, machine

FULL_SCALE = 32768


def recording(samples=b"abcd"):
    with wave.open(file := BytesIO(), "wb") as opened:
        opened.setparams((1, 2, RATE, 0, "NONE", ""))
        opened.writeframes(samples)
    return file.getvalue()


@pytest.fixture(autouse=True)
def no_real_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("AUDIODEV", "default")


@pytest.fixture
def effects(monkeypatch):
    """Gets the device and the volume of each effect that reaches SDL."""
    played = SimpleQueue()

    class Clip(pygame.mixer.Sound):
        def play(self):
            played.put((os.environ["AUDIODEV"], self.get_volume()))

    monkeypatch.setattr(pygame.mixer, "Sound", Clip)
    return played


def follow(*screens):
    with closing(Speaker()) as speaker:
        return [speaker.follow(screen) for screen in screens]


def cued(serial, **preferences):
    return replace(asked("list", preferences=Preferences(**preferences)), cue=Cue(serial, "tick"))


def test_every_sound_is_small_ends_without_a_click_and_leaves_room_for_the_voice_and_the_pond():
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    decoded = {file.stem: array("h", pygame.mixer.Sound(file).get_raw()) for file in FOLDER.glob("*.mp3")}
    pygame.mixer.quit()
    peaks = {name: max(max(samples), -min(samples)) / FULL_SCALE for name, samples in decoded.items()}
    pond = peaks.pop("pond")
    assert pond < 0.06 and min(peaks.values()) > 0.1
    assert max(peaks.values()) + pond + VOICE_LEVEL < 1
    assert all(abs(samples[-1]) < 300 for samples in decoded.values())
    assert all(len(decoded[name]) < 2 * RATE and (FOLDER / f"{name}.mp3").stat().st_size < 10_000 for name in peaks)


def test_each_animal_has_a_call_of_its_own():
    faces = [file.stem.removesuffix("_cheer") for file in (FOLDER.parent / "art").glob("*[a-z]_cheer.svg")]
    assert len({sound_file(f"call_{face}", GAMES).read_bytes() for face in faces}) == len(faces) == 11


def test_a_cue_plays_once_and_not_when_it_is_old_or_sound_is_off():
    screens = cued(4), cued(5), cued(5), cued(6, sound=False), cued(7, volume=0), cued(8)
    unknown = replace(cued(9), cue=Cue(9, "no such sound"))
    assert [noise.sound for noise in follow(*screens, unknown)] == ["", "tick", "", "", "", "tick", ""]


def test_the_pond_plays_behind_a_game_while_its_switch_is_on():
    playing = cued(1)
    silent = [cued(1, pond=False), cued(1, sound=False), replace(playing, play=None), replace(playing, asleep=True)]
    silent.append(replace(playing, play=replace(PLAY, over=True)))
    assert [noise.pond for noise in follow(playing, *silent, playing)] == [True, *[False] * 5, True]


def test_no_device_is_fine(monkeypatch, effects):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such device")
    follow(cued(1), cued(2))
    assert effects.empty()


def test_sound_follows_the_cable(tmp_path, effects):
    with closing(Speaker(root=machine(tmp_path, PI_4, ["disconnected", "connected"]))) as speaker:
        speaker.follow(cued(1))
        speaker.follow(cued(2, volume=5))
        assert effects.get(timeout=60) == ("default:CARD=vc4hdmi1", 1)
        machine(tmp_path, PI_4, ["connected", "disconnected"])
        speaker.follow(cued(3, volume=5))
        assert effects.get(timeout=60) == ("default:CARD=vc4hdmi0", 1)
        assert pygame.mixer.Channel(1).get_busy(), "the pond moves too"


def test_speech_never_holds_up_an_effect(monkeypatch, effects):
    thinking, done = threading.Event(), threading.Event()
    monkeypatch.setattr(voice, "espeak", lambda *_: thinking.set() or (done.wait(60) and b""))
    with closing(Speaker()) as speaker:
        speaker.follow(cued(1, voice=True))
        assert thinking.wait(60)
        speaker.follow(cued(2, voice=True))
        assert effects.get(timeout=30)
        done.set()


def test_the_voice_reads_only_what_is_new():
    first, second = (asked("list", preferences=Preferences(voice=True), cursor=cursor) for cursor in (0, 1))
    heard = [noise.sentences for noise in follow(first, second, second)]
    assert heard == [["Ann, what would you like to do?", "Choice 0.", "One short line."], ["Choice 1."], []]


def test_a_helper_speaks_on_her_turn_alone_and_again_on_her_next():
    others = asked("board", purpose="turn")
    hers = replace(others, speak=True)
    assert [len(noise.sentences) for noise in follow(others, hers, others, hers)] == [0, 3, 0, 3]


def test_neither_a_hand_nor_a_password_is_spoken():
    hand = asked("board")
    hand = replace(hand, asking=replace(hand.asking, prompt=replace(hand.asking.prompt, private=True, simple=True)))
    for screen, cursor in itertools.product((hand, asked("keys", panel=Spelling("abc", secret=True))), (True, False)):
        assert sentences(screen, "en", cursor) == ["Ann, what would you like to do?"]


@pytest.fixture
def espeak(tmp_path, monkeypatch):
    """A stand-in that notes what it is given, and answers with a recording of two samples."""
    (tmp_path / "said.wav").write_bytes(recording())
    program = tmp_path / "espeak-ng"
    program.write_text(f'#!/bin/sh\ncd "{tmp_path}"; echo "$@" > arguments; /bin/cat > words; /bin/cat said.wav\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return program


def test_a_name_reaches_the_voice_as_words_and_never_as_an_option(espeak):
    played = SimpleQueue()
    with closing(voice.Voice(lambda *heard: played.put(heard))) as reader:
        reader.read(["--help [[Zoë]]\x01"], "de", 0.5)
        assert played.get(timeout=60) == (recording(), 0.5)
    assert (espeak.parent / "words").read_text("utf-8").split() == ["--help", "Zoë"]
    assert (espeak.parent / "arguments").read_text().split()[-2:] == ["-v", "de"]


def test_with_no_speech_engine_the_voice_is_silent(espeak):
    espeak.unlink()
    assert voice.espeak("Hello", "en") == b""


FAKE_PIPER = """
import sys, wave
folder = sys.argv[sys.argv.index("--output-dir") + 1]
for number, line in enumerate(sys.stdin):
    if "crash" in line:
        sys.exit(1)
    if "hang" in line:
        sys.stdin.read()
    with wave.open(f"{folder}/{number}.wav", "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(line.strip().encode("utf-16-le"))
    print(f"INFO:__main__:Wrote {folder}/{number}.wav", file=sys.stderr, flush=True)
"""


@pytest.fixture
def open_piper(tmp_path, monkeypatch):
    """A stand-in for Piper's command line, whose samples are the letters that it was given."""
    monkeypatch.setattr(piper, "PATIENCE_SECONDS", 60)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python").write_text(f"#!{sys.executable}\n{FAKE_PIPER}")
    (tmp_path / "bin/python").chmod(0o755)
    (tmp_path / "en_US-test-medium.onnx").touch()
    return lambda: closing(Piper(tmp_path, tmp_path))


def said(words):
    return recording(words.encode("utf-16-le"))


def test_piper_speaks_its_own_languages_and_remembers_what_it_said(open_piper, tmp_path):
    with open_piper() as kind:
        assert [kind.record("Hello", language) for language in ("en", "de")] == [said("Hello"), b""]
    (tmp_path / "bin/python").unlink()
    with open_piper() as kind:
        assert [kind.record(words, "en") for words in ("Hello", "Goodbye")] == [said("Hello"), b""]


def test_pipers_cache_is_bounded_and_a_damaged_sentence_is_made_again(open_piper, tmp_path, monkeypatch):
    monkeypatch.setattr(piper, "CACHE_BYTES", len(said("One")))
    with open_piper() as kind:
        kind.record("One", "en")
        (first,) = (tmp_path / "voice").iterdir()
        first.write_bytes(b"")
        assert [kind.record("One", "en") for _ in range(2)] == [b"", said("One")]
        os.utime(first, (0, 0))
        assert kind.record("Two", "en") == said("Two") and not first.exists()


def test_a_piper_that_crashes_or_hangs_leaves_the_sentence_to_espeak(open_piper, monkeypatch):
    with open_piper() as kind:
        assert [kind.record(words, "en") for words in ("crash", "Hello")] == [b"", said("Hello")]
        monkeypatch.setattr(piper, "PATIENCE_SECONDS", 0)
        assert kind.record("hang", "en") == b""
