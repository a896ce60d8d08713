"""One frame of a shot, a shell burst, a loss or a notice."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

import pygame
from pygame import Vector2

from firefight.client.overlay.canvas import Canvas, rays
from firefight.client.overlay.handfuls import draw_handfuls, handfuls_height, handfuls_width
from firefight.client.ui.dice import draw_die, two_dice
from firefight.client.ui.style import GOLD, INK, ORANGE, RESULT_COLOURS, TEXT, WHITE
from firefight.client.ui.text import paragraph_height, write, write_paragraph
from firefight.engine.events import Cue, Line
from firefight.engine.view import View
from firefight.engine.words import Phase, Result

IN_FLIGHT = 0.22
TUMBLING = 0.42
_ALL_THROWN = 0.7


def draw_effect(canvas: Canvas, line: Line, progress: float) -> None:
    if line.cue:
        _draw_cue(canvas, line, line.cue, progress)
    if line.dice and (progress >= TUMBLING or not _shows_roll(line.cue)):
        _draw_dice(canvas, line, progress)


def draw_fall_of_shot(canvas: Canvas, view: View, lines: Sequence[Line]) -> None:
    """A mark for each shell of this phase that fell singly, with a blast of its own."""
    if view.phase is not Phase.ARTILLERY:
        return
    for number, line in enumerate(reversed(list(takewhile(lambda line: not line.heading, reversed(lines))))):
        cue = line.cue
        if cue and cue.kind == "shell" and cue.at and cue.at in view.board and cue.number is not None:
            centre = canvas.at(cue.at) + Vector2(canvas.radius * 0.3, 0).rotate(number * 137)
            for colour, reach in ((INK, canvas.weight(0.36, 8)), (ORANGE, canvas.weight(0.22, 5))):
                canvas.polygon(rays(centre, reach, 0.55), colour)


def _shows_roll(cue: Cue | None) -> bool:
    """Its confirming dice then come after them, and below."""
    return cue is not None and cue.kind in ("shot", "hit") and bool(cue.number)


def is_rolling(line: Line, progress: float) -> bool:
    """Until half-way through the last handful's time."""
    return bool(line.dice) and progress / _ALL_THROWN < 1 - 0.5 / len(line.dice)


def roll_plate(canvas: Canvas, centre: Vector2) -> pygame.Rect:
    """Where the dice of an attack on that point are shown."""
    px, room = canvas.px, canvas.camera.viewport
    plate = pygame.Rect(0, 0, px(222), px(46)).move_to(midbottom=centre - (0, canvas.radius + px(8)))
    if plate.top < room.top:
        plate.top = round(centre.y + canvas.radius + px(16))
    return plate.clamp(room)


def dice_plate(canvas: Canvas, cue: Cue | None, plate: pygame.Rect) -> pygame.Rect:
    """Above or below the action, and clear of its roll. A shell's stay at the top of the map, clear of the next."""
    px, room = canvas.px, canvas.camera.viewport
    if not (cue and cue.at) or cue.kind == "shell":
        return plate.move_to(midtop=(room.centerx, room.top + px(34))).clamp(room)
    at, gap = canvas.at(cue.at), canvas.radius + px(10)
    spots = [plate.move_to(midbottom=at - (0, gap)), plate.move_to(midtop=at + Vector2(0, gap))]
    if _shows_roll(cue):
        roll = roll_plate(canvas, at).inflate(0, px(8))
        spots += [plate.move_to(midtop=roll.midbottom), plate.move_to(midbottom=roll.midtop)]
        spots = [spot for spot in spots if not spot.clamp(room).colliderect(roll)] or spots
    elif cue.origin and canvas.at(cue.origin).y < at.y:
        spots.reverse()
    return min(spots, key=lambda spot: abs(spot.clamp(room).y - spot.y)).clamp(room)


