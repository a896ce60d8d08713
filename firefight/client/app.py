"""The window, the stack of screens, and one frame of input and drawing."""

from __future__ import annotations

from collections.abc import Iterable

import pygame
import pygame_gui
from pygame_gui.elements import UITextEntryBox, UITextEntryLine

from firefight.client.settings import TEXT_SCALES, Settings
from firefight.client.sounds.speaker import Speaker
from firefight.client.ui.commands import Buttons
from firefight.client.ui.keys import is_letter, key_name, latin_key
from firefight.client.ui.pointing import Pointing
from firefight.client.ui.scene import Scene
from firefight.client.ui.style import BAR, Metrics, widget_theme
from firefight.client.ui.widget_text import adapt_widget_text
from firefight.client.window import SMALLEST, Window

ERRAND = pygame.event.custom_type()
"""An event by which another thread has its ``run`` called on the window's."""

# Held keys repeat only where a repeat can do no harm: never Space or Enter.
_REPEATING = {
    pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE, pygame.K_DELETE,
}  # fmt: skip
# pygame_gui shows a change over the frames after the event that caused it.
_FRAMES_TO_SETTLE = 3
_MODIFIERS = {
    pygame.K_LCTRL: pygame.KMOD_CTRL, pygame.K_RCTRL: pygame.KMOD_CTRL, pygame.K_LMETA: pygame.KMOD_META,
    pygame.K_RMETA: pygame.KMOD_META, pygame.K_LALT: pygame.KMOD_ALT, pygame.K_RALT: pygame.KMOD_ALT,
}  # fmt: skip

adapt_widget_text()


class App:
    px: Metrics
    manager: pygame_gui.UIManager
    buttons: Buttons

    def __init__(self, settings: Settings, window: Window) -> None:
        self.settings, self.window = settings, window
        self.speaker = Speaker(settings)
        self.scenes: list[Scene] = []
        self.running = True
        self.area = pygame.Rect()
        self.held: set[int] = set()
        self._managers: dict[Metrics, pygame_gui.UIManager] = {}
        self._built: Scene | None = None
        self._still: Scene | None = None
        """The screen of the last frame, unless it was changing by itself."""

        self._frames_owed = 0
        self._pointing = Pointing()
        self._typing_in: pygame.Rect | None = None
        pygame.key.stop_text_input()
        self.refit()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.surface

    @property
    def mouse(self) -> tuple[int, int]:
        """Where it last was, in pixels."""
        return self._pointing.position

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def idle(self) -> bool:
        """Nothing will change until the next event."""
        return not self._frames_owed

    @property
    def shift_held(self) -> bool:
        return bool(self.held & {pygame.K_LSHIFT, pygame.K_RSHIFT})

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._frames_owed = _FRAMES_TO_SETTLE

    def pop(self) -> None:
        self.remove(self.scene)

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes:
            self.scenes.remove(scene)
            scene.close()

    def home(self) -> None:
        """Back to the first screen, or to a later one that is a home of its own."""
        while len(self.scenes) > 1 and not self.scene.is_home:
            self.pop()

    def quit(self) -> None:
        self.running = False

    def rebuild(self) -> None:
        """Have the top screen make its widgets again."""
        self._built = None

    def refit(self) -> None:
        """After the window or the text size has changed."""
        width, height = self.surface.size
        self.area = pygame.Rect(0, 0, max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        self.px = Metrics.of(self.area.size, TEXT_SCALES[self.settings.text_size], self.window.density)
        if self.px not in self._managers:
            theme = widget_theme(self.px)
            self._managers[self.px] = pygame_gui.UIManager(self.area.size, theme, enable_live_theme_updates=False)
        self.manager = self._managers[self.px]
        self.manager.set_window_resolution(self.area.size)
        self.manager.mouse_pos_scale_factor = [self.window.density] * 2
        self.rebuild()

    def toggle_full_screen(self) -> None:
        self.window.set_full_screen(not self.window.placing.full_screen)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        events = list(events)
        sliding = bool(events) and self._still is self._built is self.scene and all(map(self.scene.only_slides, events))
        for event in events:
            self._frames_owed = _FRAMES_TO_SETTLE
            if not sliding:
                self._lay_out()
            self._dispatch(event)
        if self.idle:
            return
        if not sliding:
            self._lay_out()
        scene = self.scene
        changing = scene.update(seconds)
        self._frames_owed = _FRAMES_TO_SETTLE if changing or scene.sharpening else self._frames_owed - 1
        if sliding and not changing and self._built is self.scene is scene:
            self._slide()
        else:
            self._draw(seconds)
        self._still = None if changing else scene
        self.window.flip()
        self._follow_focus()

    def _draw(self, seconds: float) -> None:
        self._lay_out()
        self.manager.update(seconds)
        surface = self.surface
        surface.fill(BAR)
        self.scene.draw(surface)
        self._draw_widgets(surface)
        self.scene.draw_over_widgets(surface)

    def _slide(self) -> None:
        """The window still holds the last frame, of which only the map is out of date."""
        surface = self.surface
        surface.set_clip(self.scene.draw_slid(surface))
        self._draw_widgets(surface)
        surface.set_clip(None)

    def _draw_widgets(self, surface: pygame.Surface) -> None:
        self.manager.draw_ui(surface)
        self.buttons.draw_long_rows(surface)

    def _follow_focus(self) -> None:
        """Text input is on only in a text box, since an input method would swallow the shortcuts."""
        focused = self.manager.focused_set or ()
        box = next((pygame.Rect(e.rect) for e in focused if isinstance(e, UITextEntryLine | UITextEntryBox)), None)
        if box == self._typing_in:
            return
        self._typing_in = box
        if box:
            pygame.key.set_text_input_rect([length / self.window.density for length in box])
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def _lay_out(self) -> None:
        while self._built is not self.scene:
            self.manager.set_focus_set(None)
            self.manager.clear_and_reset()  # type: ignore[no-untyped-call]
            self.buttons, self._built = Buttons(self.manager, self.px), self.scene
            self.scene.build()
        self.buttons.show(self.scene.layout())

    def _dispatch(self, event: pygame.Event) -> None:
        self.window.follow(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = pygame.Event(event.type, event.dict | {"key": latin_key(event.key, event.scancode)})
        if event.type == pygame.KEYDOWN:
            if event.key in self.held and event.key not in _REPEATING:
                return
            self.held.add(event.key)
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()

        mods = sum({_MODIFIERS.get(key, 0) for key in self.held})
        # On a Russian keyboard X11 sends Ctrl+C as a letter too, which would replace what was to be copied.
        if event.type == pygame.TEXTINPUT and mods == pygame.KMOD_CTRL and any(map(is_letter, self.held)):
            return
        scene = self.scene
        taken = self.manager.process_events(event)
        event = self._pointing.translate(event, self.window.density, self.settings.scrolling, mods)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == ERRAND:
            event.run()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.refit()
        elif event.type == pygame_gui.UI_BUTTON_PRESSED:
            if command := self.buttons.command_of(event.ui_element):
                command.run()
        elif event.type == pygame.KEYDOWN:
            if (key := key_name(event)) == "f11":
                self.toggle_full_screen()
            elif key:
                scene.press(key)
        elif not (taken and event.type == pygame.MOUSEBUTTONDOWN and self.buttons.covers(event.pos)):
            scene.handle(event)
