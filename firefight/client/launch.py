"""Opening the window, running it, and leaving with the game saved whatever goes wrong."""

import sys
import traceback
from collections.abc import Callable

import pygame

from firefight.client.app import App
from firefight.client.overlay.counters import window_icon
from firefight.client.scenes.menu import Menu
from firefight.client.settings import Settings
from firefight.client.ui.dialog import Dialog
from firefight.client.window import Placing, Window, placing_for, start_display

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.05
_INTERNAL_ERROR = 70


def launch(begin: Callable[[App], None] | None = None) -> int:
    """``begin`` opens a screen over the menu. Raises ``NoDisplay``."""
    window = Window(placing_for(start_display(), Placing.load()))
    pygame.font.init()
    pygame.key.set_repeat(300, 45)
    window.system.set_icon(window_icon())
    app = App(Settings.load(), window)
    app.push(Menu(app))
    try:
        if begin:
            begin(app)
        return run(app)
    finally:
        for scene in reversed(app.scenes):
            scene.close()
        window.last_placing().store()
        pygame.quit()


def run(app: App) -> int:
    clock, failures = pygame.time.Clock(), 0
    while app.running:
        events = [pygame.event.wait(500)] if app.idle else []
        events = [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
        try:
            app.frame(without_stale_repeats(events, app.held), min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
        except Exception as error:
            failures += 1
            report_failure(app, error)
            if failures > 3:
                break
    return _INTERNAL_ERROR if failures else 0


def without_stale_repeats(events: list[pygame.Event], held: set[int]) -> list[pygame.Event]:
    """During a slow frame pygame goes on repeating a key, since it has not yet read that the key was let go."""
    stale = held & {event.key for event in events if event.type == pygame.KEYUP}
    kept = []
    for event in events:
        if event.type == pygame.KEYUP:
            stale.discard(event.key)
        if not (event.type == pygame.KEYDOWN and event.key in stale):
            kept.append(event)
    return kept


def report_failure(app: App, error: Exception) -> None:
    """Save first, then say what happened, from the safety of the menu."""
    from firefight.client.play.scene import PlayScene

    kept = [scene.table.host.rescue() for scene in app.scenes if isinstance(scene, PlayScene)]
    summary = " ".join([f"Firefight met an error of its own ({type(error).__name__}: {error}).", *kept])
    traceback.print_exception(error)
    print(summary, file=sys.stderr)
    app.home()
    app.push(Dialog(app, "Something went wrong", f"{summary}\n\nThe details are on standard error."))
