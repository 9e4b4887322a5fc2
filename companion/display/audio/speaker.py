"""Decides what the TV lets you hear of each screen: its cue, the pond, and the voice."""

from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from companion.core.game import Games
from companion.core.preferences import MAX_VOLUME
from companion.core.presenter import Sound
from companion.core.screen import Screen
from companion.display.audio.cards import choose_card
from companion.display.audio.mixer import Mixer
from companion.display.audio.voice import Voice
from companion.sounds import POND, sound_file
from companion.sounds.speech import sentences


class Noise(NamedTuple):
    sound: Sound
    sentences: list[str]
    pond: bool


class Speaker:
    def __init__(self, card: str | None = None, games: Games = MappingProxyType({}), root: Path = Path("/")) -> None:
        """`card` is the config's sound card, or None for the TV's."""
        self._games = games
        self._mixer = Mixer(partial(choose_card, card, root))
        self._voice = Voice(self._mixer.say)
        self._serial: int | None = None
        self._said: list[str] = []
        self._was_asking = False
        self._pond_volume = 0.0

    def follow(self, screen: Screen) -> Noise:
        """Returns what it set out to play."""
        volume = (screen.preferences.volume / MAX_VOLUME) ** 1.7  # steps that the ear finds even
        return Noise(self._cue(screen, volume), self._speech(screen, volume), self._pond(screen, volume))

    def cables_changed(self) -> None:
        """The TV may be on another socket now."""
        self._mixer.cables_changed()

    def close(self) -> None:
        self._voice.close()
        self._mixer.close()

    def _cue(self, screen: Screen, volume: float) -> Sound:
        """A cue from before the display came is not played."""
        cue = screen.cue
        fresh = self._serial is not None and cue.serial != self._serial
        self._serial = cue.serial if screen.play or screen.asking else None  # with neither, there is no engine yet
        if not (fresh and volume and screen.preferences.sound and (file := sound_file(cue.sound, self._games))):
            return ""
        self._mixer.play(file, volume)
        return cue.sound

    def _speech(self, screen: Screen, volume: float) -> list[str]:
        language = screen.preferences.language
        speaks = volume and (screen.speak or screen.preferences.voice) and not screen.asleep
        said = sentences(screen, language) if speaks else []
        new = [sentence for sentence in said if sentence not in self._said]
        answers_a_knob = bool(new and screen.asking and self._was_asking)
        self._said, self._was_asking = said, screen.asking is not None
        if answers_a_knob or not speaks:
            self._voice.drop_the_rest()
        if new:
            self._voice.read(new, language, volume)
        return new

    def _pond(self, screen: Screen, volume: float) -> bool:
        playing = screen.play and not screen.play.over and not screen.asleep
        volume = volume if playing and screen.preferences.sound and screen.preferences.pond else 0
        if volume != self._pond_volume:
            self._pond_volume = volume
            self._mixer.loop(sound_file(POND, self._games) if volume else None, volume)
        return volume > 0
