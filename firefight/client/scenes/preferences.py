"""The settings screen."""

from functools import partial

from firefight.client.scenes.choices import Choice, ChoicePage
from firefight.client.settings import ANIMATION_SPEEDS, TEXT_SCALES
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.keys import for_this_system


class Preferences(ChoicePage):
    title = "Settings"

    def choices(self) -> list[Choice]:
        settings = self.app.settings
        return [
            Choice(
                "Text size",
                "Text, buttons and the smallest counters all grow with it.",
                {size: size.capitalize() for size in TEXT_SCALES},
                settings.text_size,
                partial(self._set, "text_size"),
            ),
            Choice(
                "Animation",
                "Moves, shots, dice and shells. A click or Esc skips any of them.",
                {speed: speed.capitalize() for speed in ANIMATION_SPEEDS},
                settings.animation,
                partial(self._set, "animation"),
            ),
            Choice(
                "Volume",
                "Shots, hits and dice as they are animated, and a chime for your turn.",
                {0: "Off"} | {volume: f"{volume}%" for volume in range(20, 101, 20)},
                settings.volume,
                self._set_volume,
            ),
            Choice(
                "Pass unasked",
                "Pass for a side when both players can see that it has nothing to do.",
                {True: "On", False: "Off"},
                settings.auto_pass,
                partial(self._set, "auto_pass"),
            ),
            Choice(
                "Map pictures",
                "Play on the picture that a map was traced from, if it has one.",
                {True: "On", False: "Off"},
                settings.map_pictures,
                partial(self._set, "map_pictures"),
            ),
            Choice(
                "Scrolling",
                for_this_system(
                    "What it does to the map. In Auto a wheel zooms and two fingers pan. With Ctrl it zooms."
                ),
                {"auto": "Auto", "zoom": "Zoom", "pan": "Pan"},
                settings.scrolling,
                partial(self._set, "scrolling"),
            ),
        ]

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.app.speaker.play("shot")

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.settings.store()
        self.app.refit()

    def layout(self) -> list[Placed]:
        full_screen = Command("Full screen", self.app.toggle_full_screen, "f11", self.app.window.placing.full_screen)
        return super().layout() + self.footer([full_screen], [])
