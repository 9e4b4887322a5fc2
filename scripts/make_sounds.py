"""Makes the files in companion/sounds, which the TV and phones both play: `python scripts/make_sounds.py`.

It needs `pip install ".[sounds]"`. Each sound is set to a loudness, and measured again as its MP3 decodes.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy import signal

FOLDER = Path(__file__).resolve().parents[1] / "companion" / "sounds"
RATE = 22050
HIGHEST_PEAK = -7  # dBFS, which leaves room for the voice and the pond

Wave = NDArray[np.float64]
Curve = Sequence[float]  # values at even steps from a sound's start to its end
C5, D5, E5, F5, G5, A5, C6, E6, G6, A6, C7 = 523, 587, 659, 698, 784, 880, 1047, 1319, 1568, 1760, 2093
random = np.random.default_rng(1)


# Raw materials


def along(curve: Curve, seconds: float) -> Wave:
    return np.interp(np.linspace(0, 1, int(seconds * RATE)), np.linspace(0, 1, len(curve)), curve)


def times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def shaped(wave: Wave, attack: float = 0.003, release: float = 0.02) -> Wave:
    """Fades both ends, so that neither clicks."""
    elapsed = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, elapsed / attack) * np.minimum(1, elapsed[::-1] / release)


def band(wave: Wave, low: float, high: float) -> Wave:
    filtered: Wave = signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)
    return filtered / np.abs(filtered).max()


def hiss(seconds: float, low: float, high: float, level: Curve = (1, 0.3, 0.1, 0)) -> Wave:
    return shaped(band(random.normal(size=int(seconds * RATE)), low, high) * along(level, seconds))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Lays waves over each other, each from its time."""
    mixed = np.zeros(max(int(at * RATE) + len(wave) for at, wave in parts))
    for at, wave in parts:
        mixed[int(at * RATE) :][: len(wave)] += wave
    return mixed


def run(step: float, *waves: Wave) -> Wave:
    return mix(*((index * step, wave) for index, wave in enumerate(waves)))


# Instruments


def struck(hertz: float, seconds: float, partials: dict[float, float]) -> Wave:
    """Higher partials die away sooner."""
    t = times(seconds)
    audible = [(ratio, level) for ratio, level in partials.items() if ratio * hertz < RATE * 0.45]
    tones = [
        level * np.sin(2 * np.pi * ratio * hertz * t) * np.exp(-5 * ratio**0.6 * t / seconds)
        for ratio, level in audible
    ]
    return shaped(np.sum(tones, axis=0), 0.002)


def marimba(hertz: float, seconds: float = 0.3) -> Wave:
    return struck(hertz, seconds, {1: 1, 4: 0.25, 9.2: 0.05})


def bell(hertz: float, seconds: float = 0.4) -> Wave:
    return struck(hertz, seconds, {1: 1, 2: 0.3, 2.76: 0.25, 5.4: 0.1})


def knock(hertz: float) -> Wave:
    return mix((0, struck(hertz, 0.08, {1: 1, 1.6: 0.6, 2.7: 0.4})), (0, 0.5 * hiss(0.03, hertz, min(hertz * 4, 9000))))


def knocks(hertz: float, *moments: float, dying: float = 1) -> Wave:
    return mix(*((at, dying**index * knock(hertz * random.uniform(0.85, 1.25))) for index, at in enumerate(moments)))


def whistle(seconds: float, pitch: Curve, level: Curve = (0.6, 1, 0.8, 0), overtone: float = 0.1) -> Wave:
    phase = 2 * np.pi * np.cumsum(along(pitch, seconds)) / RATE
    return shaped((np.sin(phase) + overtone * np.sin(2 * phase)) * along(level, seconds), 0.008)


def throat(seconds: float, pitch: Curve, *formants: Curve, level: Curve = (0.7, 1, 0.9, 0.2), rasp: float = 0) -> Wave:
    """A voice: the harmonics of `pitch`, loudest near the formants. `rasp` is the rate at which it rattles."""
    hertz = along(pitch, seconds)
    phase, wave = 2 * np.pi * np.cumsum(hertz) / RATE, np.zeros(len(hertz))
    for n in range(1, int(7000 / max(pitch))):
        nearness = sum(1 / (1 + ((n * hertz / along(formant, seconds) - 1) * 7) ** 2) for formant in formants)
        wave += np.sin(n * phase + n * n) * nearness / n**0.4
    if rasp:
        wave *= 0.55 - 0.45 * np.cos(2 * np.pi * rasp * times(seconds))
    return shaped(wave / np.abs(wave).max() * along(level, seconds), 0.01)


