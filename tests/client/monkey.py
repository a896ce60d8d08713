"""Seeded random clicks, keys and resizes, from each screen in turn. ``benchmarks/monkey.py`` is the long run."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from firefight.campaign.keeping import CampaignFile
from firefight.client.campaign.scene import show_campaign
from firefight.client.course.drilling import DrillScene
from firefight.client.course.room.choosing import DrillsPage
from firefight.client.course.wording import DrillForm
from firefight.client.editor.model.sampling import Sampling
from firefight.client.editor.opening import open_editor
from firefight.client.hosting import host_game
from firefight.client.play.curtain import Curtain
from firefight.client.scenes.browse import Browse
from firefight.client.scenes.buying import buy_forces
from firefight.client.scenes.menu import Menu
from firefight.client.scenes.opening import replay_opened
from firefight.client.scenes.seating import Seats, Way
from firefight.design.country import Country, generate_map
from firefight.design.quick import Engagement, Strength, Terms
from firefight.design.quick import Kind as BattleKind
from firefight.engine.scenario import Hidden
from firefight.engine.words import Side
from firefight.files.folders import rulesets_folder
from firefight.files.games import open_file
from firefight.files.saves import Save
from firefight.game.game import Game
from firefight.ladder.book import Ladder
from firefight.rules.schema import GuestRule
from firefight.server import addresses
from firefight.training.attempt import Attempt
from firefight.training.authoring import Rehearsal, open_drill
from firefight.training.course import read_course
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import question_on
from firefight.training.sheets import keep_sheet, shared_sheet
from tests.campaign.support import US_WINS, fight, small
from tests.client.guests import guest_battle
from tests.properties.battles import random_battle, random_game, random_options
from tests.support import game_of

KEYS = [
    *"abcdefghijklmnoprstuvwxyz123456/-",
    *("tab", "return", "space", "up", "down", "left", "right") * 4,
    *("escape", "home", "end", "f1", "f2", "f3", "f4", "f5", "page up", "page down", "backspace"),
    *("shift+tab", "shift+return", "shift+p", "ctrl+z"),
]
SIZES = [(1280, 720), (1100, 900), (1500, 560), (400, 300)]
_DUEL = """
    turns: 1
    map: {size: [9, 9]}
    options: {%s}
    us: {units: [{id: A1, type: m60a1, hex: 0502, facing: S}]}
    ussr: {units: [{id: T1, type: t62, hex: 0508}]}
    orders: [%s]
