import pytest

from firefight.client.workshop.scene import Workshop
from tests.client.conftest import unpainted_widgets, window  # noqa: F401


class Hands:
    """Works the workshop's forms through the window's events."""

    def __init__(self, driver):
        self.window = driver
        self.press, self.button = driver.press, driver.click_button

    @property
    def page(self):
        return self.window.scene

    @property
    def rules(self):
        return next(scene for scene in self.window.app.scenes if isinstance(scene, Workshop)).bench.scenario

    def row(self, label):
        return next(row for entry, row in self.page.placed if entry.label == label)

    def fill(self, label, text):
        self.window.click(self.row(label).move(10, 0).midleft)
        self.press("ctrl+a")
        self.window.type(text)
        self.press("return")

    def pick(self, label, choice):
        row = self.row(label)
        buttons = {command.label: area for command, area in self.window.app.buttons.placed if row.colliderect(area)}
        if choice in buttons:
            self.window.click(buttons[choice].center)
        else:
            page = self.page
            self.window.click(next(iter(buttons.values())).center)
            self.button(choice)
            if self.page is not page:
                self.press("escape")

    def answer(self, text):
        self.window.type(text)
        self.press("return")

    def new(self, section, name):
        self.button(section)
        self.button("New")
        self.answer(name)

    def titles(self):
        return [outcome.card.title for outcome in self.page.board.outcomes]


@pytest.fixture
def hands(unpainted_widgets, window):  # noqa: F811
    """The workshop, opened from the menu."""
    window.press("w")
    yield Hands(window)
    while len(window.app.scenes) > 1:
        window.app.pop()
