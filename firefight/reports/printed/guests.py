"""The guest rules in the printed set: an aid of their own, their markers, and a side's secret devices."""

from collections.abc import Iterator
from math import ceil

from firefight.engine.missions import SHELLS_IN_A_MISSION
from firefight.engine.pools import FAILURES_TO_SUPPRESS, SAVE_NEEDS, SAVE_SIDES, SUCCESS
from firefight.engine.scenario import Force, Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.reports.drawing.pdf import Page
from firefight.reports.printed.blocks import BODY, STRONG, heading, paged, paragraph
from firefight.reports.printed.paper import Paper
from firefight.rules import GUEST_RULES
from firefight.rules.guest import fields
from firefight.rules.guest.firefights.working import REACH_FACTOR, SAVES
from firefight.rules.guest.observed_fire import calls, clock, shoots
from firefight.rules.guest.sensors.radar import FOOT_RANGE
from firefight.rules.guest.sensors.seismic import SENSOR_RANGE
from firefight.rules.guest.vehicle_drills import armour, obstacles, retreat, wheels
from firefight.rules.guest.wildfire import burning
from firefight.rules.guest.wildfire.dominoes import SET, pips
from firefight.rules.guest.wildfire.misfires import MISFIRE
from firefight.rules.schema import GuestRule


def _signed(number: float) -> str:
    return f"{number:+}".replace("-", "−")


def guest_aid(scenario: Scenario, paper: Paper) -> Iterator[Page]:
    """No page if none is in force."""
    reminders, width, blocks = _reminders(scenario), paper.body.width, []
    for rule in GUEST_RULES:
        if rule.is_on(scenario.options):
            blocks.append(heading(f"{rule.title} ({rule.id})", width))
            blocks += paragraph(reminders.get(rule.id, rule.summary), width, BODY._replace(size=9))
    start = scenario.start
    if fires := [*start.fires, *(f"{hex} ({pips(domino)})" for hex, domino in start.dominoes.items())]:
        blocks += paragraph(f"Burning at the start: {', '.join(fires)}.", width, STRONG._replace(size=9))
    for marks in paged(blocks, paper.body) if blocks else ():
        yield paper.titled(f"Guest rules · {scenario.name}", marks)


def _reminders(scenario: Scenario) -> dict[str, str]:
    options = scenario.options
    saves = ", ".join(f"{term.label.lower()} {_signed(term.value)}" for term in SAVES.values())
    blasts = ", ".join(f"{name} {gun.blast}" for name, gun in scenario.tables.artillery.guns.items())
    scrub, crops = fields.SEEN_THROUGH.values()
    matching = "both dice" if options.spread == "both" else "either die"
    comms = f", on {options.comms}+ of a d6" if options.comms > 1 else ""
    check = f"A check is {SUCCESS}+ on the quality die."
    return {
        "G1": f"In the fire phase, an unsuppressed unit may give up its move and make a check. {check} If it passes, "
        "it may fire as usual and once more at a moving enemy.",
        "G2": f"A sensor reports enemy movement within {SENSOR_RANGE} hexes as the phase ends"
        f"{comms}. A trip flare lights a flare over the first enemy "
        f"to meet it. Radar spots vehicles, and moving foot within {FOOT_RANGE}, through woods, smoke and darkness.",
        "G3": f"An unlisted call needs {shoots.APPROVAL_NEEDS}+ on a d{shoots.APPROVAL_SIDES}, and lands next turn as "
        f"one ranging shell or a mission of {SHELLS_IN_A_MISSION}. Every shell comes off the ration, and a part "
        "mission fires what is left. "
        f"The aim strays (d6 − 1) × {clock.STRAY_INCHES} and each "
        f"shell (d6 − 1) × {clock.SPREAD_INCHES}, at {clock.INCHES_IN_A_HEX} to a hex, by a d12 clock. Blast in hexes: "
        f"{blasts}. A unit is attacked once. As they fall, repeat (1 more off the shells’ d6) or, if seen, move the "
        f"aim up to {calls.LONGEST_CORRECTION} hexes, with no approval or stray.",
        "G4": "Rifles and machine guns of foot at foot roll a quality die for each fit figure and support die, and 1 "
        f"more within the die’s sides in hexes (twice that for a machine gun). They reach {REACH_FACTOR} times their "
        "longest band. Night and low ammunition each halve the dice, rounding up, with no die to confirm. "
        f"Each {SUCCESS}+ hits. A hit is saved on "
        f"{SAVE_NEEDS}+ of a d{SAVE_SIDES}, never on 1, or is a casualty: {saves}. Any cover but an improved "
        "position is solid. Roll a morale die for each hit: one "
        f"under {SUCCESS} pins, and {FAILURES_TO_SUPPRESS} also lower quality a die, until recovery. A target that has "
        f"not acted may fire back, and first on a quality roll of {SUCCESS}+ that beats the firer’s. A team shot at "
        "as it moves may fire back afterwards, once a turn. Shells score hits "
        "of half their column. Next turn a casualty fights on with 4+ of a d6, at −1 without body armour.",
        "G5": f"After an S, Kf or Kms, a vehicle needs {SUCCESS}+ on its morale die or is lost. If it can move and "
        "has smoke launchers it instead "
        f"screens the hex ahead, reverses {retreat.RETREAT_HEXES}, loses a morale die and checks again each turn. "
        f"{check} A wall or mound costs {obstacles.EXTRA_POINTS} MP more and a check (low wall a die higher, compound "
        "wall lower, a die higher after a failed try), before half the MP is spent. Check for bogging after a wall, "
        f"and into and out of a stream. Add-on armour that passes a check is {_signed(armour.SHIFT)} against missiles "
        f"and rockets. Many wheels turn the first Kms into {wheels.SLOWED_POINTS} MP on {SUCCESS}+ of a "
        f"d{wheels.CHECK_SIDES}. A missile team checks a die lower after each shot, or is empty until it passes a "
        "check after a turn by its carrier. At night thermal sights spot twice as far, and searchlights half.",
        "G6": f"Cover is {_signed(fields.COVER)} in scrub or crops, behind a treeline, and for unmoved foot in "
        f"ploughed or fallow ground. Sight is blocked by more than {scrub} hexes of scrub, more than {crops} of crops "
        "(except between vehicles), or a treeline that neither unit is against. Foot in body armour that has spent "
        f"{fields.RUSHING_POINTS} MP on entering ploughland makes a check or takes an S. {check}",
        "G7": f"On a roll of {MISFIRE} either player may have a domino drawn next to the firer, and the shot rolled "
        f"again. Shots through fire are {_signed(burning.OBSCURED_SHIFT)}, and {burning.FIRES_THAT_BLOCK} fires block "
        "sight. Entering one is an attack on the column of its lower half if over half the MP is spent, or else its "
        f"higher. After recovery roll 2d6: each domino that matches {matching} "
        "spreads one hex, placed on an even total by the side that moved first. Then a unit in a fire is attacked on "
        "its total pips, and one next to a fire is shaken: an S, except that it may move. At night a fire lights its "
        "hex and the six around, with no glare.",
    }