"""


def poke(window, dice):
    width, height = window.app.surface.size
    spot, scene = (dice.randrange(width), dice.randrange(height)), window.scene
    if hasattr(scene, "map") and dice.random() < 0.6 and (pieces := scene.map.pieces(scene.view)):
        spot = window.at(dice.choice(dice.choice(pieces).hex.within(dice.choice([0, 0, 2]))))
    buttons = [area for command, area in window.app.buttons.placed if command.label not in ("Quit", "Save and leave")]
    match dice.choices(["key", "click", "button", "drag", "wheel", "type", "resize"], [40, 25, 20, 10, 2, 2, 1])[0]:
        case "click":
            window.click(spot, dice.choice([1, 1, 1, 1, 3]))
        case "button" if buttons:
            window.click(dice.choice(buttons).center)
        case "drag":
            window.drag(
                spot, (spot[0] + dice.randint(-90, 90), spot[1] + dice.randint(-90, 90)), dice.choice([1, 1, 3])
            )
        case "wheel":
            window.post(pygame.MOUSEWHEEL, x=0, y=dice.choice([-2, 1, 2]), flipped=False)
        case "type":
            window.type(dice.choice(["pass", "<b>&", "é\u200b", "move A1 9999"]))
        case "resize":
            window.resize(dice.choice(SIZES))
        case _:
            window.press(dice.choice(KEYS))


def _keys(*keys):
    return lambda window, dice: window.press(*keys)


def _battle(window, dice, **computers):
    options = random_options(dice, dice.choice(["none", "face_down", "blind"]))
    window.start(Game(random_battle(dice.randrange(10_000), options)), **computers)
    window.lift_curtain()


def _guest_battle(window, dice):
    if dice.random() < 0.5:
        window.start(guest_battle(hidden=dice.choice(["none", "face_down"]), setup=dice.random() < 0.3))
    else:
        window.start(random_game(dice.randrange(10_000), guest_rules=tuple(GuestRule))[0])
    window.lift_curtain()


def _hosted(window, dice):
    host_game(window.app, Save(game_of(_DUEL % ("hidden: blind", ""), 1)))
    window.settle()


def _replay(*keys):
    def begin(window, dice):
        replay_opened(window.app, open_file("example-first-contact"))
        window.settle()
        window.press(*keys)

    return begin


def _drill(window, dice):
    drills = read_course().drills
    window.app.push(DrillScene(window.app, drills[dice.randrange(len(drills)) :], Gradebook(), "Player 1"))
    window.settle()


def _room(*keys):
    def begin(window, dice):
        Gradebook().enrol("Player 1")
        window.press("t", "t", "return", *keys)

    return begin


def _room_drill(*keys):
    def begin(window, dice):
        _room()(window, dice)
        hall = window.scene.hall
        window.app.push(DrillsPage(window.app, hall))
        window.settle()
        window.press(*keys)

    return begin


def _tries(window, dice):
    question = question_on("H4", 0)
    Gradebook().enrol("Player 1")
    Gradebook().record_answer("Player 1", question, question.choices[question.answer - 1].text)
    window.press("t", "t", "o")
    window.click_button("Player 1")


def _marks(window, dice):
    Gradebook().enrol("Player 1")
    keep_sheet(shared_sheet(0, 2, ["H4"]))
    window.press("t", "t", "w", "m", "return")


def _ladder(*keys):
    def begin(window, dice):
        Ladder().merge(Path(__file__).parents[1] / "fixtures" / "ladder-format-1.db")
        window.press("l", *keys)

    return begin


def _club_rule(window, dice):
    window.press("w")
    window.click_button("Club rules")
    window.click_button("New")
    window.type("Ours")
    window.press("return")


def _faulty_ruleset(window, dice):
    rulesets_folder().mkdir(exist_ok=True)
    (rulesets_folder() / "faulty.yaml").write_text("tables: {facing: {flank_shfit: 3}}")
    window.press("w")
    window.click_button("Open")
    window.click_button("Errors")


def _faulty_battle(window, dice):
    Path("faulty.yaml").write_text("map: {size: [8, 6]}\nus: {units: [{id: A1, type: m61, hex: 0909}]}")
    open_editor(window.app, Path("faulty.yaml").absolute())
    window.settle()


def _lining_up(window, dice):
    Image.effect_noise((300, 240), 60).save("scan.png")
    window.press("e", "p")
    window.post(pygame.DROPFILE, file=str(Path("scan.png").absolute()))
    window.settle()


def _naming_a_pin(window, dice):
    _lining_up(window, dice)
    window.click(window.scene.on_screen((100, 100)))


def _drill_form(window, dice):
    attempt = Attempt(open_drill(game_of(_DUEL % ("hidden: none", "")).scenario, Side.US))
    attempt.follow(["fire A1 T1"])
    window.app.push(DrillForm(window.app, Rehearsal(attempt), lambda: None))
    window.settle()


def _campaign(*keys):
    def begin(window, dice):
        file = CampaignFile.start(fight(small(Path()), *US_WINS))
        show_campaign(window.app, file)
        window.settle()
        window.press(*keys)

    return begin


def _buying(window, dice):
    engagement = Engagement(
        1, generate_map(1, Country((12, 10))), Strength.PATROL, Terms(dice.choice(list(BattleKind)))
    )
    buy_forces(window.app, engagement, Seats(Way.ONE_SCREEN, Hidden.OPEN), lambda _: window.app.home())
    window.settle()


# By the name of the screen's class, and then of any variant: how to reach it from the menu.
def _behind_the_codes(window, dice):
    _hosted(window, dice)
    window.press("escape")


WAYS_IN = {
    "Menu": _keys(),
    "Battles": _keys("n"),
    "SeatingBox": _keys("n", "return"),
    "OptionsPage": _keys("n", "o", "g"),
    "Browse": _keys("r", "f"),
    "QuickBattle": _keys("b"),
    "Campaigns": _keys("a"),
    "CampaignScene": _campaign(),
    "RefitPage": _campaign("r", "y"),
    "BuyingPage": _buying,
    "SavedGames": _keys("r"),
    "LadderPage": _ladder(),
    "GamesPage": _ladder("a"),
    "Preferences": _keys("s"),
    "Rulebook": _keys("f1"),
    "Help": _keys("f1", "f2"),
    "CourseHome": _keys("t"),
    "Dialog": _keys("t", "p"),
    "Prompt": _keys("t", "p", "n"),
    "TrainerPage": _keys("t", "t"),
    "TriesPage": _tries,
    "WorksheetPage": _keys("t", "t", "w"),
    "MarksPage": _marks,
    "DrillScene": _drill,
    "QuizScene": _keys("t", "m"),
    "RoomPage": _room(),
    "RoundPage": _room("return"),
    "AskScene": _room("return", "return"),
    "JoinPage": _room("return", "return", "f3"),
    "SummaryPage": _room("return", "return", "a", "return", "escape", "y"),
    "DrillsPage": _room_drill(),
    "WatchPage": _room_drill("return"),
    "AttemptScene": _room_drill("return", "s", "y"),
    "PlayScene": _battle,
    "PlayScene with guest rules": _guest_battle,
    "PlayScene against the computer": lambda window, dice: _battle(window, dice, ussr="recruit"),
    "StagedScene": lambda window, dice: window.start(_DUEL % ("hidden: none, staging: on", "")),
    "TerrainKey": lambda window, dice: (_battle(window, dice), window.press("f8")),
    "ScreensPage": _hosted,
    "HostedScene": _behind_the_codes,
    "Curtain": lambda window, dice: window.start(_DUEL % ("hidden: blind", "")),
    "ResultScene": lambda window, dice: window.start(_DUEL % ("hidden: none", "until 2 fire")),
    "ReplayScene": _replay(),
    "ReviewScene": _replay("r"),
    "TakeOver": _replay("down", "t"),
    "RehearsalScene": _replay("down", "h", "u"),
    "DrillForm": _drill_form,
    "QuestionForm": _replay("h", "w"),
    "Comparing": _replay("e", "d"),
    "Workshop": _keys("w"),
    "Workshop with a club rule": _club_rule,
    "Workshop at a results table": lambda window, dice: (window.press("w"), window.click_button("Results")),
    "Ticks": lambda window, dice: (_club_rule(window, dice), window.click_button("Any")),
    "Measure": _keys("w", "f6"),
    "_MendPage": _faulty_ruleset,
    "Editor": _keys("e"),
    "MendPage": _faulty_battle,
    "LiningUp": _lining_up,
    "_HexPrompt": _naming_a_pin,
    "BattleCharts": _keys("e", "f9"),
    "Sheet": _keys("e", "f3"),
    "GenerateMap": _keys("e", "escape", "g"),
    "_BattleFiles": _keys("e", "escape", "o"),
    "BalanceBox": _keys("n", "e", "f6"),
}


def fence_in(monkeypatch, folder):
    """It must not wander out of its own folder and save over what it finds, start a browser or 200 games, or host
    beyond the loopback address.
    """
    monkeypatch.setattr(addresses, "listen", lambda address, port, listen=addresses.listen: listen("127.0.0.1", 0))
    monkeypatch.chdir(folder)
    monkeypatch.setenv("FIREFIGHT_HOME", str(folder))
    monkeypatch.setattr(Browse, "_enter", lambda self, _, enter=Browse._enter: enter(self, Path(folder)))
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    monkeypatch.setattr(Sampling, "_run", lambda self, matches: None)


WAYS_OUT = "eave|Discard|Forget|^Go back$"


def leave(window):
    """By Esc, or by a button that offers to. Fails if that never reaches the menu."""
    for _ in range(12 + 2 * len(window.app.scenes)):
        if isinstance(window.scene, Menu):
            return
        ways_out = [c.key for c, _ in window.app.buttons.placed if re.search(WAYS_OUT, c.label)]
        window.press("q" if isinstance(window.scene, Curtain) else next(filter(None, ways_out), "escape"))
    raise AssertionError(f"trapped at {type(window.scene).__name__}, which offers {window.labels()}")


def run(window, way, seed, pokes):
    """Returns how many inputs each screen got. The screen is opened again whenever it has been closed."""
    dice, reached, screen = Random(f"{way}/{seed}"), Counter(), None
    for _ in range(pokes):
        if screen not in window.app.scenes:
            leave(window)
            WAYS_IN[way](window, dice)
            screen = window.scene
        elif window.scene is not screen and dice.random() < 0.15:
            window.press("escape")
        reached[type(window.scene).__name__] += 1
        poke(window, dice)
    leave(window)
    return reached
