"""A player at a real page: a thumb on a phone, or a mouse on a desktop."""

import re
from math import dist

from firefight.art import layout
from firefight.board import Hex
from tests.browser.hands import Hands

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

# Counts the messages that await their replies, so that a test can wait for the page without sleeping.
_COUNT_REPLIES = """
window.awaited = new Set();
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  awaited.add(JSON.parse(text).id);
  this.counted ??= !this.addEventListener("message", (event) => awaited.delete(JSON.parse(event.data).id));
  send.call(this, text);
};
window.settled = async () => {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (awaited.size);
};
"""
_BUTTONS = """() =>
  [...([...document.querySelectorAll("dialog")].at(-1) ?? document).querySelectorAll("button:enabled")]
  .filter((each) => each.offsetWidth && !each.matches(".rule, .words"))
  .map((each) => [each.firstChild.textContent, each.getBoundingClientRect().toJSON()])"""
_GEOMETRY = """(unit) => {
  const [map, panel, keys] = ["map", "panel", "map-buttons"]
    .map((id) => document.getElementById(id).getBoundingClientRect());
  const { a, e, f } = document.querySelector("#map > g").transform.baseVal.consolidate().matrix;
  const counter = [...document.querySelectorAll("#map [data-unit]")]
    .find((each) => each.dataset.unit === unit && !each.closest(".ghost"));
  const { e: x, f: y } = counter?.getScreenCTM() ?? {};
  return { scale: a, origin: [e + map.left, f + map.top], counter: counter && [x, y],
    room: [map.left, map.top, keys.left, panel.left < map.right - 1 ? panel.top : map.bottom] };
}"""


class Visitor(Hands):
    def __init__(self, browser, link, device, game=None, side=None):
        super().__init__(game, side)
        self.touch = "has_touch" in device
        self.context = browser.new_context(**device)
        self.context.add_init_script(_COUNT_REPLIES)
        self.page, self.faults, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.fingers = self.context.new_cdp_session(self.page)
        self.page.goto(link)
        self.ready()

    def _note(self, message):
        if message.type == "error" and not re.search("ERR_|WebSocket connection|404", message.text):
            self.faults.append(message.text)

    def ready(self):
        self.page.wait_for_selector("#switches button", state="attached")
        self.settle()

    def settle(self):
        self.page.evaluate("settled()")
        assert not self.faults

    def wait_for_turn(self):
        self.page.wait_for_selector("#trouble", state="hidden")
        self.page.wait_for_selector("#status.yours")
        self.settle()

    def close_boxes(self):
        while self.page.locator("dialog").count():
            self.press("Close")

    def text(self, selector):
        return self.page.locator(selector).last.inner_text()

    def labels(self):
        return [label for label, _ in self.page.evaluate(_BUTTONS)]

    def touch_at(self, x, y):
        if self.touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)
        self.settle()

    def press(self, label):
        self.page.wait_for_selector("#panel:not(.fresh)")
        buttons = dict(self.page.evaluate(_BUTTONS))
        assert label in buttons, list(buttons)
        area = buttons[label]
        assert not self.touch or min(area["width"], area["height"]) >= 44, (label, area)
        assert area["bottom"] <= self.page.viewport_size["height"], f"'{label}' is off the screen"
        self.touch_at(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)
        self.go_ahead()

    def go_ahead(self):
        if label := self.find("Go ahead", "End movement"):
            self.press(label)

    def menu(self, label):
        self.press("Menu")
        self.press(label)

    def swipe(self, *fingers):
        """Each finger is where it starts and where it ends."""
        if not self.touch:
            (start, end), mouse = fingers[0], self.page.mouse
            mouse.move(*start), mouse.down(), mouse.move(*end), mouse.up()
        for kind, stage in (("touchStart", 0), ("touchMove", 1), ("touchEnd", None)) if self.touch else ():
            points = [] if stage is None else [finger[stage] for finger in fingers]
            touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
            self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.settle()

    def geometry(self, unit=None):
        return self.page.evaluate(_GEOMETRY, unit)

    def spot(self, place, unit=None):
        """Where it is on the screen, once the map has been dragged so that nothing covers it."""
        near, far = layout.centre(place.hexes[0]), layout.centre(place.hexes[-1])
        world = (
            near
            if isinstance(place, Hex)
            else [0.56 * one + 0.44 * other for one, other in zip(near, far, strict=True)]
        )
        for _ in range(30):
            seen = self.geometry(unit)
            left, top, right, bottom = seen["room"]
            x, y = seen["counter"] or [at + seen["scale"] * n for at, n in zip(seen["origin"], world, strict=True)]
            if left + 20 < x < right - 20 and top + 20 < y < bottom - 20:
                return x, y
            middle = (left + right) / 2, (top + bottom) / 2
            share = min(1, (min(right - left, bottom - top) / 2 - 5) / dist(middle, (x, y)))
            self.swipe((middle, (middle[0] + share * (middle[0] - x), middle[1] + share * (middle[1] - y))))
        raise AssertionError(f"{place} cannot be brought into sight")

    def tap(self, place, unit=None):
        self.touch_at(*self.spot(place, unit))

    def pick(self, place, unit=None):
        if self.touch:
            played = len(self.game.entries)
            self.tap(place, unit)
            assert len(self.game.entries) == played, "a first tap must only preview"
        self.tap(place, unit)
        self.go_ahead()

    def is_selected(self, name):
        return any(title.startswith(f"{name}  ") for title in self.page.locator("#panel h3").all_text_contents()[:1])