def _draw_dice(canvas: Canvas, line: Line, progress: float) -> None:
    px, cue = canvas.px, line.cue
    shell = cue is not None and cue.kind == "shell"
    width, face = max(px(230), handfuls_width(px, line.dice)), px.font(13)
    dice_height = handfuls_height(px, line.dice, width)
    plate = pygame.Rect(0, 0, width, dice_height + paragraph_height(line.text, face, width)).inflate(px(20), px(16))
    plate = dice_plate(canvas, cue, plate)
    pygame.draw.rect(canvas.surface, INK, plate, border_radius=px(8))
    inner, thrown = plate.inflate(-px(20), -px(16)), 1 if shell else progress / _ALL_THROWN
    draw_handfuls(canvas.surface, px, line.dice, inner, thrown)
    if shell or not is_rolling(line, progress):
        write_paragraph(canvas.surface, line.text, face, TEXT, inner.move(0, dice_height))


def _draw_cue(canvas: Canvas, line: Line, cue: Cue, progress: float) -> None:
    if cue.at is None:
        return
    centre = canvas.at(cue.at)
    match cue.kind:
        case "shot" | "hit":
            _draw_attack(canvas, line, cue, centre, progress)
        case "shell":
            for number, hex in enumerate(cue.at.hexes[0].within(1 if cue.number is None else cue.number)):
                _draw_burst(canvas, canvas.at(hex), progress * 2 - number * 3 % 7 / 7)
        case "loss":
            _draw_burst(canvas, centre, progress, 1.5)
        case "notice" | "spotted":
            radius = canvas.radius * (0.7 + progress * (0.2 if line.dice else 1))
            for colour, width in ((INK, canvas.px(5)), (GOLD, canvas.px(3))):
                pygame.draw.aacircle(canvas.surface, colour, centre, radius + width / 2, width)


def _draw_attack(canvas: Canvas, line: Line, cue: Cue, centre: Vector2, progress: float) -> None:
    if cue.origin:
        muzzle, flown = canvas.at(cue.origin), min(1.0, progress / IN_FLIGHT)
        canvas.stroke([muzzle, muzzle.lerp(centre, flown)], ORANGE, canvas.weight(0.04), INK)
        if flown < 1:
            _draw_burst(canvas, muzzle, 0.3 + flown / 2, 0.7)
            canvas.stroke(
                [muzzle.lerp(centre, max(0, flown - 0.12)), muzzle.lerp(centre, flown)],
                WHITE,
                canvas.weight(0.12),
                GOLD,
            )
            return
    missed = line.attack is not None and line.attack.result is Result.NONE
    _draw_burst(canvas, centre, (progress - IN_FLIGHT if cue.origin else progress) / 0.35, 0.6 if missed else 1.1)
    if cue.number:
        _draw_roll(canvas, line, cue.number, cue.dice, centre, progress)


def _draw_roll(canvas: Canvas, line: Line, roll: int, dice: int, centre: Vector2, progress: float) -> None:
    px, attack, settled = canvas.px, line.attack, progress >= TUMBLING
    verdict = attack.result.label if attack else "Area fire"
    detail = f"{roll} against column {attack.odds.column}" if attack and attack.odds else f"rolls {roll}"
    plate = roll_plate(canvas, centre)
    pygame.draw.rect(canvas.surface, INK, plate, border_radius=px(8))
    tumble = int(progress * 40)
    faces = two_dice(roll) if dice == 2 else (roll,)
    for number, pips in enumerate(faces if settled else (tumble % 6 + 1, tumble * 5 % 6 + 1)[:dice]):
        draw_die(canvas.surface, pygame.Rect(plate.x + px(8 + 34 * number), plate.y + px(8), px(30), px(30)), pips)
    if settled:
        colour = RESULT_COLOURS[attack.result] if attack and attack.result is not Result.NONE else TEXT
        write(canvas.surface, verdict, px.font(15, bold=True), colour, topleft=(plate.x + px(82), plate.y + px(4)))
        write(canvas.surface, detail, px.font(12), TEXT, topleft=(plate.x + px(82), plate.y + px(24)))


def _draw_burst(canvas: Canvas, centre: Vector2, progress: float, size: float = 1) -> None:
    if 0 < progress < 1:
        reach = max(canvas.radius, canvas.px(20)) * size * (1 - abs(2 * progress - 1) ** 2)
        for colour, share in ((ORANGE, 1.0), (GOLD, 0.7), (WHITE, 0.35)):
            spikes = [
                Vector2(0, reach * share * (0.55, 1, 0.6, 0.85)[point % 4]).rotate(point * 18) for point in range(20)
            ]
            canvas.polygon([centre + spike for spike in spikes], colour)
