"""Gives any order the way that a player would: one class with the mouse alone, and one with the keyboard alone."""

import pygame

from firefight.client.overlay.canvas import toward
from firefight.client.play.firing import Firing
from firefight.client.ui.dialog import Dialog
from firefight.game.game import read_order
from firefight.rules.guest.sensors.devices import Sensor, places_of

ENDINGS = {"unload": "Then unload", "exit": "Then exit"}
MISSIONS = {"he": "HE", "smoke": "Smoke", "flare": "Flare", "mines": "Mines"}


class Hands:
    def __init__(self, window):
        self.window = window

    @property
    def tool(self):
        return self.window.play.tool

    @property
    def units(self):
        return self.window.game.view().units

    def give(self, order):
        window = self.window
        order = read_order(order, window.game.view())
        window.lift_curtain()
        if window.play.table.can_peek and not self.tool.seat.sees_secrets:
            self.peek()
            if isinstance(window.scene, Dialog):
                self.use(window.play.table.host.title(window.game.deciding))
        getattr(self, str(order).split()[0])(order)
        window.go_ahead()

    def until(self, done, action):
        for _ in range(30):
            if done():
                return
            action()
        raise AssertionError("it cannot be reached")

    def choose(self, unit):
        carrier = self.units[unit].carrier
        if self.tool.context.selected != (carrier or unit):
            self.select(carrier or unit)
        self.until(lambda: self.tool.context.selected == unit, lambda: self.use("Fire with", "Select"))

    def arm(self, weapon):
        self.until(lambda: self.tool.part(Firing).weapon == weapon, lambda: self.use("Weapon"))

    def fire(self, order):
        self.choose(order.unit)
        self.arm(order.weapon)
        if self.tool.part(Firing).target:
            self.use("Fire at")
        else:
            self.target(order.target)

    def area(self, order):
        self.choose(order.unit)
        self.arm(order.weapon)
        self.use("Area fire")
        self.point(order.hex)

    def flare(self, order):
        self.choose(order.unit)
        self.use("Flare")
        self.point(order.hex)

    def hunt(self, order):
        self.choose(order.unit)
        self.use("Hunt")

    def stand_back(self, order):
        self.choose(order.unit)
        self.use(order.offer.label)

    close_up = stand_back

    def offboard(self, order):
        self.choose(order.unit)
        self.use("Off the map")
        self.point(order.hex)

    def divert(self, order):
        self.use(f"{order.team} off the map")
        self.point(order.hex)

    def flame(self, order):
        self.choose(order.unit)
        self.use("Flame")
        self.point(order.hex)

    def assault(self, order):
        self.choose(order.unit)
        self.use("Assault")
        self.point(order.hex)

    def dog(self, order):
        self.choose(order.unit)
        self.use("Set dog")
        self.point(order.hex)

    def resupply(self, order):
        self.choose(order.unit)
        self.use("Ammo dog")

    def move(self, order):
        self.choose(order.unit)
        self.then_fire(order.ending == "halt")
        if order.ending in ENDINGS:
            self.use(ENDINGS[order.ending])
        if order.path:
            self.use("Waypoints")
        for hex, back in order.path:
            if back != self.tool.lead.draft.reverse:
                self.use("Reverse")
            self.point(hex)
        self.point(order.destination or self.units[order.unit].hex, order.face)

    overrun = move

    def then_fire(self, halt):
        if "Then fire: if able" in self.window.labels():
            wanted = "Then fire: ask" if halt else "Then fire: no"
            self.until(lambda: wanted in self.window.labels(), lambda: self.use("Then fire"))

    def pivot(self, order):
        self.choose(order.unit)
        self.then_fire(order.halt)
        self.use("Pivot")
        self.point(self.units[order.unit].hex.neighbour(order.face))

    def mount(self, order):
        self.choose(order.unit)
        self.use("Mount")
        self.pick(order.carrier)

    def clear(self, order):
        self.choose(order.unit)
        self.use("Clear mines")
        self.point(order.place)

    def lay(self, order):
        self.choose(order.unit)
        self.use("Lay bridge")
        self.point(order.hexside)

    def breach(self, order):
        self.choose(order.unit)
        self.use(order.offer.label)
        self.point(order.hexside)

    blast = breach

    def dud(self, order):
        self.choose(order.unit)
        self.use("Missile at foot")
        self.point(self.units[order.target].hex)

    def evade(self, order):
        for unit in order.units:
            self.toggle(unit)
        self.use("Declare")

    def battery(self, name):
        self.until(lambda: self.tool.parts[0].battery.key == name, lambda: self.use("Next battery"))

    def call(self, order):
        self.battery(order.battery)
        self.use(MISSIONS[order.kind])
        self.point(order.place)

    def cancel(self, order):
        self.battery(order.battery)
        self.use("Cancel mission")

    def watch(self, order):
        if len(order.units) == 1:
            self.choose(order.units[0])
        elif self.tool.context.selected:
            self.let_go()
        self.standing_orders()
        self.pick(f"{order.watch}+" if isinstance(order.watch, int) else order.watch.capitalize())

    def hold(self, order):
        self.use("Not in this move")

    def place(self, order):
        self.use("Units")
        self.choose(order.unit)
        if order.carrier:
            self.use("Board")
            self.pick(order.carrier)
        else:
            self.point(order.hex, order.face)

    def mine(self, order):
        self.use("Mines")
        self.point(order.place)

    unmine = mine

    def plot(self, order):
        self.use("Targets")
        self.battery(order.battery)
        if getattr(order, "fpf", False) != self.tool.lead.plotting_fpf:
            self.use("Place FPF")
        self.point(order.hex)

    unplot = plot

    def overwatch(self, order):
        self.choose(order.unit)
        self.use("Overwatch")

    def sensor(self, order):
        self.turn_on("Sensors")
        self.point(order.place)

    def tripflare(self, order):
        self.turn_on("Trip flares")
        self.point(order.place)

    def lift(self, order):
        is_sensor = order.place in places_of(self.window.game.view(), self.tool.side, Sensor)
        (self.sensor if is_sensor else self.tripflare)(order)

    def range(self, order):
        self.battery(order.battery)
        self.turn_on("Ranging shell")
        self.point(order.hex)

    def ignite(self, order):
        if order.hex:
            self.point(order.hex)
        else:
            self.use("Have a fire start")

    def command(self, labels):
        found = [command for command, _ in self.window.app.buttons.placed if command.label.startswith(labels)]
        assert found, f"no {labels} among {self.window.labels()}"
        return found[0]

    def __getattr__(self, verb):
        assert verb == "pass"
        return lambda order: self.run(next(c for c, _ in self.window.app.buttons.placed if c.key == "space"))

    def turn_on(self, label):
        if not self.command(label).chosen:
            self.use(label)

    def use(self, *labels):
        self.run(self.command(labels))


