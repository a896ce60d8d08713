"""Gives any order as a player of the page would: by buttons and taps on the map."""

import msgspec

from firefight.board import Hex
from firefight.engine.words import Audience
from firefight.game.game import read_order
from firefight.rules.base.batteries import Battery
from firefight.seat.routing import Draft
from firefight.server.describing import Remote
from firefight.server.feed import encode


class Hands:
    """A subclass has ``labels``, ``press``, ``tap``, ``pick``, ``menu`` and ``is_selected``."""

    def __init__(self, game, side):
        self.game, self.side = game, side

    @property
    def view(self):
        return self.game.view(self.side)

    def give(self, order):
        order = read_order(order, self.view)
        verb = order.usage.split()[0]
        getattr(self, "passing" if verb == "pass" else verb, self.offered)(order)

    def find(self, *starts):
        return next((label for label in self.labels() if label.startswith(starts)), None)

    def use(self, *starts):
        self.press(self.find(*starts) or starts[0])

    def cycle(self, start, done):
        for _ in range(6):
            if done():
                return
            self.use(start)
        raise AssertionError(f"'{start}' never got there: {self.labels()}")

    def let_go(self):
        self.cycle("Back", lambda: "Back" not in self.labels())

    def select(self, name):
        unit = self.view.units[name]
        if not self.is_selected(name):
            self.let_go()
        if not self.is_selected(name):
            self.tap(unit.hex, unit.carrier or name)
        self.cycle("Select", lambda: self.is_selected(name))

    def passing(self, order):
        self.let_go()
        self.press(self.view.question.wording(self.view).decline or "Pass")

    def hold(self, order):
        self.use("Not in this move")

    def concede(self, order):
        self.menu("Concede")
        self.press("Concede the game")

    def draw(self, order):
        self.menu("Offer a draw")
        self.press("Offer it")

    def watch(self, order):
        self.let_go()
        if len(order.units) == 1:
            self.select(order.units[0])
        self.menu(f"Standing order for {order.units[0] if len(order.units) == 1 else 'every unit'}")
        self.press(f"{order.watch}+" if isinstance(order.watch, int) else order.watch.capitalize())

    def arm(self, order):
        self.select(order.unit)
        if order.weapon and self.find("Weapon"):
            self.cycle("Weapon", lambda: f"Weapon: {self.view.tables.weapon_name(order.weapon)}" in self.labels())

    def fire(self, order):
        self.arm(order)
        self.pick(self.view.units[order.target].hex, order.target)

    def divert(self, order):
        self.use(f"{order.team} off the map")
        self.pick(order.hex)

    def area(self, order):
        self.arm(order)
        self.use("Area fire")
        self.pick(order.hex)

    def face(self, direction):
        self.press(next(label for label in self.labels() if label[2:] == direction))

    def move(self, order):
        unit, backing = self.view.units[order.unit], False
        self.select(unit.id)
        if order.ending:
            self.use({"halt": "Then fire", "unload": "Unload", "exit": "Exit"}[order.ending])
        end = order.path[-1].hex if order.path else unit.hex
        usual = Draft(ending=order.ending).order(self.view, unit, end, None)
        crowded = self.view.counters_at(end) and order.path
        for step in order.path if crowded or usual is None or usual.path != order.path else ():
            if step.back != backing:
                self.use("Reverse")
                backing = step.back
            self.use("Via")
            self.tap(step.hex)
        if order.face:
            self.face(order.face)
        self.pick(end)

    overrun = move

    def pivot(self, order):
        self.select(order.unit)
        if order.halt:
            self.use("Then fire")
        self.face(order.face)
        self.use("Confirm")

    def place(self, order):
        self.select(order.unit)
        if order.carrier:
            self.use("Board")
            self.press(order.carrier)
            return
        if order.hex != self.view.units[order.unit].hex:
            self.tap(order.hex)
        if self.find("Put "):
            self.use("Put ")
        if order.face:
            self.face(order.face)
        if self.find("Place in"):
            self.use("Place in")

    def mine(self, order):
        self.let_go()
        self.use("Mines")
        self.pick(order.place)

    unmine = mine

    def plot(self, order):
        self.let_go()
        self.use("Targets")
        names = [battery.key for battery in self.view.all(Battery).values()]
        for _ in range(names.index(order.battery)):
            self.use("Next battery")
        if getattr(order, "fpf", False):
            self.use("FPF")
        self.pick(order.hex)

    unplot = plot

    def battery(self, name):
        self.cycle("Next battery", lambda: self.is_selected(name))

    def call(self, order):
        self.battery(order.battery)
        self.use({"he": "HE"}.get(order.kind, order.kind.capitalize()) + " ×")
        self.pick(order.place)

    def cancel(self, order):
        self.battery(order.battery)
        self.use("Cancel mission")

    def ignite(self, order):
        if order.hex:
            self.pick(order.hex)
        else:
            self.press(next(offer.label for offer in order.offers(self.view, None) if offer.pick == "nothing"))

    def lift(self, order):
        self.let_go()
        self.use("Sensors" if order.place == "0504" else "Trip")
        self.pick(order.place)

    def dud(self, order):
        self.select(order.unit)
        self.use("Missile at foot")
        self.pick(self.view.units[order.target].hex)

    def offered(self, order):
        """Any other order, by its offer alone."""
        offer, values = order.offer, msgspec.structs.astuple(order)
        if offer.pick == "units":
            self.let_go()
            if "Choose none" not in self.labels():
                self.use(offer.label)
            self.use("Choose none")
            for name in [order.actor] if order.has_subject() else values[0]:
                self.tap(self.view.units[name].hex, name)
            self.use(f"{offer.confirm} for")
            return
        if order.actor:
            self.select(order.actor)
        else:
            self.let_go()
        self.use(offer.label)
        if offer.pick == "unit":
            self.press(values[-1])
        elif offer.pick != "nothing":
            self.pick(values[-1])


