"""Drawings as the pages of a PDF.

Marks go straight to matplotlib's renderer. That is many times quicker than an artist for each, and it never reads
``$`` as mathematics.
"""

from cmath import phase
from collections.abc import Iterable, Sequence
from io import BytesIO
from math import degrees
from typing import NamedTuple

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox

from firefight.files.typefaces import Script, runs
from firefight.reports.drawing.lettering import font, missing_glyphs_allowed, one_line, width_of
from firefight.reports.drawing.marks import Box, Label, Mark, Pen, Shape, Type

INCH = 72
MM = INCH / 25.4

_CODES = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "Z": Path.CLOSEPOLY}
_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
_TRUETYPE = 42  # Keeps the text searchable.


class Page(NamedTuple):
    """In points, from the top left corner."""

    width: float
    height: float
    marks: Sequence[Mark]


def pdf_of(pages: Iterable[Page], title: str) -> bytes:
    file = BytesIO()
    about = {"Title": one_line(title), "Creator": "Firefight", "CreationDate": None}
    # A user's own matplotlib settings could otherwise crop or rescale the pages.
    settings = matplotlib.style.context(["default", {"pdf.fonttype": _TRUETYPE, "path.simplify": False}])
    with settings, missing_glyphs_allowed(), PdfPages(file, metadata=about) as document:
        for page in pages:
            figure = Figure(figsize=(page.width / INCH, page.height / INCH), frameon=False)
            figure.add_artist(_PageArtist(page))
            document.savefig(figure)
    return file.getvalue()


class _PageArtist(Artist):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def draw(self, renderer: RendererBase) -> None:
        _Painter(renderer, self._page.height).paint(self._page.marks)


class _Painter(NamedTuple):
    """Paints marks whose point ``z`` lies on the page at ``at + factor * z``."""

    renderer: RendererBase
    page_height: float
    at: complex = 0
    factor: complex = 1
    clip: Box | None = None

    def paint(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Shape):
                self._shape(mark)
            elif isinstance(mark, Label):
                self._label(mark)
            else:
                inner = self._replace(at=self._on_page(mark.at), factor=self.factor * mark.factor)
                if mark.clip:
                    clip = Box.around(map(inner._on_page, mark.clip.corners))
                    inner = inner._replace(clip=clip.within(self.clip or clip))
                inner.paint(mark.marks)

    def _on_page(self, point: complex) -> complex:
        return self.at + self.factor * point

    def _from_bottom(self, point: complex) -> tuple[float, float]:
        placed = self._on_page(point)
        return round(placed.real, 2), round(self.page_height - placed.imag, 2)

    def _context(self, pen: Pen) -> GraphicsContextBase:
        context, scale = self.renderer.new_gc(), abs(self.factor)
        context.set_foreground(to_rgba(pen.stroke or "black"), isRGBA=True)
        context.set_linewidth(pen.width * scale if pen.stroke else 0)
        context.set_capstyle("round")
        context.set_joinstyle("round")
        if pen.dashes:
            context.set_dashes(0, [dash * scale for dash in pen.dashes])
        if clip := self.clip:
            context.set_clip_rectangle(Bbox.from_bounds(clip.left, self.page_height - clip.bottom, *clip[2:]))
        return context

    def _shape(self, shape: Shape) -> None:
        steps = [(_CODES[verb], self._from_bottom(point)) for verb, points in shape.steps() for point in points]
        if steps:
            path = Path([point for _, point in steps], [code for code, _ in steps])
            fill = to_rgba(shape.pen.fill) if shape.pen.fill else None
            self.renderer.draw_path(self._context(shape.pen), path, Affine2D(), fill)

    def _label(self, label: Label) -> None:
        start = label.at - width_of(label.text, label.type) * _SHARE_BEFORE_ANCHOR[label.type.anchor]
        for piece, script in runs(label.text):
            self._letters(piece, script, start, label.type)
            start += width_of(piece, label.type)

    def _letters(self, text: str, script: Script | None, start: complex, type: Type) -> None:
        x, y = self._from_bottom(start)
        size, angle = round(type.size * abs(self.factor), 2), -degrees(phase(self.factor))
        face = font(size, type.bold, script)
        if type.halo or script:
            points, codes = text_to_path.get_text_path(face, text, ismath=False)
            if not len(points):
                return
            outline = Path(points, codes)
            placing = Affine2D().scale(size / text_to_path.FONT_SCALE).rotate_deg(angle).translate(x, y)
        if type.halo:
            self.renderer.draw_path(self._context(Pen(type.halo, type.size / 4)), outline, placing)
        if script:
            # As outlines, because matplotlib cannot embed the Chinese and Japanese fonts as TrueType.
            self.renderer.draw_path(self._context(Pen()), outline, placing, to_rgba(type.colour))
        else:
            self.renderer.draw_text(self._context(Pen(type.colour)), x, y, text, face, angle, ismath=False)
