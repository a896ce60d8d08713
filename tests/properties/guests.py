"""What the guest rules add to a random battle. It is drawn from dice of its own, so the rest stays as it was."""

from itertools import combinations

from firefight.board import DIRECTIONS, Board, Hex
from firefight.rules import GUEST_RULES
from firefight.rules.schema import Force, GuestRule, MapPlan, UnitPlan


def needs_of(part):
    """The keys that guest rules add to a part of a scenario."""
    return {need.setting.key: need for need in part.declared if need.rules[0].guest}


UNIT_NEEDS, MAP_NEEDS, FORCE_NEEDS = needs_of(UnitPlan), needs_of(MapPlan), needs_of(Force)
GUEST_SECRETS = ("devices", "kit", "hidden troops")
ALL_GUESTS = list(map(str, GuestRule))
EACH_AND_ALL = [*([rule] for rule in ALL_GUESTS), ALL_GUESTS]
EVERY_MIX = [*EACH_AND_ALL, *map(list, combinations(ALL_GUESTS, 2))]

_TEAMS = ("fireteam", "dragon_team", "tow_team", "mg_team", "rifle_team", "sagger_team", "spg9_team")
_SECRET_KIT = ("radar", "thermal", "ir_searchlight", "smoke_launchers", "dozer", "rws", "flamethrower")
_SECRET_KIT += ("observer",)
_ON_SHOW = [name for name in UNIT_NEEDS if name not in (*_SECRET_KIT, "platoon", "reloads_from", "off_board", "height")]


def rules_at_work(game):
    """The options of the guest rules that wrote a line of the log, or bore on the working of an attack."""
    cited = set()
    for line in game.log():
        cited.add(line.rule)
        if odds := line.attack and line.attack.odds:
            cited |= {term.rule for term in (odds.base, *odds.shifts, *odds.halvings)}
    return {rule.option for rule in GUEST_RULES if rule.id in cited}


def _allowed(needs, rules):
    return [name for name, need in needs.items() if any(rule.option in rules for rule in need.rules)]


def add_country(plan, dice):
    rules, ground = plan["options"]["guest_rules"], plan["map"]
    board = Board(*ground["size"])
    clear = [hex for hex in board if hex not in ground["woods"] + ground["town"] and 4 < hex.column < 13]
    dice.shuffle(clear)
    sides = sorted({hex.side(hex.direction_to(other)) for hex in clear for other in hex.neighbours if other in board})
    dice.shuffle(sides)
    for name in (name for name in _allowed(MAP_NEEDS, rules) if name not in ("wooden", "gates")):
        pool = sides if name.endswith("s") and name != "crops" else clear
        ground[name] = [pool.pop() for _ in range(12 if name == "crops" else 7)]
    if GuestRule.WILDFIRE in rules:
        plan["start"] = {"fires": [Hex.at(dice.randint(8, 9), row) for row in dice.sample(range(1, 9), 4)]}
        plan["options"]["spread"] = dice.choice(["both", "either"])
    plan["options"]["comms"] = dice.choice([1, 3, 5])
    if GuestRule.BUILDINGS in rules:
        ground |= {"wooden": ground["town"], "gates": ground["compound_walls"][:2]}
        plan["options"] |= {"rain": dice.random() < 0.5, "wind": dice.choice(DIRECTIONS)}
        plan.setdefault("start", {})["alight"] = ground["town"][: ground["town"][0].row % 2]
    if GuestRule.CIVILIANS in rules:
        crowds = dice.sample([hex for hex in board if 3 < hex.column < 14], 9)
        plan.setdefault("start", {}).update(civilians=crowds[:7], still_civilians=crowds[7:])
    if GuestRule.WILD_ANIMALS in rules:
        plan.setdefault("start", {})["animal"] = [Hex.at(dice.randint(7, 10), dice.randint(1, 8))]
        plan["tables"]["wild_animals"] = {"town_within": 1, "appears_up_to": 5}


def add_to_force(force, rules, dice, secret, ground, close):
    """The first three units are soon spotted, so what a face-up counter shows of them is the same in every draw."""
    # What such a team sees is soon disclosed, which would cut short the twin test of all the other rules.
    if GuestRule.OFF_BOARD in rules and (close or len(rules) <= 3):
        _add_support(force, dice, secret["hidden troops"])
    for number, unit in enumerate(force["units"]):
        kind = "foot" if unit["type"] in _TEAMS else "vehicle"
        for name in _allowed(UNIT_NEEDS, rules):
            source = secret["kit"] if name in _SECRET_KIT else dice if number < 3 else secret["hidden troops"]
            if name in (*_SECRET_KIT, *_ON_SHOW) and UNIT_NEEDS[name].setting.who in ("any", kind):
                unit[name] = _value(name, source)
    if GuestRule.BUILDINGS in rules:
        force["wary"] = dice.random() < 0.5
        force["batteries"].append({"id": f"{force['batteries'][0]['id'][0]}air", "type": "air"})
    if GuestRule.VEHICLE_DRILLS in rules:
        _add_platoon(force["units"])
    if GuestRule.SENSORS in rules:
        places = secret["devices"].sample(ground, 8)
        force["sensors"] = places[:2]
        force["trip_flares"] = [*places[2:5], *(f"{hex}/{Hex.at(hex.column + 1, hex.row)}" for hex in places[5:])]


def _add_platoon(units):
    """The tank and the carrier are one platoon, and the missile teams reload from that carrier."""
    units[0]["platoon"] = units[1]["platoon"] = "first"
    for unit in units:
        if unit["type"] in ("dragon_team", "tow_team", "sagger_team"):
            unit["reloads_from"] = units[1]["id"]


def _add_support(force, dice, secret):
    """A team that starts off the map, on a flank, and one that may be sent off as it comes on."""
    letter, rear = force["units"][0]["id"][0], force["units"][3]["hex"]
    missile, row = "tow_team" if letter == "S" else "sagger_team", dice.choice([1, 8])
    posted = {"hex": Hex.at(dice.randint(5, 12), row), "off_board": True, "height": secret.choice([1, 2, 3])}
    force["edge"] = "west" if letter == "S" else "east"
    force["units"].append({"id": f"{letter}o1", "type": secret.choice([missile, "mg_team", "mg_team"]), **posted})
    force["units"].append({"id": f"{letter}o2", "type": dice.choice([missile, "mg_team"]), "hex": rear, "arrives": 1})


def _value(name, dice):
    if name in ("quality", "morale"):
        return dice.choice(["d6", "d8", "d10", "d12"])
    if name == "confidence":
        return dice.choice(["high", "confident", "low"])
    if name == "flamethrower":
        return dice.choice([0, 0, 2])
    if name in ("figures", "support", "grenades"):
        return dice.randint(1, 6)
    return dice.random() < {"smoke_launchers": 0.8, "radar": 0.1}.get(name, 0.3)


def steady_dice(dice):
    """Streams that give one value throughout, so that an unseen roll cannot put twins out of step."""
    values = {"checks": (3, 5), "radio": (5, 7), "clock": (1, 12), "firepower": (4, 6), "saves": (3, 9)}
    values |= {"morale": (3, 5), "first_aid": (1, 6), "bystanders": (1, 3), "flight": (1, 6)}
    values |= {"rousing": (3, 7), "prowl": (1, 6), "animal_save": (7, 10)}
    values |= {"melee": (1, 10), "prisoners": (1, 2)}
    values |= {"catching": (3, 6), "which_wall": (1, 2)}
    values |= {"height": (1, 3), "irregular": (5, 6)}
    return {stream: [dice.randint(*span)] * 600 for stream, span in values.items()}
