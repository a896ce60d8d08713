"""Everything that the rules in force have to show of a position."""

from collections.abc import Iterable, Iterator

from firefight.board import DIRECTIONS, Hex, Place
from firefight.engine.cards import Note
from firefight.engine.frozen import Data, Declared
from firefight.engine.glyphs import Glyph
from firefight.engine.position import Position


def _of_setting(declared: Declared, places: Iterable[Place]) -> Iterator[Glyph]:
    setting, rules = declared
    if setting.symbol:
        for place in sorted(places):
            yield Glyph(
                place=place,
                symbol=setting.symbol,
                name=setting.label,
                rule=rules[0].id,
                tint=setting.tint,
                emblem=setting.emblem,
                letters=setting.initial.upper() or setting.label[:1],
            )


def features(position: Position) -> Iterator[Glyph]:
    """The map's own features that have a symbol."""
    for declared in position.rules.map_settings:
        yield from _of_setting(declared, position.board.features.get(declared.setting.key, ()))


def planned(part: Data) -> Iterator[Glyph]:
    """The places that one part of a scenario lists, such as its start."""
    for declared in part.declared:
        yield from _of_setting(declared, declared.setting.of(part))


def glyphs(position: Position) -> Iterator[Glyph]:
    """Those of the map's own features, then of markers, then of units' tags. Hand it a view, to keep secrets."""
    yield from features(position)
    for markers in position.markers.values():
        for marker in markers.values():
            yield from marker.glyphs(position)
    for unit in position.all_counters():
        for tag in unit.tags:
            yield from tag.glyphs(position, unit)


def notes_at(position: Position, hex: Hex) -> Iterator[Note]:
    """What the rules have to say about a hex and its sides."""
    for glyph in glyphs(position):
        if glyph.note and hex in glyph.place.hexes:
            yield Note(glyph.note, glyph.tint == "danger", glyph.rule)
    for setting, rules in position.rules.map_settings:
        places = position.board.features.get(setting.key, frozenset())
        sides = ", ".join(side for side in DIRECTIONS if hex.side(side) in places)
        if setting.note and (sides or hex in places):
            cited = next((rule for rule in rules if type(rule) in position.rules), rules[0])
            yield Note(f"{setting.label} {sides}".strip() + f": {setting.note(position)}", rule=cited.id)
