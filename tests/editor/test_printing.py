from pypdf import PdfReader

from firefight.client.editor.model.paths import with_value
from firefight.files.folders import saves_folder


def test_the_battle_is_printed_as_it_stands_once_it_has_no_errors(desk):
    bench = desk.editor.bench
    bench.change("", with_value(with_value(desk.scenario, ("map", "size"), (3, 3)), ("name",), "Not saved yet"))
    sound = desk.scenario
    bench.change("", with_value(sound, ("orders",), ("dance",)))
    desk.press("ctrl+p")
    assert desk.title is None and bench.notice.startswith("Mend this first")
    desk.press("ctrl+z", "escape", "p", "l")
    page = PdfReader(saves_folder() / "not-saved-yet-letter.pdf").pages[0]
    assert sorted(page.mediabox[2:]) == [612, 792] and "Not saved yet" in page.extract_text()
    assert "Open it" in desk.window.labels()
