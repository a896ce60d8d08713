"""A position, printed for a person."""

from io import StringIO

from rich import box
from rich.console import Console
from rich.table import Table

from firefight.engine.depiction import glyphs
from firefight.engine.events import Line
from firefight.engine.view import View
from firefight.engine.words import count_of
from firefight.reports.records import Json
from firefight.rules.base.victory import describe_outcome


def position_prose(name: str, view: View, record: Json, log: list[Line]) -> str:
    page = StringIO()
    # Names from files are text, never markup.
    console = Console(file=page, width=110, markup=False, highlight=False, emoji=False)
    console.print(f"{name}: turn {view.turn} of {view.rules.length}, {view.phase}")
    if view.outcome:
        console.print(f"{describe_outcome(view.outcome)}.")
    elif view.question:
        chain = f" ({view.chain.left} of {view.chain.size} left)" if view.chain and view.chain.die else ""
        console.print(f"The {view.question.side.label} must {view.question.prompt}{chain}.")
    if view.units:
        console.print(_unit_table(record["units"]))
    for unit in view.units.values():
        # The table has the ammunition.
        if remarks := [remark for remark in unit.remarks(view) if not remark.rule.startswith("A")]:
            console.print(f"{unit.id}: {' '.join(f'{remark.text} ({remark.rule}).' for remark in remarks)}")
    lists: dict[str, list[str]] = {
        "Bridges": sorted(map(str, view.board.bridges)),
        "Face down": [f"off the map beside {blank.hex}" if blank.off_map else blank.hex for blank in view.all_blanks],
    }
    for glyph in glyphs(view):
        lists.setdefault(glyph.name, []).append(glyph.in_words())
    for title, places in lists.items():
        if places:
            console.print(f"{title}: {', '.join(places)}")
    if attacks := [line for line in log if line.attack]:
        console.print("Attacks:")
        for line in attacks:
            console.print(f"  {line.text} ({line.rule})")
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def _unit_table(units: dict[str, Json]) -> Table:
    table = Table("unit", "side", "type", "hex", "facing", "MP", "ammunition", "status", box=box.MARKDOWN)
    for name, unit in units.items():
        rounds = [f"{left} {weapon}" for weapon, left in (unit["rounds"] or {}).items()]
        table.add_row(
            name,
            unit["side"].upper(),
            unit["type"],
            f"in {unit['in']}" if unit["in"] else unit["hex"] or "off map",
            unit["facing"] or "",
            str(unit["spent"] or ""),
            "" if unit["ammo"] is None else ", ".join([count_of(unit["ammo"], "turn"), *rounds]),
            ", ".join(unit["status"]).replace("_", " "),
        )
    return table
