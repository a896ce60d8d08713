"""Names in other scripts. A letter that a font lacks is drawn as a box, so two such names would look alike."""

from io import BytesIO

import pygame
import pytest
from pygame_gui.elements import UITextBox
from pypdf import PdfReader

from firefight.art.fonts import font
from firefight.client.ui.commands import Command
from firefight.client.ui.text import wrapped
from firefight.files.typefaces import runs
from firefight.reports.drawing.marks import Label, Type
from firefight.reports.drawing.pdf import Page, pdf_of

NAMES = ["王小明", "さくら", "張偉峠", "김철수", "علي", "שרה", "ნინ", "अजय", "\u0efd\u0efe\u0eff"]


def test_names_differ_as_plain_text_and_on_a_button(window):
    plain, buttons, area = set(), set(), pygame.Rect(10, 10, 200, 32)
    for name in NAMES:
        plain.add(pygame.image.tobytes(font(15).render(f"A {name}", True, "white"), "RGBA"))
        window.app.buttons.show([(Command(name, print), area)])
        window.app.manager.update(0.1)
        window.app.manager.draw_ui(window.app.surface)
        buttons.add(pygame.image.tobytes(window.app.surface.subsurface(area), "RGB"))
    assert len(plain) == len(buttons) == len(NAMES)


@pytest.mark.parametrize("bold", [False, True])
def test_names_differ_in_a_pdf(bold):
    pages = [Page(200, 50, [Label(name, 10 + 20j, Type(12, bold=bold))]) for name in NAMES[:-1]]
    drawn = [page.get_contents().get_data() for page in PdfReader(BytesIO(pdf_of(pages, "Names"))).pages]
    assert len(set(drawn)) == len(pages) and all(b" c\n" in page for page in drawn)


def test_a_phrase_from_the_right_keeps_its_spaces():
    assert [(piece, script and script.tag) for piece, script in runs("US (محمد علي) 王")] == [
        ("US (", None),
        ("محمد علي", "Arab"),
        (") ", None),
        ("王", "Hani"),
    ]


def test_text_with_no_spaces_is_wrapped_whole():
    lines = wrapped("这是一个很长的简报" * 5, font(15), 200)
    assert "".join(lines) == "这是一个很长的简报" * 5 and max(font(15).size(line)[0] for line in lines) <= 200


def test_a_long_word_is_broken_in_time_though_a_letter_adds_no_width(window):
    text = "/club/" + "Major.Miller.Wagner." * 4 + "yaml is a file, and it cannot be filled in"
    for width in range(300, 600, 7):
        box = UITextBox(text, pygame.Rect(0, 0, width, 200), window.app.manager, allow_split_dashes=False)
        assert max(row.width for row in box.text_box_layout.layout_rows) <= width
