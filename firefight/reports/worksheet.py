"""Quiz questions to print, and their answer key on a page of its own, as a PDF or as one HTML file."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from firefight.board import Hex, Hexside
from firefight.reports.drawing.marks import GREY, INK, Box, Group, Label, Mark, Pen, Type, line, oval, polygon
from firefight.reports.drawing.pdf import MM, Page, pdf_of
from firefight.reports.drawing.svg import SvgWriter
from firefight.reports.figures.turns import Turn
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.printed.blocks import BODY, Block, height_of, paged, paragraph, stacked
from firefight.reports.printed.paper import PAPERS
from firefight.reports.web import symbols
from firefight.reports.web.turn_map import TurnMaps
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.sheets import Paper, Sheet

_PICKED_OUT = Pen("#c2410c", 7)
_LETTER = Type(0.42 * ACROSS, bold=True)
_LONG_MAP = 18 * ACROSS
_NO_NAME = "_" * 30
# As wide as A4 and as tall as Letter, so that it prints on either.
_PAPER = PAPERS["a4"]._replace(height=PAPERS["letter"].height)
_MAP_WIDTH, _MAP_HEIGHT, _GAP = 80 * MM, 52 * MM, 3 * MM
_TEXT = BODY._replace(size=10)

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
{% for paper, sheet, _ in papers %}{% for name in paper.names or [no_name] %}
<section><h1>Firefight worksheet {{ seed }}</h1><p>Name: {{ name }}</p>
{% for question, picture, long in sheet %}
<article{% if long %} class="long"{% endif %}>{{ picture }}<div><p><b>{{ loop.index }}.</b> {{ question.text }}</p>
<ol type="a">{% for choice in question.choices %}<li>{{ choice.text }}</li>{% endfor %}</ol></div></article>
{% endfor %}
</section>
{% endfor %}{% endfor %}
{% for _, sheet, key_title in papers %}
<section class="key"><h1>{{ key_title }}</h1><ol>
{% for question, _, _ in sheet %}
<li><b>({{ letters[question.answer] }}) {{ question.choices[question.answer].text }}</b>
&middot; {{ question.rule }} {{ titles[question.rule] }}<br>{{ question.explanation }}
{% for choice in question.choices %}{% if not choice.correct %}
<br><small>({{ letters[loop.index0] }}) {{ choice.why }}</small>
{% endif %}{% endfor %}</li>
{% endfor %}
</ol></section>
{% endfor %}
</body></html>
"""


class _Picture(NamedTuple):
    marks: list[Mark]
    view: Box

    @property
    def is_long(self) -> bool:
        """Whether it needs the page's whole width."""
        return self.view.width > _LONG_MAP


def worksheet_html(sheet: Sheet) -> str:
    svg = SvgWriter()

    def drawn(question: QuizQuestion) -> tuple[QuizQuestion, str, bool]:
        picture = _picture(question)
        return question, svg.picture(picture.marks, picture.view, "The position"), picture.is_long

    papers = [(paper, list(map(drawn, paper.questions)), _key_title(sheet, paper)) for paper in sheet.papers]
    page = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(_PAGE)
    return page.render(
        seed=sheet.number,
        papers=papers,
        no_name=_NO_NAME,
        letters=ascii_lowercase,
        titles=sheet.syllabus.taught,
        shared=svg.definitions(),
    )


def worksheet_pdf(sheet: Sheet) -> bytes:
    """The keys come last, so that none is handed out with a paper."""
    title, pages, keys = f"Firefight worksheet {sheet.number}", list[Page](), list[Page]()
    for paper in sheet.papers:
        numbered = list(enumerate(paper.questions, 1))
        asked = [_asked(number, question, _picture(question)) for number, question in numbered]
        pages += [page for name in paper.names or [_NO_NAME] for page in _pages(f"{title}. Name: {name}", asked)]
        key = [_answered(number, question, sheet.syllabus.taught[question.rule]) for number, question in numbered]
        keys += _pages(_key_title(sheet, paper), key)
    return pdf_of([*pages, *keys], title)


