"""A 1920x1080 window for the benchmarks. It is in memory unless ``SDL_VIDEODRIVER`` names another driver."""

import os

import pygame

from firefight.client.app import App
from firefight.client.scenes.menu import Menu
from firefight.client.settings import Settings
from firefight.client.window import Placing, Window

SIZE = (1920, 1080)
FRAME = 1 / 60


def menu() -> App:
    """At rest."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    app = App(Settings(animation="off"), Window(Placing([SIZE], SIZE)))
    app.push(Menu(app))
    while not app.idle:
        app.frame([], FRAME)
    return app
