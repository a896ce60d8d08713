"""A position in one call. Unless a test says otherwise the US goes first, nobody reacts and every attack misses."""

import json
from pathlib import Path

import yaml
from msgspec import structs

from firefight.engine.words import Refused
from firefight.files.errors import FileError
from firefight.files.saves import Save, read_save, save_bytes
from firefight.files.scenarios import to_yaml
from firefight.game.game import Game
from firefight.game.snapshot import position_as_scenario
from firefight.rules.base.fire import Fire
from firefight.rules.schema import DiceScript, MapPlan, Options
from tests.support import scenario_of

_SECTIONS = {
    "options": Options.__struct_fields__,
    "map": MapPlan.__struct_fields__,
    "dice": DiceScript.__struct_fields__,
    "start": ("flares", "fires", "dominoes", "alight", "civilians", "still_civilians", "animal"),
}


def scenario(us="", ussr="", *, rules="", phase="fire", **keys):
    """Units are ``A1 m60a1 0510 facing=S; F1 fireteam in=P1``, and ``us_mines`` is the US side's ``mines``.

    Any other keyword is a key of the options, the map, the dice or the scenario, and text is read as YAML.
    """
    plan = {
        "seed": 1,
        "map": {"size": [20, 70]},
        "options": {"house_rules": rules.split() or "none", "hidden": "none", "watch": "hold"},
        "start": {"phase": phase},
        "dice": {},
        "us": {"units": _units(us)},
        "ussr": {"units": _units(ussr)},
    }
    for key, value in keys.items():
        value = yaml.load(value, yaml.BaseLoader) if isinstance(value, str) else value
        side, _, name = key.partition("_")
        if side in ("us", "ussr"):
            plan[side][name] = value
        else:
            next((plan[section] for section, names in _SECTIONS.items() if key in names), plan)[key] = value
    for stream, usual in (("first", 1), ("attack", 12)):
        plan["dice"][stream] = [*plan["dice"].get(stream, []), *[usual] * 24]
    return scenario_of(json.dumps(plan))


def _units(text):
    units = []
    for name, kind, *words in (part.split() for part in text.split(";") if part.strip()):
        pairs = (word.split("=") if "=" in word else ("hex", word) for word in words)
        units.append({"id": name, "type": kind} | {key: _nested(value) for key, value in pairs})
    return units


def _nested(value):
    return dict([value.split(":")]) if ":" in value else value


def battle(us="", ussr="", orders="", **keys):
    return play(Game(scenario(us, ussr, **keys)), orders)


def moving(us="", ussr="", orders="", **keys):
    return battle(us, ussr, orders, phase="movement", **keys)


def play(game, orders):
    for order in filter(str.strip, orders.split(";")):
        game.play(order)
    return game


def fault(us="", ussr="", **keys):
    """What is wrong with the set-up, or nothing."""
    try:
        scenario(us, ussr, **keys)
    except FileError as error:
        return str(error)
    return ""


def refusal(game, order):
    """The id of the rule that forbids the order, or None."""
    try:
        game.preview(order)
    except Refused as refused:
        return refused.rule
    return None


def cost(game, order):
    """The move's cost, or the id of the rule that forbids it."""
    return refusal(game, order) or game.preview(order).cost


def odds(game, firer, target, weapon=None):
    return Fire(firer, target, weapon).odds_out_of_turn(game.view(unit(game, firer).side))


def column(game, firer, target, weapon=None):
    """The shot's column whoever's turn it is, or the id of the rule that forbids it."""
    try:
        return odds(game, firer, target, weapon).column
    except Refused as refused:
        return refused.rule


def halved_by(working):
    return [halving.rule for halving in working.halvings]


def shifts(working):
    return {shift.name: shift.value for shift in working.shifts}


def unit(game, name):
    return game.state.units[name]


def attacks(game, audience="umpire"):
    """Each as (attacker, target, column, result)."""
    seen = [line.attack for line in game.log(audience) if line.attack]
    return [(it.odds and it.odds.by, it.target, it.odds and it.odds.column, it.result) for it in seen]


def said(game, audience="umpire"):
    return " ".join(line.text for line in game.log(audience))


def handfuls(game, label):
    """Each of that name as (sides, dice)."""
    return [(dice.sides, list(dice.rolled)) for line in game.log() for dice in line.dice if dice.label == label]


def checks(game):
    """The die on which each quality or morale check was made."""
    return [sides for sides, _ in handfuls(game, "Check")]


def reloaded(game):
    loaded = read_save(save_bytes(Save(game)).decode(), Path("case.yaml")).game
    assert loaded.state == game.state
    return loaded


def exported(game):
    """The position, written out as a scenario and opened again."""
    return Game(scenario_of(to_yaml(structs.replace(position_as_scenario(game, len(game.entries)), seed=1))))


def south(distance):
    """The hex this far due south of 0502."""
    return f"05{2 + distance:02}"


def run(first, last):
    """The hexes of column 05 from one row to another."""
    step = 1 if last >= first else -1
    return " ".join(f"05{row:02}" for row in range(first, last + step, step))