def horn(hertz: float, seconds: float, slide: float = 1) -> Wave:
    return throat(seconds, (hertz, hertz, hertz * slide), (hertz,), (900, 1500, 1000), level=(1, 0.9, 0.8, 0.6, 0))


def chord(seconds: float, *pitches: float) -> Wave:
    return run(0.006, *(horn(hertz, seconds) / len(pitches) ** 0.5 for hertz in pitches))


def drop(hertz: float) -> Wave:
    return whistle(0.09, (hertz, hertz * 1.3, hertz * 2.4), (1, 0.6, 0.2, 0), 0)


def chinks(count: int, step: float) -> Wave:
    return run(step, *(bell(random.choice((G6, A6, C7, 2349, 2637)), 0.3) for _ in range(count)))


def quack(hertz: float, seconds: float = 0.17) -> Wave:
    return throat(seconds, (hertz * 0.9, hertz, hertz * 0.75), (700, 1150, 900), (1900,), (2900,), rasp=70)


def pond() -> Wave:
    """Lapping water, a few drops and far birds. The water ebbs to nothing at both ends, so it loops with no seam."""
    seconds = 24
    swell = np.sin(np.pi * 5 * times(seconds) / seconds) ** 2 * along(random.uniform(0.5, 1, 40), seconds)
    water = hiss(seconds, 250, 1100, (1, 1)) * (swell + 0.3 * np.minimum(1, along((0, 12, 0), seconds)))
    drops = [(at, 0.2 * drop(random.uniform(450, 900))) for at in (1.7, 4.9, 5.15, 9.6, 13.8, 17.4, 17.7, 21.9)]
    chirp = whistle(0.09, (2900, 3700, 3300))
    birds = [(at, 0.06 * run(0.15, *[chirp] * count)) for at, count in ((3, 3), (11.5, 2), (19.6, 4))]
    return mix((0, water), *drops, *birds)


# The sounds, by their loudness in LUFS over the loudest 0.4 s

