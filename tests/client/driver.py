"""Works the client as a player does: through events on pygame's own queue."""

import pygame

from firefight.client.app import App
from firefight.client.overlay.pieces import area_of
from firefight.client.play.curtain import Curtain
from firefight.client.play.scene import PlayScene
from firefight.client.scenes.menu import Menu
from firefight.client.scenes.opening import PLAYERS, play
from firefight.client.settings import Settings
from firefight.client.window import Placing, Window
from firefight.engine.words import Side
from firefight.files.saves import Save
from tests.support import game_of

MODIFIERS = {"shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT), "ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL)}


class Driver:
    _windows = []

    def __init__(self, size=(1280, 720), **settings):
        pygame.display.init()
        pygame.font.init()
        window = Window(Placing([size], size))
        # Left to the garbage collector, an old window would close, and post its events, in the middle of a test.
        self._windows.append(window)
        if len(self._windows) > 3:
            self._windows.pop(0).system.destroy()
        pygame.event.clear()
        self.app = App(Settings(**{"animation": "off", "volume": 0} | settings), window)
        self.app.push(Menu(self.app))
        self.on_frame = lambda: None
        self.settle()

    @property
    def scene(self):
        return self.app.scene

    @property
    def play(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, PlayScene))

    @property
    def game(self):
        return self.play.table.game

    @property
    def orders(self):
        return [entry.order for entry in self.game.entries[1:]]

    def start(self, game, seed=1, **computers):
        game = game_of(game, seed) if isinstance(game, str) else game
        play(self.app, Save(game, dict(PLAYERS), computers={Side(side): level for side, level in computers.items()}))
        self.settle()
        return self.game

    def frame(self, seconds=0.25):
        self.app.frame(pygame.event.get(), seconds)
        self.on_frame()

    def settle(self):
        """Until the screen waits for a player."""
        self.post(pygame.USEREVENT)
        for _ in range(3000):
            self.frame()
            if not (pygame.event.peek() or self._busy()):
                return
        raise AssertionError("the screen never came to rest")

    def _busy(self):
        scene = self.scene
        if isinstance(scene, PlayScene):
            waiting = scene.active_tool or scene.table.handing_over or scene.table.finished or scene.table.waiting_for
            return not waiting or scene.map.camera.moving or scene.adviser.thinking or scene.guard > 0
        return isinstance(scene, Curtain) and not (self.labels() and self.app.buttons.placed[0][0].enabled)

    def resize(self, size):
        self.app.window.system.size = size
        self.settle()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key_down(self, code, mod=0):
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="", scancode=0)

    def key_up(self, code):
        self.post(pygame.KEYUP, key=code, mod=0, unicode="", scancode=0)

    def press(self, *keys):
        for key in keys:
            *held, name = key.split("+") if len(key) > 1 else [key]
            for modifier in held:
                self.key_down(MODIFIERS[modifier][0])
            self.key_down(pygame.key.key_code(name), sum(MODIFIERS[modifier][1] for modifier in held))
            self.key_up(pygame.key.key_code(name))
            for modifier in held:
                self.key_up(MODIFIERS[modifier][0])
            self.settle()

    def type(self, text):
        self.settle()
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def hover(self, position, buttons=(0, 0, 0)):
        position = tuple(map(round, position))
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=buttons)
        return position

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.hover(start), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.hover(end), button=button)
        self.settle()

    def click(self, position, button=pygame.BUTTON_LEFT):
        self.drag(position, position, button)

    def double_click(self, position):
        self.click(position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.hover(position), button=pygame.BUTTON_LEFT, clicks=2)
        self.post(pygame.MOUSEBUTTONUP, pos=self.hover(position), button=pygame.BUTTON_LEFT, clicks=2)
        self.settle()

    def labels(self):
        return [command.label for command, _ in self.app.buttons.placed]

    def click_button(self, label, number=0):
        """The first whose label starts so."""
        matching = [area for command, area in self.app.buttons.placed if command.label.startswith(label)]
        assert matching, f"no button '{label}' among {self.labels()}"
        self.click(matching[number].center)

    def at(self, place):
        camera = self.scene.map.camera
        return sum((camera.at(hex) for hex in place.hexes), pygame.Vector2()) / len(place.hexes)

    def show(self, *hexes):
        """Zoom out to the whole map if any is off the screen."""
        camera = self.scene.map.camera
        if not all(camera.viewport.inflate(-20, -20).collidepoint(camera.at(hex)) for hex in hexes):
            self.press("home")

    def counter(self, unit):
        scene = self.scene
        piece = next(piece for piece in scene.map.pieces(scene.view) if piece.unit and piece.unit.id == unit)
        return area_of(piece, scene.map.camera, self.app.px).center

    def go_ahead(self):
        """If the last order has met a caution."""
        if any(label in ("End movement", "Go ahead") for label in self.labels()):
            self.press("return")

    def lift_curtain(self):
        if self.scene is self.play and self.play.table.handing_over:
            self.press("h")
        if isinstance(self.scene, Curtain):
            self.press("return")

    def peek(self):
        """Until the decision passes."""
        self.press("shift+p")
        if self.scene is not self.play:
            self.click_button(self.game.deciding.label)

    def pixels(self):
        return pygame.image.tobytes(self.app.surface, "RGB")
