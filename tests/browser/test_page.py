"""The page in a real Chromium, at a phone's size and a desktop's."""

from itertools import combinations, pairwise

import pygame

from firefight.board import Hex
from firefight.engine.words import Audience
from firefight.files.saves import Save
from tests.browser.visitor import DESKTOP, PHONE
from tests.client.test_orders import MOVING, battle
from tests.support import game_of

FAR_APART = """
    map: {size: [24, 10], woods: [1201-1210]}
    options: {hidden: none, house_rules: none}
    start: {phase: movement}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0305}]}
    ussr: {units: [{id: T1, type: t62, hex: 2005}]}
"""


def test_a_thumb_pans_pinches_previews_and_confirms(serve, visit):
    hosting = serve(game_of(battle([])))
    us = visit(hosting.link("us"), PHONE, hosting.game, "us")
    us.close_boxes()
    before = us.geometry()
    us.swipe(((150, 200), (110, 240)))
    assert [round(now - was) for now, was in zip(us.geometry()["origin"], before["origin"], strict=True)] == [-40, 40]
    us.swipe(((120, 200), (100, 200)), ((200, 200), (220, 200)))
    assert round(us.geometry()["scale"] / before["scale"], 2) == 1.5

    us.select("A1")
    us.tap(Hex.parse("1003"), "T1")
    assert us.text("#panel h3").startswith("A1's 105 mm gun at T1")
    us.press("More")
    us.page.locator("#panel .row .rule").first.tap()
    us.page.wait_for_selector("dialog.book")
    assert us.text("dialog h2").startswith("B5")
    blocks = [block.bounding_box() for block in us.page.locator("dialog .content > *").all()]
    assert all(one["y"] + one["height"] <= following["y"] for one, following in pairwise(blocks))
    us.close_boxes()
    us.press("Less")
    assert len(hosting.game.entries) == 1
    us.tap(Hex.parse("1003"), "T1")
    assert hosting.game.entries[1].order == "fire A1 T1"
    us.press("Log")
    assert us.text("dialog .content").startswith("Turn 1: fire\n")
    us.page.locator("dialog .words").first.tap()
    us.settle()
    assert "Rolled 12" in us.text("dialog .card")
    assert all(url.startswith(hosting.link("us").rpartition("/")[0]) for url in us.requests)


def test_the_keyboard_alone_moves_a_unit_and_undoes_it(serve, visit):
    hosting = serve(game_of(battle(MOVING)))
    us = visit(hosting.link("us"), DESKTOP, hosting.game, "us")

    def press(*keys):
        for key in keys:
            us.page.keyboard.press(key)
            us.settle()

    press("Escape", "n", "Enter", "ArrowUp", "ArrowLeft", "4", "Enter")
    assert (unit := hosting.game.view().units["A1"]).hex == "0402" and unit.facing == "S"
    press("Backspace")
    assert hosting.game.view().units["A1"].hex == "0503"


def test_names_briefings_and_chat_stay_text(serve, visit):
    words = "<img src=x><b>bold</b>"
    text = battle([]) + f"    name: {words}\n    briefing: {words}\n"
    hosting = serve(Save(game_of(text), {"us": words}))
    us, watcher = visit(hosting.link("us"), PHONE), visit(hosting.link("both"), DESKTOP)
    assert us.text("dialog h2") == words and words in us.text("dialog .content")
    us.close_boxes()
    us.press("Chat")
    us.page.keyboard.type(f"{words}\n")
    watcher.page.wait_for_selector("#open-chat.unread", state="attached")
    watcher.close_boxes()
    watcher.press("Chat")
    assert watcher.text(".chat") == f"US ({words}): {words}"
    assert not watcher.page.locator("img, input").count()
    assert watcher.page.title() == f"Waiting for the US – {words}"

    hosting.background.loop.call_soon_threadsafe(hosting.room.replace_link, Audience.US)
    us.page.get_by_text("This link no longer works").wait_for()


