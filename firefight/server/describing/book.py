"""The rulebook's pages for the browser. A diagram is a small position, which the page draws as it does the game."""

from collections.abc import Iterator

from firefight.rules.base.sight import sees
from firefight.seat import explain
from firefight.server.describing import marks, position
from firefight.server.describing.marks import Json
from firefight.server.describing.pictures import sheet_json
from firefight.training.rulebook import Block, BookPage, Diagram, Ruling, TableBlock


def title_of(page: BookPage) -> str:
    return f"{page.id}  {page.title}" if page.id.isupper() else page.title


def page_json(page: BookPage) -> Json:
    blocks = [_block(block, f"diagram/{page.id}/{number}") for number, block in enumerate(page.blocks)]
    return {"title": title_of(page), "blocks": blocks}


def _block(block: Block, picture: str) -> Json:
    if isinstance(block, TableBlock):
        return {"block": "table", "header": block.header, "rows": block.rows}
    if isinstance(block, Ruling):
        return {"block": "ruling", "text": block.text}
    if isinstance(block, Diagram):
        view = block.view
        drawn = {"counters": position.Counters().of(view), "marks": [*position.markers(view), *_marks(block)]}
        return {"block": "diagram", "caption": block.caption, "sheet": sheet_json(view, picture), **drawn}
    return {"block": "bullet" if block.bullet else "paragraph", "text": block.text}


def _marks(diagram: Diagram) -> Iterator[Json]:
    view, drawn = diagram.view, diagram.marks
    units = view.units
    if drawn.sight:
        yield marks.area((hex for hex in view.board if not sees(view, units[drawn.sight], hex)), "shade", 0.55, "none")
    yield from (marks.area(view.board.around(ring.centre, ring.radius), "warning") for ring in drawn.rings)
    yield from (marks.ring(place, "light") for place in drawn.places)
    yield from (marks.line(route, "light") for route in drawn.routes)
    for unit in (units[name] for name in drawn.arcs):
        for name, sixths in (("front", 0), ("flank", 2), ("rear", 3)):
            if unit.facing:
                yield marks.chip(unit.hex.neighbour(unit.facing.turned(sixths)), name, rise=0)
    for firer, target in ((units[firer], units[target]) for firer, target in drawn.fire):
        yield marks.line_of_fire(firer.hex, target.hex, sees(view, firer, target.hex, target))
    for start, end in drawn.rulers:
        yield marks.line([start, end], "white", dashed=True)
        yield marks.chip(end, explain.ruler_card(view, start, end).rows[0].label)
