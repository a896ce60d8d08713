"""A club rule in plain English."""

from collections.abc import Mapping

from firefight.engine.cards import signed
from firefight.engine.tables import Tables, UnitClass, UnitType
from firefight.engine.words import count_of, listed
from firefight.rules.club.conditions import ClubRule, Range, When, Who

CLASS_WORDS = {
    UnitClass.TANK: "tank",
    UnitClass.APC: "APC",
    UnitClass.BRIDGE_LAYER: "bridge layer",
    UnitClass.FOOT: "foot team",
    UnitClass.DECOY: "dummy",
}
GROUND_WORDS = {
    "clear": "in a clear hex",
    "woods": "in woods",
    "town": "in a town",
    "water": "in water",
    "improved": "in an improved position",
    "road": "on a road",
    "scrub": "in scrub",
    "crops": "in crops",
    "ploughed": "in a ploughed field",
    "fallow": "in a fallow field",
}
STATUS_WORDS = {
    "suppressed": "is suppressed",
    "firepower_kill": "has a firepower kill",
    "mobility_kill": "has a mobility kill",
    "evasive": "is evading",
    "laying": "is laying a bridge",
}
KIND_WORDS = {
    "aimed": "aimed fire",
    "opportunity": "opportunity fire",
    "overwatch": "overwatch fire",
    "halt": "fire after moving",
    "area": "area fire",
}
_LIGHT_WORDS = {None: "", True: "at night, ", False: "by day, "}


def sentence(rule: ClubRule, unit_types: Mapping[str, UnitType], tables: Tables) -> str:
    """Such as ``Fire at a tank in woods shifts −1.``"""
    when = rule.when
    mover = _who(when.unit, unit_types) or "every unit"
    subject = mover if rule.is_about_moves else _shot(when, unit_types, tables)
    text = f"{_LIGHT_WORDS[when.night]}{subject} {_effect(rule)}."
    return text[0].upper() + text[1:]


def _effect(rule: ClubRule) -> str:
    if rule.points is not None:
        return f"has {abs(rule.points):g} MP {'less' if rule.points < 0 else 'more'}"
    if rule.forbid:
        return "cannot move" if rule.forbid == "move" else "is forbidden"
    return f"shifts {signed(rule.shift or 0)}"


def _either(words: list[str]) -> str:
    return listed(list(dict.fromkeys(words)), "or")


def _shot(when: When, unit_types: Mapping[str, UnitType], tables: Tables) -> str:
    parts = [_either([KIND_WORDS[kind] for kind in when.kinds]) if when.kinds else "fire"]
    if when.weapon:
        parts.append(f"with the {_either([tables.weapon_name(weapon) for weapon in when.weapon])}")
    if firer := _who(when.firer, unit_types):
        parts.append(f"by {firer}")
    if target := _who(when.target, unit_types):
        parts.append(f"at {target}")
    if when.range != Range():
        parts.append(_range(when.range))
    if when.higher:
        parts.append("from higher ground" if when.higher == "firer" else "from lower ground")
    return "all fire" if parts == ["fire"] else " ".join(parts)


def _range(span: Range) -> str:
    if span.max is None:
        return f"from {count_of(span.min or 0, 'hex')} or more"
    if not span.min:
        return f"within {count_of(span.max, 'hex')}"
    hexes = count_of(span.max, "hex")
    return f"from exactly {hexes}" if span.min == span.max else f"from {span.min} to {hexes}"


def _who(who: Who, unit_types: Mapping[str, UnitType]) -> str:
    """Such as ``a US tank in woods that has moved``. It is empty if any unit will do."""
    if who == Who():
        return ""
    if who.type:
        kinds = {name: unit_types[name] for name in who.type if name in unit_types}
        fitting = [name for name, kind in kinds.items() if not who.classes or kind.kind in who.classes]
        noun = _either([kinds[name].name or name for name in fitting] or list(who.type))
    else:
        noun = _either([CLASS_WORDS[kind] for kind in who.classes] or ["unit"])
    if len(set(who.side)) == 1:
        noun = f"{who.side[0].label} {noun}"
    words = [_article(noun), noun]
    if who.terrain:
        words.append(_either([GROUND_WORDS[ground] for ground in who.terrain]))
    clauses = [_either([STATUS_WORDS[status] for status in who.status])] if who.status else []
    deeds = [(verb, done) for verb, done in (("moved", who.moved), ("fired", who.fired)) if done is not None]
    if deeds:
        told = " and ".join(f"has {verb}" if done else f"has not {verb}" for verb, done in deeds)
        clauses.append(f"{told} this turn or last")
    if clauses:
        words.append(f"that {' and '.join(clauses)}")
    return " ".join(words)


def _article(noun: str) -> str:
    """An abbreviation, such as M113 or US, is said letter by letter."""
    is_spelt_out = noun[0].isupper() and not noun[1:2].islower()
    return "an" if noun[0].upper() in ("AEFHILMNORSX" if is_spelt_out else "AEIO") else "a"