def guest_markers(scenario: Scenario) -> Iterator[tuple[str, str, int]]:
    """The title, detail and number of each. Sensors and trip flares are plotted on paper, so they have none."""
    rules = scenario.options.guest_rules
    classes = [scenario.unit_types[plan.type].kind for _, _, plan in scenario.unit_plans()]
    teams = classes.count(UnitClass.FOOT)
    vehicles = len(classes) - teams - classes.count(UnitClass.DECOY)
    batteries = len(scenario.us.batteries) + len(scenario.ussr.batteries)
    if GuestRule.DEFENSIVE_FIRE in rules:
        yield from (("WATCH", "extra shot", ceil(len(classes) / 2)), ("STAYS", "no move", ceil(len(classes) / 2)))
    if GuestRule.OBSERVED_FIRE in rules:
        yield from (("AIM", "point", batteries), ("SHELL", "", SHELLS_IN_A_MISSION if batteries else 0))
    if GuestRule.FIREFIGHTS in rules:
        yield from (
            ("PINNED", "no move", teams),
            ("SUPP", "a die lower", ceil(teams / 2)),
            ("DOWN", "first aid", teams),
        )
    if GuestRule.VEHICLE_DRILLS in rules:
        for title, detail in (("BOGGED", ""), ("BACK", "retreating"), ("SLOW", f"{wheels.SLOWED_POINTS} MP")):
            yield title, detail, ceil(vehicles / 3)
        yield from (("SCREEN", "smoke", ceil(vehicles / 3)), ("EMPTY", "launcher", ceil(teams / 3)))
    if GuestRule.WILDFIRE in rules:
        yield "SHAKEN", "may move", ceil(len(classes) / 3)
        yield from ((f"{low} | {high}", "fire", 1) for low, high in SET)


def traits_of(unit: Unit) -> str:
    unproved = ["Add-on armour, if its platoon passes a check"] if unit.tag(armour.Unproved) else []
    return ". ".join([*(remark.text for remark in unit.remarks), *unproved])


def devices_in_words(force: Force) -> str:
    sensors, flares = (", ".join(places) or "none" for places in (force.sensors, force.trip_flares))
    moved = " You may move them within the ground that you may mine." if force.setup else ""
    return f"Seismic sensors: {sensors}. Trip flares: {flares}.{moved}"