def test_the_map_comes_back_to_a_side_whose_turn_it_is_and_skipping_is_not_the_gold_button(serve, visit):
    hosting = serve(game_of(FAR_APART))
    us, ussr = (visit(hosting.link(side), PHONE, hosting.game, side) for side in ("us", "ussr"))
    us.close_boxes(), ussr.close_boxes()
    assert not us.page.locator("#panel button.primary").count()
    ussr.spot(Hex.parse("0305"))
    assert ussr.geometry("T1")["counter"][0] > PHONE["viewport"]["width"]
    us.give("move A1 0306")
    ussr.wait_for_turn()
    assert 0 < ussr.geometry("T1")["counter"][0] < PHONE["viewport"]["width"]


def test_the_notices_do_not_cover_what_they_tell_of(serve, visit):
    text = FAR_APART.replace("house_rules: none", "house_rules: [initiative]").replace("[1]", "[1], initiative: [1]")
    hosting = serve(game_of(text.replace("0305}", "0305}, {id: A2, type: m60a1, hex: 0309}")))
    ussr = visit(hosting.link("ussr"), PHONE)
    ussr.close_boxes()
    x, y = ussr.spot(Hex.parse("0305"), "A1")
    ussr.swipe(((x, y), (80, ussr.geometry()["room"][1] + 20)))
    hosting.background.loop.call_soon_threadsafe(hosting.host.play, "move A1 0405")
    notice = ussr.page.wait_for_selector("#news p").bounding_box()
    ussr.settle()
    assert ussr.geometry("A1")["counter"][1] > notice["y"] + notice["height"] + 20


WRECKS_AND_MINES = """
    map: {size: [8, 6]}
    options: {hidden: none}
    us:
      mines: [0204]
      units: [{id: A1, type: m60a1, hex: 0101}, {id: A2, type: m60a1, hex: 0303, status: [destroyed]}]
    ussr:
      mines: [0604]
      units: [{id: T1, type: t62, hex: 0801}, {id: T2, type: t62, hex: 0503, status: [destroyed]}]
"""


def test_only_soviet_wrecks_and_mines_are_diamonds(serve, visit):
    page = visit(serve(game_of(WRECKS_AND_MINES)).link("us"), PHONE).page
    assert page.locator("#map g:has(> .hulk)").count() == 2
    assert page.locator("#map g:has(> .hulk):has(path[d$='-66 0Z'])").count() == 1
    plates = page.locator("#map .edged:has(+ text:text-is('M'))").evaluate_all("all => all.map((one) => one.tagName)")
    assert sorted(plates) == ["circle", "path"]


def test_the_heading_is_never_cut_on_a_narrow_phone(serve, visit):
    hosting = serve(game_of(FAR_APART))
    us = visit(hosting.link("us"), PHONE, hosting.game, "us")
    us.close_boxes()
    height = us.page.locator("body > header").bounding_box()["height"]
    us.give("move A1 0306")
    us.page.get_by_text("Waiting for the USSR (away)").wait_for()
    assert us.page.eval_on_selector_all("#status > *", "all => all.every((one) => one.scrollWidth <= one.clientWidth)")
    assert us.page.locator("body > header").bounding_box()["height"] == height


CROWDED = """
    map: {size: [12, 10]}
    options: {hidden: none, house_rules: none}
    start: {phase: fire}
    dice: {first: [1]}
    victory: {objectives: [{hex: 0604, points: 5}, {hex: 0606, points: 3}]}
    us: {units: [{id: A1, type: m60a1, hex: 0305}]}
    ussr: {units: [{id: T1, type: t62, hex: 0604}, {id: T2, type: t62, hex: 0605}, {id: T3, type: bmp, hex: 0606}]}
"""


def test_odds_and_tags_cover_neither_counters_nor_each_other(serve, visit):
    hosting = serve(game_of(CROWDED))
    us = visit(hosting.link("us"), PHONE, hosting.game, "us")
    us.close_boxes()
    us.select("A1")
    labels = us.page.locator("#map text.on:text-matches('%|VP')").locator("xpath=preceding-sibling::*").all()
    counters = us.page.locator("#map .counter").all()
    boxes = [pygame.FRect(*each.bounding_box().values()) for each in (*labels, *counters)]
    assert (len(labels), len(counters)) == (5, 4)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
