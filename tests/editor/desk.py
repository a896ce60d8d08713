"""Works the editor as a designer does, through the window's events."""

import pygame

from firefight.board import Direction, Hex, Place
from firefight.client.editor.model.forces import with_unit
from firefight.client.editor.scene import Editor
from firefight.engine.words import Side


class Desk:
    def __init__(self, window):
        self.window = window
        self.press, self.button, self.type = window.press, window.click_button, window.type

    @property
    def editor(self):
        return next(scene for scene in reversed(self.window.app.scenes) if isinstance(scene, Editor))

    @property
    def scenario(self):
        return self.editor.bench.document.scenario

    @property
    def board(self):
        return self.editor.view.board

    @property
    def title(self):
        return getattr(self.window.scene, "title", None)

    def take(self, tray, label):
        self.button(tray)
        self.button(label)

    def at(self, name):
        return self.window.at(Place.parse(name))

    def click(self, *names, button=pygame.BUTTON_LEFT, shift=False):
        if shift:
            self.window.key_down(pygame.K_LSHIFT)
        for name in names:
            self.window.click(self.at(name), button)
        self.window.key_up(pygame.K_LSHIFT)

    def erase(self, *names):
        self.click(*names, button=pygame.BUTTON_RIGHT)

    def drag(self, first, *rest):
        window = self.window
        window.post(pygame.MOUSEBUTTONDOWN, pos=window.hover(self.at(first)), button=1)
        for name in rest:
            position = window.hover(self.at(name))
            window.frame()
        window.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        window.settle()

    def save_as(self, name):
        self.press("escape", "a")
        self.type(str(name))
        self.press("return")

    def two_tanks(self):
        """It leaves the USSR's Select tool in hand."""
        scenario = with_unit(self.scenario, Side.US, "m60a1", Hex.at(3, 5), Direction.SE, ride=False)
        self.editor.bench.change(
            "Tanks", with_unit(scenario, Side.USSR, "t62", Hex.at(12, 5), Direction.NW, ride=False)
        )
        self.editor.bench.side = Side.USSR
        self.editor.toolbox.take("Units")
        self.window.settle()
