"""A campaign's battles as cards, joined by the results that lead from one to the next."""

from __future__ import annotations

import pygame
from pygame import Vector2

from firefight.campaign.plan import reachable
from firefight.campaign.state import Campaign, Fought
from firefight.client.ui.style import (
    BAR,
    CARD,
    DIM,
    FAINT,
    GOLD,
    RULE_LINE,
    SIDE_COLOURS,
    SIDE_TEXT,
    TEXT,
    WHITE,
    Metrics,
)
from firefight.client.ui.text import wrapped, write
from firefight.engine.words import Side

_MOST_ACROSS, _MOST_DOWN = 6, 3


def cards(px: Metrics, campaign: Campaign, chosen: str, room: pygame.Rect) -> dict[str, pygame.Rect]:
    """Of a large campaign, only those round the chosen one."""
    stages = campaign.plan.stages
    at = next(number for number, keys in enumerate(stages) if chosen in keys)
    first = max(0, min(at - _MOST_ACROSS // 2, len(stages) - _MOST_ACROSS))
    stages = stages[first : first + _MOST_ACROSS]
    rows = min(_MOST_DOWN, max(map(len, stages)))
    gap = min(px(56), room.width // 26)
    width = min(px(260), (room.width + gap) // len(stages) - gap)
    step = min(px(58), (room.height + px(6)) // rows)
    left, placed = room.centerx - (len(stages) * (width + gap) - gap) // 2, {}
    for across, keys in enumerate(stages):
        kept = sorted(keys, key=lambda key: (key != chosen, key not in campaign.route))[:rows]
        top = room.centery - (len(kept) * step - px(6)) // 2
        for down, key in enumerate(key for key in keys if key in kept):
            placed[key] = pygame.Rect(left + across * (width + gap), top + down * step, width, step - px(6))
    return placed


def beside(campaign: Campaign, chosen: str, across: int, down: int) -> str:
    """The battle that an arrow key leads to. Sideways it keeps to the route."""
    stages = campaign.plan.stages
    at = next(number for number, keys in enumerate(stages) if chosen in keys)
    keys = stages[max(0, min(at + across, len(stages) - 1))]
    if down:
        return keys[(keys.index(chosen) + down) % len(keys)]
    return next((key for key in keys if key in campaign.route), keys[0])


def result_of(campaign: Campaign, battle: str) -> Fought | None:
    return next((fought for fought in campaign.progress.fought if fought.battle == battle), None)


def draw_route(surface: pygame.Surface, px: Metrics, campaign: Campaign, chosen: str, room: pygame.Rect) -> None:
    placed, stakes, route = cards(px, campaign, chosen, room), campaign.plan.stakes, campaign.route
    ahead = reachable(stakes, campaign.coming) if campaign.coming else set()
    for key, card in placed.items():
        for following in (other for other in stakes[key].following if other in placed):
            start, end = Vector2(card.midright), Vector2(placed[following].midleft)
            if key in route and following in route:
                pygame.draw.aaline(surface, GOLD, start, end, px(4))
            elif key in ahead:
                branches = stakes[key].next
                winners = [side for side in Side if branches and branches.after(side) == following]
                pygame.draw.aaline(surface, SIDE_TEXT[winners[0]] if len(winners) == 1 else DIM, start, end, px(1.5))
                if len(winners) == 1:
                    _draw_winner(surface, px, winners[0], end - Vector2(px(5), 0))
    for key, card in placed.items():
        if key == chosen:
            pygame.draw.rect(surface, WHITE, card.inflate(px(6), px(6)), px(2), border_radius=px(9))
        _draw_card(surface, px, campaign, key, card, key in ahead)


def _draw_winner(surface: pygame.Surface, px: Metrics, side: Side, centre: Vector2) -> None:
    """Whose win leads to a battle, in the minimap's shapes."""
    if side is Side.US:
        pygame.draw.aacircle(surface, SIDE_TEXT[side], centre, px(5))
    else:
        pygame.draw.polygon(surface, SIDE_TEXT[side], [centre + Vector2(px(6), 0).rotate(90 * n) for n in range(4)])


def _draw_card(
    surface: pygame.Surface, px: Metrics, campaign: Campaign, key: str, card: pygame.Rect, ahead: bool
) -> None:
    fought, worth = result_of(campaign, key), campaign.plan.stakes[key].worth
    if fought:
        note = f"{fought.winner.label} won, +{worth}" if fought.winner else "Drawn"
        fill, bright, dim = SIDE_COLOURS[fought.winner] if fought.winner else RULE_LINE, WHITE, WHITE
    elif key == campaign.coming:
        note = f"{'Under way' if campaign.progress.started else 'Next'} · worth {worth}"
        fill, bright, dim = GOLD, BAR, BAR
    elif ahead:
        note = " · ".join([f"Worth {worth}", *(rule.id for rule in campaign.new_rules(key))])
        fill, bright, dim = CARD, TEXT, DIM
    else:
        note, fill, bright, dim = "Not fought", BAR, FAINT, FAINT
    pygame.draw.rect(surface, fill, card, border_radius=px(7))
    name, width = campaign.plan.battles[key].name, card.width - px(10)
    face, names = _fitted_name(px, name, width, two_lines=card.height >= px(26))
    lines = [(line, face, bright) for line in names]
    if card.height >= px(34 if len(lines) == 1 else 42):
        lines.append((note, px.font(12 if px.font(12).size(note)[0] <= width else 10), dim))
    step = min(px(18), (card.height - px(2)) // len(lines))
    for number, (text, font, colour) in enumerate(lines):
        y = card.centery + (2 * number + 1 - len(lines)) * step // 2
        write(surface, text, font, colour, width=width, center=(card.centerx, y))


def _fitted_name(px: Metrics, name: str, width: int, two_lines: bool) -> tuple[pygame.Font, list[str]]:
    """On one line if it can be, and else on two. What is too long even then is cut as it is written."""
    for size, most in ((14, 1), (12, 1), (12, 1 + two_lines), (10, 1 + two_lines)):
        face = px.font(size, bold=True)
        if len(lines := wrapped(name, face, width)) <= most:
            break
    return face, [*lines[: most - 1], *([" ".join(lines[most - 1 :])] if lines[most - 1 :] else [])]
