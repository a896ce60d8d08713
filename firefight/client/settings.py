"""The player's preferences, kept between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from firefight.client.ui.pointing import Scrolling
from firefight.files.errors import FileError
from firefight.files.folders import home
from firefight.files.scenarios import read_as, to_yaml
from firefight.files.text import write_whole

TextSize = Literal["normal", "large", "projector"]
Animation = Literal["normal", "fast", "off"]

TEXT_SCALES: dict[TextSize, float] = {"normal": 1.0, "large": 1.2, "projector": 1.4}
ANIMATION_SPEEDS: dict[Animation, float | None] = {"normal": 1.0, "fast": 2.5, "off": None}


class Settings(Struct):
    text_size: TextSize = "normal"
    animation: Animation = "normal"
    auto_pass: bool = True
    map_pictures: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    scrolling: Scrolling = "auto"
    ruleset: str = ""
    """The file of the ruleset to play by, or a shipped one's name. With none, each battle has its own rules."""

    @staticmethod
    def load() -> "Settings":
        with suppress(FileError):
            settings: Settings = read_as(_path(), Settings)
            return settings
        return Settings()

    def store(self) -> None:
        """Preferences that cannot be kept still hold for this run."""
        with suppress(OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_whole(_path(), to_yaml(self).encode())


def _path() -> Path:
    return home() / "settings.yaml"
