"""A small battle with something of every guest rule in it."""

from firefight.rules import GUEST_RULES
from firefight.rules.night import Night

BY_DAY = ", ".join(rule.option for rule in GUEST_RULES if Night not in rule.requires)

BATTLE = """
    name: Guests
    turns: 4
    map:
      size: [14, 10]
      woods: [1302]
      crops: [0401-0701]
      ploughed: [0203]
      treelines: [1008/1109, 1008/1009]
      walls: [0306/0406, 0404/0405]
      streams: [0406/0507]
    options: {guest_rules: [%s], house_rules: none, hidden: %s}
    start: {dominoes: {0809: [2, 5]}, civilians: [1210], animal: [0110]}
    dice: {first: [1, 1, 1], %s}
    us:
      %s
      units:
        - {id: A1, type: m60a1, hex: 0306, watch: ask}
        - {id: F1, type: fireteam, hex: 0404, body_armour: yes, watch: hold}
      sensors: [0504]
      trip_flares: [0503/0603]
      batteries: [{id: AB, type: mortar}]
    ussr:
      units:
        - {id: T1, type: t62, hex: 1206, watch: hold}
        - {id: R1, type: rifle_team, hex: 0904, watch: ask}
    orders: %s
"""


def guest_battle(orders=(), dice="", hidden="none", setup=False):
    return BATTLE % (BY_DAY, hidden, dice, "setup: {zone: [0101-0610]}" * setup, list(orders))


def equipped(text, orders):
    """With F1 fitted out for these orders."""
    if orders[0].startswith("dud"):
        return text.replace("type: fireteam, hex: 0404", "type: dragon_team, hex: 0804")
    return text.replace("type: fireteam", "type: fireteam, flamethrower: 1")
