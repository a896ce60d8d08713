from functools import cache
from io import BytesIO
from math import sqrt

import matplotlib
import pytest
from msgspec import structs
from pypdf import PdfReader

from firefight.board import Board
from firefight.reports.drawing.pdf import MM
from firefight.reports.map.lattice import Lattice
from firefight.reports.printed.markers import markers_for
from firefight.reports.printed.orders import when_drawn
from firefight.reports.printed.paper import PAPERS
from firefight.reports.printed.tiling import OVERLAP_MM, SCALE, tiling_for
from firefight.reports.tabletop import tabletop_pdf
from tests.client.guests import guest_battle
from tests.files.test_variants import VARIED
from tests.reports.battles import EVERYTHING, HOSTILE, HOSTILE_ID, NAMED_BADLY
from tests.support import scenario_of


@cache
def printed(text, paper="a4"):
    # Settings such as a user may have, which must not reach the pages.
    with matplotlib.rc_context({"savefig.bbox": "tight", "text.usetex": True}):
        pdf = tabletop_pdf(scenario_of(text), paper)
    return [(page, page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


def titled(title, text=EVERYTHING):
    return [(page, words) for page, words in printed(text) if title in words]


def placed_text(page):
    """Where each piece of text starts, in points from the bottom left."""
    places = {}

    def note(text, outer, inner, *_):
        places[text.strip()] = complex(outer[4] + inner[4], outer[5] + inner[5])

    page.extract_text(visitor_text=note)
    return places


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_every_page_is_the_size_of_the_paper(paper, size):
    for page, _ in printed(EVERYTHING, paper):
        assert sorted(map(float, page.mediabox[2:])) == pytest.approx(size, abs=0.01)


def test_a_printed_hex_takes_a_half_inch_counter_at_any_angle():
    places = placed_text(titled("Map sheet 1 ")[0][0])
    across = abs(places["0207"] - places["0208"])
    assert across == pytest.approx(18 * MM, abs=0.02)
    assert across > 36 * sqrt(2)
    assert (places["0407"] - places["0207"]).real == pytest.approx(across * sqrt(3), abs=0.02)


def test_counters_are_half_an_inch():
    page, words = titled("Counters")[0]
    places = placed_text(page)
    assert abs(places["T2"] - places["T1"]) == pytest.approx(36, abs=0.02)
    assert all(name in words for name in ("A1", "P1", "F1", "D1", "601", "M60", "MTU", "?"))


def test_every_hex_is_numbered_on_some_sheet():
    words = " ".join(words for _, words in titled("Map sheet"))
    assert all(hex in words for hex in Board(14, 10))
    assert "set-up" in words
    assert "USSR exit" in words


@pytest.mark.parametrize(("size", "sheets"), [((1, 1), 1), ((11, 14), 1), ((17, 9), 1), ((28, 18), 4), ((78, 54), 28)])
def test_the_fewest_sheets_cover_the_map_and_overlap(size, sheets):
    frame = Lattice(Board(*size)).frame
    tiling = tiling_for(frame, PAPERS["a4"])
    assert len(tiling.tiles) == sheets
    assert sum(tile.own.width * tile.own.height for tile in tiling.tiles) == pytest.approx(frame.width * frame.height)
    for tile in tiling.tiles:
        assert tile.view.width * SCALE <= tiling.paper.printable.width
        assert tile.view.height * SCALE <= tiling.paper.printable.height
        if right := tiling.beside(tile, 1, 0):
            assert (tile.view.right - right.view.left) * SCALE == pytest.approx(OVERLAP_MM * MM)


def test_secrets_change_nothing_but_their_own_sides_page():
    other = EVERYTHING.replace("[0603, 0702/0703]", "[0701]").replace("1107", "1201").replace("hex: 0303", "hex: 0101")
    pairs = zip(printed(EVERYTHING), printed(other), strict=True)
    (differing,) = [
        words for (one, words), (two, _) in pairs if one.get_contents().get_data() != two.get_contents().get_data()
    ]
    assert all(secret in differing for secret in ("Secret: US", "0702/0703", "FPF 0605", "0504, facing SE"))


def test_counters_and_the_fire_grid_carry_the_battles_ratings():
    text = """
        map: {size: [2, 2]}
        unit_types: {tow_team: {mp: 3, armour_shift: -1}}
        us: {units: [{id: W1, type: tow_team, hex: 0101}]}
    """
    counters, aid = (" ".join(titled(title, text)[0][1].split()) for title in ("Counters", "Player’s aid"))
    assert "W1 8·–·60·3 −1" in counters
    assert "Hexes, up to 1 9 60 TOW* at tank – 7 8 … at APC – 8 9" in aid


def test_the_aid_is_one_page_with_the_scenarios_own_tables_and_rules():
    weapons = ", ".join(f"gun{number}: {{tank: {{{number + 70}: 4}}}}" for number in range(25))
    text = f"""
        map: {{size: [2, 2]}}
        options: {{house_rules: [facing], front_arc: 1, night: overcast}}
        tables: {{mines: {{column: 9}}, night: {{overcast: 13}}, weapons: {{{weapons}}}}}
    """
    ((page, words),) = titled("Player’s aid", text)
    words = " ".join(words.split())
    assert all(part in words for part in ("on column 9", "reaches 13 hexes", "gun24 at tank 4", "the faced hexside;"))
    assert "H3" not in words
    assert min(place.imag for name, place in placed_text(page).items() if name) > 10 * MM


def test_markers_follow_the_rules_in_force():
    def titles(text):
        return {chit.title for chit, _ in markers_for(scenario_of(text))}

    plain = EVERYTHING.replace("night: moonlit, ammo: on", "house_rules: [hexside_mines]")
    assert titles(EVERYTHING) - titles(plain) == {"EVADE", "LAYING", "BRIDGE", "FLARE", "LOW"}


def test_names_stay_text():
    assert HOSTILE in printed(NAMED_BADLY)[0][1]
    assert HOSTILE_ID in titled("US units", NAMED_BADLY)[0][1]
    assert "$_$" in titled("US units", NAMED_BADLY)[0][1]


def test_an_unknown_paper_is_refused():
    with pytest.raises(ValueError, match="a4, letter"):
        tabletop_pdf(scenario_of(EVERYTHING), "a3")


def test_the_guest_rules_in_force_have_their_page_and_only_the_owner_is_told_of_its_sensors():
    battle = guest_battle()
    aid = " ".join(words for _, words in titled("Guest rules ·", battle))
    assert all(f"(G{number})" in aid for number in range(1, 8))
    assert ["Secret: US " in words for _, words in titled("Seismic sensor: 0504", battle)] == [True]
    assert not titled("Guest rules ·")


def test_an_air_battery_is_not_told_that_it_may_change_its_list():
    battle = """
        map: {size: [6, 4]}
        options: {house_rules: [], guest_rules: [buildings]}
        us: {setup: {zone: [0101]}, units: [{id: A, type: m113, hex: 0101}], batteries: [{id: J, type: air}]}
        ussr: {setup: {zone: [0604]}, units: [{id: T, type: bmp, hex: 0604}], batteries: [{id: M, type: mortar}]}
    """
    assert ["change these lists" in words for _, words in titled("Listed targets", battle)] == [False, True]


def test_one_die_gives_each_set_up_an_equal_share():
    scenario = scenario_of(VARIED)
    assert when_drawn(scenario.us, 1).endswith("On a 3 or 4, use this page: variant 1 (north).")
    assert when_drawn(structs.replace(scenario.us, variants=scenario.ussr.variants * 3), 3).endswith(
        "On a 4, use this page: variant 3. On a 5 or 6, roll again."
    )