def _key_title(sheet: Sheet, paper: Paper) -> str:
    return f"Answer key {sheet.number}{f' for {paper.names[0]}' if len(sheet.papers) > 1 else ''}"


def _pages(title: str, blocks: list[Block]) -> Iterator[Page]:
    return (_PAPER.titled(title, marks) for marks in paged(blocks, _PAPER.body))


def _asked(number: int, question: QuizQuestion, picture: _Picture) -> Block:
    width, view = _PAPER.body.width, picture.view
    scale = min((width if picture.is_long else _MAP_WIDTH) / view.width, _MAP_HEIGHT / view.height)
    corner = 1j * (view.height * scale + _GAP) if picture.is_long else complex(_MAP_WIDTH + 2 * _GAP)
    choices = [f"({letter}) {choice.text}" for letter, choice in zip(ascii_lowercase, question.choices, strict=False)]
    words = [*paragraph(f"{number}. {question.text}", width - corner.real, _TEXT), Block([], _GAP)]
    words += [block for choice in choices for block in paragraph(choice, width - corner.real, _TEXT)]
    foot = max(view.height * scale, corner.imag + height_of(words)) + _GAP
    marks = [Group(picture.marks, -scale * view.origin, scale, view), *stacked(words, corner)]
    return Block([*marks, line(Pen(GREY, 0.3), 1j * foot, width + 1j * foot)], foot + _GAP)


def _answered(number: int, question: QuizQuestion, rule_title: str) -> Block:
    width, lettered = _PAPER.body.width, list(zip(ascii_lowercase, question.choices, strict=False))
    letter, answer = lettered[question.answer]
    head = f"{number}. ({letter}) {answer.text} · {question.rule} {rule_title}"
    slips = "\n".join(f"({letter}) {choice.why}" for letter, choice in lettered if not choice.correct)
    words = [
        *paragraph(head, width, BODY._replace(size=9, bold=True)),
        *paragraph(question.explanation, width, BODY._replace(size=9)),
        *paragraph(slips, width, BODY._replace(colour=GREY)),
    ]
    return Block(stacked(words, 0), height_of(words) + _GAP)


def _picture(question: QuizQuestion) -> _Picture:
    state = question.puzzle
    turn, lattice = Turn(state.turn, state, state), Lattice(state.board)
    maps = TurnMaps(question.game.scenario, [turn])
    terrain, *pieces = maps.marks(turn)
    marks: list[Mark] = []
    if question.path:
        marks += symbols.move(state.units[question.units[0]].side, list(map(lattice.centre, question.path)))
    if question.line:
        marks.append(line(Pen(INK, 4, dashes=(12, 10)), *map(lattice.centre, question.line)))
    for place in question.rings:
        if isinstance(place, Hexside):
            side = place.low.direction_to(place.high).number
            marks.append(line(_PICKED_OUT._replace(dashes=(2, 14)), *(lattice.corners(place.low) * 2)[side : side + 2]))
        else:
            marks += [polygon(_PICKED_OUT, lattice.corners(hex, 0.9)) for hex in place.hexes]
    # Hex numbers are too small to read here, so each hex that is offered gets its letter.
    offered = [Hex.parse(choice.text) for choice in question.choices if question.form is Form.HEX]
    for letter, centre in zip(ascii_lowercase, map(lattice.centre, offered), strict=False):
        pieces += [oval(Pen(INK, 3, "#ffffff"), centre, 0.28 * ACROSS), Label(letter, centre + 0.14j * ACROSS, _LETTER)]
    shown = [*question.places, *offered, *(unit.hex for unit in state.counters())]
    used = Box.around(map(lattice.middle, shown)).grown(1.5 * ACROSS)
    view = Box.centred(used.centre, max(used.width, 7 * ACROSS), max(used.height, 5 * ACROSS)).within(maps.view(turn))
    return _Picture([terrain, *marks, *pieces], view)
