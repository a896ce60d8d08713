"""The house rules and optional rules on the player's aid: only those in force."""

from collections.abc import Iterator

from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.words import Side
from firefight.reports.printed.aid_tables import signed
from firefight.reports.printed.blocks import STRONG, Block, heading, paragraph, table
from firefight.rules import GUEST_RULES, ammunition, bridge_layers, evasive, facing, night, rulebook_for, target_lists
from firefight.rules.base.odds import CONFIRM_NEEDS


def rules_in_force(scenario: Scenario, width: float) -> Iterator[Block]:
    rules, reminders = (
        [rule for rule in rulebook_for(scenario) if rule.summary and rule not in GUEST_RULES],
        _reminders(scenario),
    )
    if scenario.options.guest_rules and not rules:
        return
    yield heading("House rules and options in force", width)
    if not rules:
        yield from paragraph("None: this battle uses the base game alone.", width)
    for rule in rules:
        yield from paragraph(f"{rule.title} ({rule.id})", width, STRONG)[:-1]
        yield from paragraph(reminders.get(rule.id, rule.summary), width)
        if rule.id == "H6":
            rows = [(side.label, *scenario.tables.initiative[side]) for side in Side]
            yield from table(("d6", *"123456"), rows, width, centred=True)


def _reminders(scenario: Scenario) -> dict[str, str]:
    options, ranges = scenario.options, scenario.tables.night
    front = "the faced hexside and its two neighbours" if options.front_arc == 3 else "the faced hexside"
    halved = f"confirm a result with {CONFIRM_NEEDS}+ on an extra d6."
    sight = 0 if options.night is Darkness.OFF else getattr(ranges, options.night)
    turns_of_fire = ammunition.TURNS_OF_FIRE if options.ammo is True else options.ammo
    return {
        "H1": "A mined hexside attacks a unit that tries to cross, either way, in its own hex. Any result leaves it "
        "there and ends its move. Artillery cannot mine a hexside.",
        "H2": "A layer names a river hexside of its hex as its move. If it keeps still, the bridge appears as the "
        f"movement phase starts {bridge_layers.TURNS_TO_LAY} turns later. Kf or Kms ends this. One bridge each.",
        "H3": "Tanks and APCs that have not fired declare as the movement phase starts, until the next one: "
        f"{evasive.POINTS_LOST} MP less, and shots at them {signed(evasive.SHIFT)}. No road or trail rate, "
        "overrun, shot after moving, mounted combat or reaction fire. It lapses if they enter no hex or are "
        "immobilised.",
        "H4": f"A vehicle turns free in each hex it enters. A pivot costs {facing.PIVOT.value} MP, and "
        f"reversing double. Its front is {front}; a shot through any other is {signed(facing.FLANK_SHIFT)}, "
        "unless across defilade.",
        "H5": f"A battery lists one FPF, within {target_lists.FPF_DISTANCE} hexes of a friendly unit at "
        f"set-up, and up to {target_lists.OTHER_TARGETS} other targets.",
        "H6": "The sides take turns rolling for activations in a row. A 0 is not a pass.",
        "N": f"The night is {options.night}: sight reaches {sight} hexes without night vision, and "
        f"{ranges.muzzle_flash} to a unit that fired. Direct fire is halved: {halved} A flare burns "
        f"{night.FLARE_TURNS} turns, lights all within {ranges.flare_light} and blocks sight through its "
        f"light. A unit fires one up to {ranges.flare_throw} hexes.",
        "A": f"A unit has {turns_of_fire} turns of fire: aimed fire uses {ammunition.AIMED_COST} and area fire "
        f"{ammunition.AREA_COST}. With none left, its fire is halved: {halved} "
        "Missiles, LAWs and RPGs are counted by the round instead.",
    }