class Direct(Hands):
    """Does what the page's script does, with no browser."""

    def __init__(self, host, side):
        super().__init__(host.game, side)
        self.remote, self.box = Remote(host, Audience(side)), None
        self.show({})

    def ask(self, **message):
        answer = msgspec.json.decode(encode(self.remote.ask(message)))
        assert "refused" not in answer, answer
        return answer

    def state(self):
        return msgspec.json.decode(encode(self.remote.state()))

    def show(self, choice, point=None):
        self.panel, self.box = self.ask(ask="panel", choice=choice, point=point), None

    def buttons(self):
        panel = self.panel
        back = [] if panel["back"] is None else [{"label": "Back", "choice": panel["back"]}]
        rows = (panel["dial"], panel["buttons"], panel["endings"], panel["switches"], back, [panel["confirm"]])
        return self.box or [button for row in rows for button in row if button and not button.get("disabled")]

    def labels(self):
        return [button["label"] for button in self.buttons()]

    def carry_out(self, button):
        if "box" in button:
            self.box = button["box"]["buttons"]
            return
        if "act" in button:
            reply = self.remote.act(button["act"])
            assert reply == {}, (button, reply)
        self.show(button.get("choice", {}))

    def press(self, label):
        assert label in self.labels(), self.labels()
        self.carry_out(self.buttons()[self.labels().index(label)])
        self.go_ahead()

    def go_ahead(self):
        if self.box and self.box[0]["label"] in ("Go ahead", "End movement"):
            self.carry_out(self.box[0])

    def menu(self, label):
        self.box = self.ask(ask="menu", choice=self.panel["choice"])["buttons"]
        self.press(label)

    def tap(self, place, unit=None):
        hex = place.hexes[0]
        point = {"hex": hex, "unit": unit or next((each.id for each in self.view.counters_at(hex)), None)}
        if not isinstance(place, Hex):
            point |= {"side": hex.direction_to(place.high).number, "edge": True}
        self.show(self.panel["choice"], point)

    def pick(self, place, unit=None):
        self.tap(place, unit)
        assert self.panel["aimed"], self.panel["cards"]
        self.carry_out(self.panel["confirm"])
        self.go_ahead()

    def is_selected(self, name):
        titles = [card["title"] for card in self.panel["cards"]]
        return self.panel["choice"].get("selected") == name or any(
            title.startswith(f"{name}  ") and title.endswith("battery") for title in titles
        )
