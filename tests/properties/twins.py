"""The twin test: two games that differ only in one side's secrets must look alike to the other side.

    twins = Twins(seed=3, hidden="blind")
    for step in twins.lock_step():
        assert picture(twins.games[0], twins.observer) == picture(twins.games[1], twins.observer)

``keeper`` has the secrets and ``observer`` is the other side. ``audiences`` is who must see no difference: the
observer, and ``both``. ``lock_step`` yields the opening and then each step, once it has been played in
both ``games``. To drive games of your own, build them from ``scenarios`` and play ``step[0]`` in one and ``step[1]`` in
the other: each is a list of orders. Only the keeper's orders ever differ.

A step that would let the rules disclose a difference (see ``disclosure``) is never played. Another is tried, and the
run ends with the game or when none can be found. ``check`` compares all that the engine offers, and raises ``Leak``.
"""

from itertools import count
from random import Random

from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.tables import MissionKind
from firefight.engine.view import view_of
from firefight.engine.words import Audience, Refused, Side
from firefight.game.chronicle import Chronicle
from firefight.game.game import Game
from firefight.rules import VERBS
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import Later, Pass
from tests.properties.battles import SECRETS, random_battle, random_options, sparing_order
from tests.properties.disclosure import disclosed
from tests.properties.guests import GUEST_SECRETS, steady_dice
from tests.support import random_order

TRIES = 8
MOST_FREE_ORDERS = 6
KEPT = {"blind": SECRETS, "face_down": set(SECRETS) - {"positions"}, "open": ("mines", "target lists", "missions")}


class Leak(AssertionError):
    """The twins looked different, though the rules had disclosed nothing. ``door`` names what differed."""

    def __init__(self, door, detail):
        super().__init__(f"{door}: {detail}")
        self.door = door