RECIPES: dict[int, dict[str, Callable[[], Wave]]] = {
    -38: {"pond": pond},
    -32: {"tick": lambda: marimba(1200, 0.06)},
    -25: {
        "choose": lambda: run(0.06, marimba(E5, 0.2), marimba(988, 0.2)),
        "back": lambda: run(0.06, marimba(E5, 0.2), marimba(440, 0.2)),
        "refuse": lambda: run(0.13, horn(233, 0.11), horn(196, 0.14)),
        "countdown": lambda: marimba(A5, 0.25),
        "shake": lambda: knocks(1500, 0, 0.05, 0.12, 0.17, 0.25, 0.3, 0.38, 0.43),
        "flip": lambda: run(0.07, hiss(0.09, 1200, 4500, (0.2, 1, 0)), hiss(0.09, 1800, 6000, (0.3, 1, 0))),
        "peck": lambda: knocks(1700, 0, 0.11, 0.22),
        "dice": lambda: knocks(950, 0, 0.04, 0.17, 0.22, 0.33, 0.41, 0.47, 0.53, 0.57, dying=0.93),
    },
    -21: {
        "turn": lambda: run(0.14, bell(G5, 0.5), bell(C6, 0.6)),
        "coins": lambda: run(0.07, *(bell(hertz, 0.3) for hertz in (G6, C7, A6, 2637))),
        "pay": lambda: run(0.08, *(bell(hertz, 0.25) for hertz in (A6, 1397, 1175))),
        "build": lambda: mix((0, knocks(380, 0, 0.15, 0.3)), (0.44, bell(C6, 0.5))),
        "steal": lambda: mix((0, run(0.11, *map(marimba, (330, 392, 415)))), (0.36, whistle(0.25, (600, 900, 1900)))),
        "oops": lambda: run(0.24, horn(311, 0.22), horn(277, 0.45, 0.85)),
        "quack": lambda: run(0.21, quack(290), quack(270)),
        "splash": lambda: mix((0, drop(330)), (0.03, 0.6 * hiss(0.4, 700, 4000)), (0.22, 0.4 * drop(700))),
        "cluck": lambda: run(0.13, quack(420, 0.07), quack(400, 0.07), throat(0.22, (480, 720, 660), (900,), (1800,))),
        "fox": lambda: run(0.28, throat(0.25, (110, 135), (500,), (1300,), rasp=32), horn(620, 0.16, 1.5)),
        "brawl": lambda: mix((0, knocks(260, 0, 0.14, 0.22, 0.4, 0.5)), (0.05, 0.6 * quack(150, 0.55))),
        "duel": lambda: run(0.17, chord(0.14, 294, 440), chord(0.14, 294, 440), chord(0.45, 349, 523)),
        "drumroll": lambda: run(0.045, *(hiss(0.09, 180, 3000) * (0.3 + beat / 28) for beat in range(20))),
        "award": lambda: run(0.07, *(bell(hertz, 0.6) for hertz in (C6, E6, G6, C7))),
        "call_frog": lambda: run(0.2, *(throat(0.16, (hz, hz * 1.3), (800,), (1900,), rasp=42) for hz in (150, 190))),
        "call_otter": lambda: run(
            0.1, *(whistle(0.08, (hz, hz * 1.6, hz), overtone=0.5) for hz in (900, 1000, 950, 1200))
        ),
        "call_rabbit": lambda: run(
            0.24, *(whistle(0.22, (hz, hz * 2.2, hz * 1.8, hz * 2.6), (1, 0.7, 0)) for hz in (260, 330))
        ),
        "call_hedgehog": lambda: mix(
            (0, run(0.12, *(hiss(0.09, 900, 2600, (0.2, 1, 0)) for _ in range(3)))),
            (0.38, 0.6 * throat(0.14, (500, 760), (1500,), rasp=55)),
        ),
        "call_owl": lambda: run(0.27, whistle(0.18, (410, 460, 430)), whistle(0.45, (420, 450, 410, 380))),
        "call_turtle": lambda: run(0.24, drop(240), drop(300), whistle(0.3, (300, 340, 470), overtone=0.5)),
        "call_cat": lambda: throat(0.6, (520, 760, 720, 480), (600, 1100, 1000, 600), (2600, 2000, 1400, 1000)),
        "call_bear": lambda: throat(0.6, (95, 135, 120, 85), (400, 700, 450), (900, 1200, 800), rasp=27),
        "call_mouse": lambda: run(0.14, whistle(0.09, (2300, 3100, 2700)), whistle(0.15, (2400, 3400, 3000))),
        "call_duck": lambda: run(0.16, quack(340, 0.12), quack(320, 0.12), quack(290, 0.2)),
        "call_robot": lambda: run(0.09, *(whistle(0.08, (hertz,) * 2, (1, 1), 0.6) for hertz in (A5, D5, 1175))),
    },
    -18: {
        "jackpot": lambda: mix(
            (0, 0.7 * chinks(14, 0.055)), (0.1, run(0.12, *(marimba(hz, 0.6) for hz in (C5, E5, G5, C6))))
        ),
        "landmark": lambda: mix((0, run(0.1, *map(bell, (C5, E5, G5)))), (0.3, chord(0.9, E5, G5, C6))),
        "nearly": lambda: run(0.26, chord(0.22, 392, C5), chord(0.22, 440, D5), chord(0.7, 494, D5, F5)),
        "fanfare": lambda: mix(
            (0, run(0.15, *(horn(hertz, 0.14) for hertz in (392, C5, E5, G5)))),
            (0.62, chord(0.28, C5, F5, A5)),
            (0.92, chord(1.0, C5, E5, G5, C6)),
            (0.92, 0.25 * chinks(8, 0.08)),
        ),
    },
}


def loudness(wave: Wave) -> float:
    """Of the loudest 0.4 s, by ITU-R BS.1770."""
    meter, block = pyloudnorm.Meter(RATE), int(0.4 * RATE) + 1
    padded = np.pad(wave, (0, block))
    return float(max(meter.integrated_loudness(padded[start:][:block]) for start in range(0, len(wave), RATE // 20)))


def peak(wave: Wave) -> float:
    """In dBFS, also between the samples."""
    return float(20 * np.log10(np.abs(signal.resample_poly(wave, 4, 1)).max()))


def main() -> int:
    FOLDER.mkdir(exist_ok=True)
    missed = []
    for target, recipes in RECIPES.items():
        for name, recipe in recipes.items():
            wave, path = recipe(), FOLDER / f"{name}.mp3"
            gain = min(target - loudness(wave), HIGHEST_PEAK - 0.5 - peak(wave))
            soundfile.write(path, wave * 10 ** (gain / 20), RATE, bitrate_mode="VARIABLE", compression_level=0.7)
            heard = soundfile.read(path)[0]
            figures = f"{len(heard) / RATE:5.2f} s {path.stat().st_size:6} bytes"
            print(f"{name:14} {figures} {loudness(heard):6.1f} LUFS (for {target}) peak {peak(heard):5.1f} dBFS")
            if abs(loudness(heard) - target) > 2 or peak(heard) > HIGHEST_PEAK:
                missed.append(name)
    if missed:
        print("Too loud or too quiet:", ", ".join(missed))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
