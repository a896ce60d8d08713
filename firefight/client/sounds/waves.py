"""The sounds, made from noise and sine waves."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

Sound = Literal["shot", "hit", "shell", "dice", "your_turn"]
Wave = NDArray[np.float64]

RATE = 44_100
_PEAKS: dict[Sound, float] = {"shot": 0.45, "hit": 0.5, "shell": 0.5, "dice": 0.3, "your_turn": 0.18}


def samples(sound: Sound) -> NDArray[np.int16]:
    """One channel at ``RATE``. It fades in and out, so that it does not click."""
    wave = {"shot": _shot, "hit": _hit, "shell": _shell, "dice": _dice, "your_turn": _chime}[sound]()
    time = np.arange(len(wave)) / RATE
    wave = wave * np.minimum(1, time / 0.002) * np.minimum(1, time[::-1] / 0.03)
    scaled: Wave = wave / np.abs(wave).max() * _PEAKS[sound] * 32767
    return scaled.astype(np.int16)


def _fading(seconds: float, decay: float) -> Wave:
    return np.exp(-np.arange(round(seconds * RATE)) / RATE / decay)


def _noise(seconds: float, low: float, high: float, decay: float) -> Wave:
    """Noise that lies mostly between two frequencies, and falls to about a third in ``decay`` seconds."""
    envelope = _fading(seconds, decay)
    hertz = np.fft.rfftfreq(len(envelope), 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 2)
    white = np.random.default_rng(round(high)).standard_normal(len(envelope))
    noise = np.fft.irfft(np.fft.rfft(white) * band, len(envelope))
    return envelope * noise / float(np.abs(noise).max())


def _tone(seconds: float, hertz: float, decay: float) -> Wave:
    envelope = _fading(seconds, decay)
    return np.sin(2 * np.pi * hertz * np.arange(len(envelope)) / RATE) * envelope


def _mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each wave starts at its own time in seconds."""
    wave = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        wave[round(start * RATE) :][: len(part)] += part
    return wave


def _shot() -> Wave:
    return _noise(0.35, 400, 3000, 0.025) + 0.7 * _noise(0.35, 90, 500, 0.08)


def _hit() -> Wave:
    ring = _tone(0.5, 523, 0.07) + _tone(0.5, 1187, 0.05)
    return _noise(0.5, 80, 700, 0.11) + 0.18 * ring


def _shell() -> Wave:
    return _noise(0.9, 50, 260, 0.22) + 0.3 * _noise(0.9, 300, 1500, 0.05)


def _dice() -> Wave:
    bounces = ((0, 1, 2600), (0.06, 0.7, 3300), (0.13, 0.6, 2200), (0.18, 0.4, 3000), (0.215, 0.25, 2500))
    return _mixed(*((start, level * _noise(0.07, 900, pitch, 0.007)) for start, level, pitch in bounces))


def _chime() -> Wave:
    return _mixed((0, _tone(0.62, 587.3, 0.09)), (0.12, _tone(0.5, 880, 0.11) * (1 - _fading(0.5, 0.002))))
