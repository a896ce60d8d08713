"""The top bar: the battle, the turn and phase, the score, and whose decision it is with H6's die and chain."""

from __future__ import annotations

import pygame

from firefight.client.ui.dice import draw_die
from firefight.client.ui.style import BAR, CARD, DIM, INK, SIDE_COLOURS, TEXT, WHITE, Metrics
from firefight.client.ui.text import write
from firefight.engine.position import Chain
from firefight.engine.view import View
from firefight.engine.words import TURN, Side
from firefight.rules.base.victory import points


def draw_top_bar(
    surface: pygame.Surface,
    px: Metrics,
    area: pygame.Rect,
    view: View,
    name: str,
    status: str,
    side: Side | None,
    tumble: float = 1,
    scored: bool = True,
) -> None:
    """``tumble`` is how far a die has got with its roll, from 0 to 1. An exercise is not ``scored``."""
    pygame.draw.rect(surface, BAR, area)
    right = _draw_status(surface, px, area, view.chain, status, side, tumble) - px(14)
    totals = view.outcome.points if view.outcome else {each: points(view, each) for each in Side}
    score = f"US {totals[Side.US]} : {totals[Side.USSR]} USSR" if scored else ""
    right = write(surface, score, px.font(14), DIM, midright=(right, area.centery)).left - px(14)
    roomy = right > px(600)
    for phase in reversed(TURN if roomy and view.phase in TURN else (view.phase,)):
        current, label = phase is view.phase, "Set-up" if phase == "setup" else phase.capitalize()
        tab = pygame.Rect(0, 0, px.font(13, bold=True).size(label)[0] + px(18), px(26)).move_to(
            midright=(right, area.centery)
        )
        pygame.draw.rect(surface, TEXT if current else CARD, tab, border_radius=px(5))
        write(surface, label, px.font(13, bold=current), INK if current else DIM, center=tab.center)
        right = tab.left - px(4)
    turn = f"Turn {view.turn} of {view.rules.length}" if scored else f"Turn {view.turn}"
    right = write(surface, turn, px.font(14), TEXT, midright=(right - px(8), area.centery)).left
    if right > px(90):
        faces = [px.font(size, bold=True) for size in (17, 15, 13)]
        face = next((face for face in faces if face.size(name[:80])[0] <= right - px(28)), faces[-1])
        write(surface, name, face, width=right - px(28), midleft=(px(12), area.centery))


def _draw_status(
    surface: pygame.Surface,
    px: Metrics,
    area: pygame.Rect,
    chain: Chain | None,
    status: str,
    side: Side | None,
    tumble: float,
) -> int:
    plate = pygame.Rect(0, 0, px(390), area.height - px(8)).move_to(midright=(area.right - px(6), area.centery))
    pygame.draw.rect(surface, SIDE_COLOURS[side] if side else CARD, plate, border_radius=px(6))
    right = plate.right - px(8)
    if chain and (chain.die or chain.size > 1):
        # During reaction fire the chain is the other side's, and keeps that side's colour.
        well = pygame.Rect(0, 0, px(150), plate.height - px(4)).move_to(midright=(plate.right - px(2), plate.centery))
        pygame.draw.rect(surface, pygame.Color(SIDE_COLOURS[chain.side]).lerp(INK, 0.45), well, border_radius=px(5))
        die = pygame.Rect(0, 0, px(24), px(24)).move_to(midleft=(well.x + px(4), well.centery))
        draw_die(surface, die, chain.die or 0 if tumble > 0.6 else int(tumble * 47) % 6 + 1)
        if tumble > 0.6:
            text = f"{chain.left} of {chain.size} left" if chain.size else "none"
            write(surface, text, px.font(13), WHITE, midleft=(die.right + px(6), well.centery))
            for link in range(min(chain.size, 3)):
                centre = (well.right - px(11 + 14 * link), well.centery)
                pygame.draw.aacircle(surface, WHITE, centre, px(5), 0 if link < chain.left else px(1.5))
        right = well.left - px(4)
    write(
        surface,
        status,
        px.font(15, bold=True),
        WHITE,
        width=right - plate.x - px(10),
        midleft=(plate.x + px(10), plate.centery),
    )
    return plate.left