class Twins:
    def __init__(self, seed, hidden, secrets=SECRETS, puts_off=False, club_rules=(), **options):
        """``options`` replace those drawn from the seed, as in ``night="overcast"``.

        With ``puts_off``, ``later`` is given wherever it is allowed, as a shared screen does for a side that is away.
        """
        self._puts_off = puts_off
        self._dice = dice = Random(f"{seed}/{hidden}/twins")
        self.keeper = dice.choice(list(Side))
        self.observer = self.keeper.enemy
        self._blind = hidden == "blind"
        self.audiences = (Audience(self.observer), Audience.BOTH)
        options = random_options(dice, hidden) | options
        redrawn = [(self.keeper, name) for name in secrets if name in KEPT[hidden]]
        # An unseen attack uses up a roll, which tells a player nothing but would put the twins' dice out of step.
        script = {"attack": [dice.randint(6, 10)] * 300, "confirm": [6] * 600, "scatter": [dice.randint(1, 6)] * 60}
        if options.get("guest_rules"):
            redrawn += [(self.keeper, name) for name in GUEST_SECRETS if secrets is SECRETS]
            script |= steady_dice(dice) | {"scatter": script["scatter"] * 10}
        for attempt in count():
            self.scenarios = tuple(
                random_battle(
                    seed + 1000 * (attempt // 3), options, redrawn, draw, dice_script=script, club_rules=club_rules
                )
                for draw in (2 * attempt + 1, 2 * attempt + 2)
            )
            self.games = tuple(map(Game, self.scenarios))
            one, other = (disclosed(game.opening.copy(), game.entries[0].events, self.observer) for game in self.games)
            if one == other and (self.scenarios[0] != self.scenarios[1] or not redrawn):
                break
        self._chronicles = {who: [Chronicle(game.opening, who) for game in self.games] for who in self.audiences}

    @property
    def watching(self):
        """The audiences for now. When a blind game ends, ``both`` is told who was spotted."""
        return self.audiences[:1] if self._blind and self.games[0].outcome else self.audiences

    def lock_step(self):
        yield [], []
        idle = 0
        while self.games[0].deciding and (step := self._discreet_step(hurry=idle >= MOST_FREE_ORDERS)):
            idle = idle + 1 if step[0][-1].free else 0
            for game, orders in zip(self.games, step, strict=True):
                for order in orders:
                    game.play(order)
            yield step

    def check(self, legal_orders=True):
        """Listing every legal order is slow, so a long run may do it only now and then."""
        for who in self.watching:
            _same("view", [_in_order(game.view(who)) for game in self.games])
            _same("log", [game.log(who) for game in self.games])
            watched = zip(self._chronicles[who], self.games, strict=True)
            _same("moments", [chronicle.watch(game.entries) for chronicle, game in watched])
        _same("deciding", [(game.deciding, game.outcome) for game in self.games])
        if self.games[0].deciding is not self.observer:
            return
        _same("undo", [game.can_undo for game in self.games])
        if units := self.games[0].view().counters(self.observer):
            unit = units[len(self.games[0].entries) % len(units)]
            routes = [ways(game.view(), unit) for game in self.games]
            _same("routes", routes)
            for probe in self._probes(unit, routes[0]):
                _same("preview", [(probe, _answer(game, probe)) for game in self.games])
        if legal_orders:
            _same("legal orders", [game.legal_orders() for game in self.games])

    def _probes(self, unit, routes):
        """Orders aimed at whatever the keeper has in either game, by name and by place."""
        forces = [scenario.force(self.keeper) for scenario in self.scenarios]
        names = sorted({plan.id for force in forces for plan in (*force.units, *force.batteries)})
        for name in map(str.swapcase, names):
            yield from (f"fire {unit.id} {name}", f"move {name} {unit.hex}", f"watch {name} hold", f"cancel {name}")
        places = {place for force in forces for place in force.mines}
        places |= {enemy.hex for game in self.games for enemy in game.state.counters(self.keeper)}
        for place in sorted(places):
            hex = place.hexes[0]
            yield from (f"clear {unit.id} {place}", f"area {unit.id} {hex}", f"mine {place}")
            if hex in routes:
                path = " ".join(f"back {step}" if back else step for step, back in routes[hex].path)
                yield from (f"move {unit.id} {path}", f"overrun {unit.id} {path}")

    def _discreet_step(self, hurry):
        for attempt in range(TRIES):
            step = self._propose(give_up=attempt == TRIES - 1)
            if hurry and step[0][-1].free:
                continue
            one, other = (self._rehearse(game, orders) for game, orders in zip(self.games, step, strict=True))
            if one is not None and one == other:
                return step
            if self.games[0].deciding is self.observer and (one is None) != (other is None):
                raise Leak("refusal", f"'{step[0][0]}' is accepted in only one game")
        return None

    def _propose(self, give_up):
        dice, views = self._dice, [game.view() for game in self.games]
        if self._puts_off and Later().allowed(views[0]):
            return [Later()], [Later()]
        order = Pass() if give_up else sparing_order(views[0], dice)
        if views[0].deciding is self.observer or give_up:
            return [order], [order]
        other = order
        if not order.free and dice.random() < 0.5:
            other = random_order(views[1], dice)
            other = order if other.free else other
        return [*self._aside(views[0]), order], [*self._aside(views[1]), other]

    def _aside(self, view):
        """Now and then, a secret order that the keeper gives in one game only."""
        verbs = ["call", "cancel", "mine", "unmine", "plot", *["place"] * self._blind]
        if view.options.hidden != "open":
            verbs.insert(0, "watch")
        verb = self._dice.choice(verbs + ["overwatch", "overwatch", "lift"] * bool(view.options.guest_rules))
        candidates = list(VERBS[verb].candidates(view))
        for order in self._dice.sample(candidates, min(len(candidates), 3)):
            # Anything else that is called on a listed target would be seen to land next turn.
            if order.allowed(view) and (
                verb != "call" or order.kind is MissionKind.MINES or not order.check(view).listed
            ):
                return [order]
        return []

    def _rehearse(self, game, orders):
        """What the orders would disclose, or None if one is refused. The game is left as it is."""
        state, events = game.state, []
        for number, order in enumerate(orders):
            try:
                preview = order.check(view_of(state, Audience(game.deciding)) if number else game.view())
            except Refused:
                return None
            resolver = Resolver(state, Dice(game.scenario.seed, game.scenario.dice))
            order.resolve(resolver, preview)
            if not order.free:
                resolver.run_to_decision()
            events += resolver.events
        return disclosed(game.state, events, self.observer)


def _in_order(view):
    """Dictionaries are equal in any order, but a client would draw them in theirs."""
    return view, list(view.units), [(kind, list(markers)) for kind, markers in view.markers.items()]


def _answer(game, order):
    try:
        return game.preview(order)
    except Refused as refusal:
        return refusal.rule, refusal.reason


def _same(door, pair):
    one, other = pair
    if one != other:
        if isinstance(one, list | tuple) and len(one) == len(other):
            one, other = next((a, b) for a, b in zip(one, other, strict=True) if a != b)
        raise Leak(door, f"\n{one}\n{other}")
