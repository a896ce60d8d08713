"""A side's force between battles, as counters with their losses, damage and ammunition."""

from __future__ import annotations

from math import ceil, prod

import pygame

from firefight.board import Hex
from firefight.campaign.forces import Condition
from firefight.campaign.state import Campaign, Member
from firefight.client.overlay.counters import counter_face
from firefight.client.ui.style import CARD, DIM, GOLD, SIDE_COLOURS, SIDE_TEXT, TEXT, WARNING, WHITE, Metrics
from firefight.client.ui.text import write, write_fitted
from firefight.engine.units import Unit
from firefight.engine.words import Side, count_of
from firefight.seat.counters import silhouette_of

_DAMAGE = {"firepower_kill": "Kf", "mobility_kill": "Km"}
_HEADING = 44
_CAPTIONS = 26


def draw_member(surface: pygame.Surface, px: Metrics, member: Member, area: pygame.Rect) -> None:
    """A lost one is crossed out, and one that sits out the coming battle is faint."""
    unit = member.condition
    counter = Unit(id=unit.id, side=unit.side, type_id=unit.type, type=member.type, on_foot=False, hex=Hex.at(1, 1))
    shape, kind = silhouette_of(counter, member.tables), member.type.short or unit.type.upper()
    face = counter_face(unit.side, area.width, unit.destroyed, shape, unit.id, kind)
    if member.resting:
        face = face.copy()
        face.set_alpha(130)
    surface.blit(face, area)
    if unit.destroyed:
        cross = area.inflate(-area.width // 5, -area.width // 5)
        pygame.draw.aaline(surface, WHITE, cross.topleft, cross.bottomright, px(2))
        pygame.draw.aaline(surface, WHITE, cross.topright, cross.bottomleft, px(2))


def _state(unit: Condition) -> str:
    """In the marks that its counter has in play."""
    if unit.destroyed:
        return "lost"
    if list(unit.supplies) == ["ammo"] and unit.supplies["ammo"] and not (unit.damage or unit.rounds):
        return f"ammo {unit.supplies['ammo']}"
    marks = [*(_DAMAGE[name] for name in unit.damage), *(str(left or "LOW") for left in unit.supplies.values())]
    return " ".join([*marks, *(f"•{left}" for left in unit.rounds.values())]) or ("new" if unit.replaced else "full")


def draw_force(
    surface: pygame.Surface, px: Metrics, campaign: Campaign, side: Side, title: str, shown: bool, room: pygame.Rect
) -> None:
    """Unless it is ``shown``, only what the finished battles have told both sides."""
    pygame.draw.rect(surface, CARD, room, border_radius=px(8))
    pygame.draw.rect(surface, SIDE_COLOURS[side], room.move_to(width=px(5)), border_radius=px(3))
    inner = room.inflate(-px(22), -px(6)).move(px(3), 0)
    facts = [f"{count_of(sum(fought.losses[side] for fought in campaign.progress.fought), 'unit')} lost"]
    if shown and campaign.coming:
        facts.append(f"{count_of(campaign.unspent(side), 'point')} unspent")
    width = inner.width - px(106)
    write(surface, title, px.font(15, bold=True), SIDE_TEXT[side], width=width, topleft=inner.topleft)
    write(surface, " · ".join(facts), px.font(12), DIM, width=width, topleft=(inner.x, inner.y + px(20)))
    grid = pygame.Rect(inner.x, inner.y + px(_HEADING - 4), inner.width, inner.height - px(_HEADING - 4))
    if shown:
        _draw_grid(surface, px, campaign.force(side), grid)
        return
    blank = counter_face(side, px(48))
    surface.blit(blank, blank.get_rect(midleft=grid.midleft))
    text = "The coming battle hides units, so this force and its refit are secret."
    write_fitted(surface, px, text, 14, DIM, grid.move_to(x=grid.x + px(60), width=grid.width - px(60)), middle=True)


def _draw_grid(surface: pygame.Surface, px: Metrics, force: list[Member], grid: pygame.Rect) -> None:
    def cells(size: int) -> tuple[int, int, int, int]:
        width, height = max(size + px(6), px(44)), size + px(_CAPTIONS)
        return width, height, max(1, grid.width // width), max(1, grid.height // height)

    # The largest counters of those that show the most units.
    size = max(map(px, range(64, 20, -2)), key=lambda size: min(len(force), prod(cells(size)[2:])))
    width, height, across, down = cells(size)
    top = grid.centery - min(down, ceil(len(force) / across)) * height // 2
    if across * down < len(force):
        last = across * down - 1
        centre = grid.x + (across - 0.5) * width, top + (down - 0.5) * height
        write(surface, f"+{len(force) - last}", px.font(14, bold=True), DIM, center=centre)
        force = force[:last]
    for number, member in enumerate(force):
        x, y, unit = grid.x + (number % across + 0.5) * width, top + number // across * height, member.condition
        draw_member(surface, px, member, pygame.Rect(x - size / 2, y, size, size))
        colour = WARNING if unit.destroyed or unit.damage else TEXT if unit.needs else DIM
        write(surface, _state(unit), px.font(11), colour, width=width, center=(x, y + size + px(6)))
        job = "refit" if len(unit.jobs) > 1 else "".join(unit.jobs)
        write(surface, job, px.font(10, bold=True), GOLD, width=width, center=(x, y + size + px(18)))
