import pytest

from firefight.files.outputs import plain_stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [("First Contact", "first-contact"), ("../Brücke: 2_b?", "brücke-2-b"), ("***", "game"), ("x" * 99, "x" * 40)],
)
def test_a_title_gives_a_plain_name_in_its_own_letters(title, stem):
    assert plain_stem(title, "game") == stem