class Mouse(Hands):
    def run(self, command):
        self.window.click(next(area for other, area in self.window.app.buttons.placed if other is command).center)

    def peek(self):
        self.use("Peek")

    def select(self, unit):
        self.let_go()
        self.target(unit)

    def let_go(self):
        self.window.click(self.window.play.frame.map.center, pygame.BUTTON_RIGHT)

    def target(self, unit):
        self.window.show(self.units[unit].hex)
        self.window.click(self.window.counter(unit))

    toggle = target

    def point(self, place, face=None):
        self.window.show(*place.hexes)
        at = self.window.at(place)
        self.window.drag(at, at + toward(face) * 40 if face else at)

    def pick(self, label):
        if isinstance(self.window.scene, Dialog):
            self.use(label)

    def standing_orders(self):
        self.use("…")


class Keyboard(Hands):
    def run(self, command):
        assert command.key, f"'{command.label}' has no key"
        self.window.press(command.key)

    def peek(self):
        self.window.press("shift+p")

    def select(self, unit):
        self.until(lambda: self.tool.context.selected == unit, lambda: self.window.press("tab"))

    def target(self, unit):
        self._walk_to(self.units[unit].hex)
        stack = [other.id for other in self.window.game.view().all_counters() if other.hex == self.units[unit].hex]
        self.window.press(*[str(stack.index(unit) + 1)] * (len(stack) > 1), "return")

    def toggle(self, unit):
        self.select(unit)
        self.window.press("return")

    def point(self, place, face=None):
        hex, *across = place.hexes
        self._walk_to(hex)
        side = hex.direction_to(across[0]) if across else face
        held = self.window.play.cursor.keyed_side
        if side is not held:
            self.window.press(str((side or held).number + 1))
        self.window.press("return")

    def _walk_to(self, hex):
        scene = self.window.play
        if scene.cursor is None:
            self.window.press("up")
        across, down = hex.column - scene.cursor.hex.column, hex.row - scene.cursor.hex.row
        self.window.press(*["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down)

    def pick(self, label):
        window = self.window
        if isinstance(window.scene, Dialog):
            window.press(*["tab"] * (window.labels().index(label) + 1), "return")

    def let_go(self):
        self.window.press("escape")

    def standing_orders(self):
        self.window.press("o")
