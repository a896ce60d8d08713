"""A campaign of three tiny battles, in which the first shots are scripted."""

from firefight.campaign import Campaign, read_plan
from firefight.engine.words import Side
from firefight.files.autosave import Autosave
from firefight.files.saves import Save
from firefight.game.game import Game

SMALL = """\
name: Small war
replacements: {won: 1, drawn: 2, lost: 3, least_strength: 0}
battles:
  first:
    name: First
    next: {us: north, ussr: south, draw: south}
    turns: 2
    map: &map {size: [9, 14]}
    options: {house_rules: none, hidden: none, ammo: 3}
    dice: {first: [1], attack: [2, 10, 12, 12]}
    us: &us
      units:
        - {id: A1, type: m60a1, hex: 0502}
        - {id: A2, type: m60a1, hex: 0602}
        - {id: A4, type: m150, hex: 0702}
    ussr: &ussr
      units:
        - {id: B1, type: bmp, hex: 0508}
        - {id: T1, type: t62, hex: 0608}
        - {id: T2, type: t62, hex: 0708}
  north:
    name: North
    worth: 2
    map: *map
    options: {house_rules: [facing], hidden: face_down, ammo: 3}
    us: *us
    ussr:
      units:
        - {id: B1, type: bmp, hex: 0512, arrives: 2}
        - {id: R1, type: rifle_team, in: B1}
        - {id: T1, type: t62, hex: 0612}
  south:
    name: South
    map: *map
    options: {hidden: none, ammo: 3}
    us: *us
    ussr: *ussr
"""
US_WINS = "fire A1 B1", "pass", "fire A2 T1", "pass", "fire A4 T2", "concede"
"""B1 is destroyed and T1 immobilised, and the TOW misses."""


def write(folder, text=SMALL, name="small.yaml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def small(folder, text=SMALL):
    return Campaign(read_plan(write(folder, text)))


def played(campaign, *orders):
    game = Game(campaign.scenario())
    for order in orders:
        game.play(order)
    return game


def fight(campaign, *orders):
    begun = campaign.begin(1)
    return begun.after(played(begun, *orders))


def lose(campaign, side):
    begun = campaign.begin(1)
    game = played(begun)
    while game.deciding is not side:
        game.play("pass")
    game.play("concede")
    return begun.after(game)


def member(campaign, name):
    return next(each for side in Side for each in campaign.force(side) if each.condition.id == name)


def on_disk(save):
    autosave = Autosave(save)
    assert autosave.write() is None
    path = autosave.path
    autosave.close()
    return path


def saved_battle(file, *orders):
    file.begin()
    save = Save(played(file.campaign, *orders))
    file.adopt(save)
    return save, on_disk(save)
