"""Seeded damage to scenarios, saves and orders gives a result or a clear error, and nothing else.

FIREFIGHT_FUZZ multiplies the number of cases.
"""

import os
import re
from collections import Counter
from contextlib import suppress
from random import Random

from firefight.engine.orders import BadOrder
from firefight.engine.words import Audience, Refused
from firefight.files.errors import FileError
from firefight.files.games import load, open_file
from firefight.files.saves import save_bytes
from firefight.game.game import Game
from firefight.game.verify import first_difference
from firefight.reports.records import position_record
from firefight.rules import VERBS
from tests.files.samples import ALL_ARMS, FORMAT_1, written
from tests.support import play_at_random

SCALE = int(os.environ.get("FIREFIGHT_FUZZ", "1"))
WORD = re.compile(r"[\w/.]+")
NUMBERS = ["0", "1", "2", "-1", "7", "99", "9999", "0.25", "1e999", "9" * 30]
ODDITIES = [*NUMBERS, "", "null", "[]", "{}", "[[1]]", "{a: b}", "*a", "&a", "!x", "'", '"', "\t", "\0", "²", "٣", "<<"]


def shape(text, word):
    """Words of one shape can often stand for one another, which gets the damage past the first checks."""
    before = WORD.findall(text, max(0, word.start() - 24), word.start())
    return before[-1] if before and word[0].islower() else re.sub(r"\d", "0", re.sub(r"[^\W\d]+", "a", word[0]))


def mutated(text, dice, start=0):
    words = list(WORD.finditer(text, start))
    word, roll = dice.choice(words), dice.random()
    if roll < 0.1:
        lines = text[start:].split("\n")
        lines.insert(dice.randrange(len(lines)), lines.pop(dice.randrange(len(lines))) * dice.randrange(2))
        return text[:start] + "\n".join(lines)
    if roll < 0.3 and (parts := list(re.finditer(r'\{[^{}]*\}, |, "?\w+"?: [^,{}\[\]]+', text[start:]))):
        part, other = dice.choice(parts), dice.choice(parts)
        swap = other[0] if other[0][0] == part[0][0] and dice.random() < 0.5 else ""
        return text[: start + part.start()] + swap + text[start + part.end() :]
    if roll < 0.45:
        new = dice.choice(NUMBERS if word[0].isdigit() else ODDITIES)
    else:
        sample, wanted = dice.sample(words, min(len(words), 200)), shape(text, word)
        new = next((other[0] for other in sample if other[0] != word[0] and shape(text, other) == wanted), "x")
    return text[: word.start()] + new + text[word.end() :]


def exercise(path, dice):
    try:
        opened = open_file(path, seed=1)
    except FileError as error:
        assert re.match(r".+:\d+: \S", str(error))
        return "refused"
    for played_on in (0, 6):
        play_at_random(opened.game, dice, played_on)
        for audience in Audience:
            position_record(opened.game.view(audience), opened.game.log(audience))
    if dice.random() < 0.1:
        first_difference(opened.game)
    save_bytes(opened.save)
    return "loaded"


def fuzz(cases, damaged, folder):
    outcomes = Counter()
    for seed in range(cases * SCALE):
        dice = Random(seed)
        try:
            outcomes[exercise(written(folder, damaged(dice).encode()), dice)] += 1
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise
    assert min(outcomes["loaded"], outcomes["refused"]) > cases / 10


def damaged_scenario(dice):
    text = ALL_ARMS.read_text(encoding="utf-8") + "orders: [mine 0403, place A1 0202 face S, pass, until 2 movement]\n"
    for _ in range(dice.choice([1, 1, 4])):
        text = mutated(text, dice)
    return text


def damaged_save(dice):
    """Mostly in its last entries, where the damage is still there when play goes on."""
    head, log = FORMAT_1.read_text(encoding="utf-8").split("\nlog:\n")
    entries = log.splitlines()[:-1]
    entries = entries[: dice.randrange(2, len(entries) + 1)]
    end = f"\ntotal: {len(entries) - 1}\n"
    if dice.random() < 0.25:
        return f"{mutated(head, dice)}\nlog:\n" + "\n".join(entries) + end
    text = f"{head}\nlog:\n" + "\n".join(entries)
    return mutated(text, dice, len(text) - len("\n".join(entries[-dice.choice([1, 1, 2]) :]))) + end


def test_damaged_scenarios(tmp_path):
    fuzz(150, damaged_scenario, tmp_path)


def test_damaged_saves(tmp_path):
    fuzz(100, damaged_save, tmp_path)


def test_damaged_orders():
    recorded, dice, accepted = load(FORMAT_1), Random(1), 0
    vocabulary = [*VERBS, *ODDITIES, *WORD.findall(" ".join(entry.order or "" for entry in recorded.entries))]
    for count in range(1, len(recorded.entries), 3):
        game = Game(recorded.scenario, recorded.entries[:count])
        for _ in range(30 * SCALE):
            words = recorded.entries[min(len(game.entries), len(recorded.entries) - 1)].order.split()
            at = dice.randrange(len(words) + 1)
            words[at : at + dice.randrange(2)] = dice.sample(vocabulary, dice.randrange(3))
            with suppress(Refused, BadOrder):
                game.play(" ".join(words))
                accepted += 1
    assert accepted
