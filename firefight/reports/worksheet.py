"""Quiz questions to print, and their answer key on a page of its own: one HTML file that needs nothing else."""

from collections.abc import Sequence
from itertools import islice
from string import ascii_lowercase

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from firefight.board import Hexside
from firefight.reports.drawing.marks import INK, Box, Mark, Pen, line, polygon
from firefight.reports.drawing.svg import SvgWriter
from firefight.reports.figures.turns import Turn
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.web import symbols
from firefight.reports.web.turn_map import TurnMaps
from firefight.training.quiz import Question, questions
from firefight.training.syllabus import TAUGHT

_PICKED_OUT = Pen("#c2410c", 7)
_LONG_MAP = 18 * ACROSS

_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Firefight worksheet {{ seed }}</title>
<style>
body { font: 11pt/1.35 system-ui, sans-serif; color: #23211d; max-width: 190mm; margin: 1em auto; padding: 0 1em }
h1 { font-size: 16pt } section + section { break-before: page }
article { display: grid; grid-template-columns: 80mm 1fr; gap: 5mm; padding: 3mm 0; border-top: 1px solid #bbb;
  break-inside: avoid }
article.long { grid-template-columns: 1fr } article p { margin: 0 0 .5em }
svg { width: 100%; max-height: 62mm; stroke-linejoin: round; stroke-linecap: round }
svg.shared { position: absolute; width: 0; height: 0 }
.key li { margin-bottom: .5em; break-inside: avoid } small { color: #555 }
</style></head><body>{{ shared }}
{% for name in names %}
<section><h1>Firefight worksheet {{ seed }}</h1><p>Name: {{ name }}</p>
{% for question, picture, long in sheet %}
<article{% if long %} class="long"{% endif %}>{{ picture }}<div><p><b>{{ loop.index }}.</b> {{ question.text }}</p>
<ol type="a">{% for choice in question.choices %}<li>{{ choice.text }}</li>{% endfor %}</ol></div></article>
{% endfor %}
</section>
{% endfor %}
<section class="key"><h1>Answer key {{ seed }}</h1><ol>
{% for question, _, _ in sheet %}
<li><b>({{ letters[question.answer] }}) {{ question.choices[question.answer].text }}</b>
&middot; {{ question.rule }} {{ titles[question.rule] }}<br>{{ question.explanation }}
{% for choice in question.choices %}{% if not choice.correct %}
<br><small>({{ letters[loop.index0] }}) {{ choice.why }}</small>
{% endif %}{% endfor %}</li>
{% endfor %}
</ol></section></body></html>
"""


def worksheet_html(seed: int, count: int | None = None, rules: Sequence[str] = (), names: Sequence[str] = ()) -> str:
    """With ``names``, each gets a copy. By default there is one question on each rule."""
    svg = SvgWriter()
    sheet = [(question, *_picture(svg, question)) for question in islice(questions(seed, rules), count or len(TAUGHT))]
    page = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(_PAGE)
    return page.render(
        seed=seed,
        sheet=sheet,
        names=names or ["_" * 30],
        letters=ascii_lowercase,
        titles=TAUGHT,
        shared=svg.definitions(),
    )


def _picture(svg: SvgWriter, question: Question) -> tuple[Markup, bool]:
    """And whether it needs the page's whole width."""
    state = question.game.state
    turn, lattice = Turn(state.turn, state, state), Lattice(state.board)
    maps = TurnMaps(question.game.scenario, [turn])
    terrain, *pieces = maps.marks(turn)
    hexes = [state.units[unit].hex for unit in question.units]
    marks: list[Mark] = []
    if question.order.startswith(("move", "overrun")):
        route = [lattice.middle(place) for place in (hexes[0], *question.places)]
        marks += symbols.move(state.units[question.units[0]].side, route)
    elif len(hexes) == 2:
        marks.append(line(Pen(INK, 4, dashes=(12, 10)), *map(lattice.centre, hexes)))
    for place in question.places:
        if isinstance(place, Hexside):
            side = place.low.direction_to(place.high).number
            marks.append(line(_PICKED_OUT._replace(dashes=(2, 14)), *(lattice.corners(place.low) * 2)[side : side + 2]))
        else:
            marks += [polygon(_PICKED_OUT, lattice.corners(hex, 0.9)) for hex in place.hexes]
    shown = [*question.places, *(unit.hex for unit in state.counters())]
    used = Box.around(map(lattice.middle, shown)).grown(1.5 * ACROSS)
    view = Box.centred(used.centre, max(used.width, 7 * ACROSS), max(used.height, 5 * ACROSS)).within(maps.view(turn))
    return svg.picture([terrain, *marks, *pieces], view, "The position"), view.width > _LONG_MAP
