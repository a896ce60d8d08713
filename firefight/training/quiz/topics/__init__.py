"""The templates of each rule's questions."""

from collections.abc import Mapping

from firefight.training.quiz.staging import Template
from firefight.training.quiz.topics import (
    ammunition,
    artillery,
    bridges,
    club,
    evasion,
    facing,
    fire,
    initiative,
    mines,
    movement,
    night,
    reaction,
    results,
    sight,
    spotting,
    target_lists,
)

TEMPLATES: Mapping[str, tuple[Template, ...]] = {
    "H1": (mines.where_attacked, mines.where_it_ends, mines.how_many_attacks, mines.safe_way, mines.by_shell),
    "H2": (bridges.when_it_appears, bridges.who_may_lay, bridges.whose_appears, bridges.last_turn, bridges.crossing),
    "H3": (evasion.column, evasion.how_far, evasion.who_may_declare, evasion.the_price),
    "H4": (facing.column, facing.cost, facing.who_has_the_flank, facing.which_way_to_face),
    "H5": (target_lists.furthest_fpf, target_lists.which_list, target_lists.how_many, target_lists.which_hex),
    "H6": (initiative.one_roll, initiative.many_rolls, initiative.what_is_left, initiative.what_next, initiative.faces),
    "N1": (night.furthest_seen, night.how_much_nearer),
    "N2": (night.whose_flash, night.flash_lasts),
    "N3": (night.by_a_flare, night.flare_lasts),
    "N4": (night.column, ammunition.chance_at_night, ammunition.confirmed_at_night),
    "N5": (night.whose_sights, night.how_many_seen),
    "A1": (ammunition.turns_left, ammunition.chance_when_short, ammunition.confirmed_when_short),
    "A2": (ammunition.rounds_left, ammunition.who_has_a_round),
    "B3": (sight.who_is_seen, sight.what_blocks, sight.where_to_stand),
    "B4": (spotting.how_near, spotting.who_is_spotted),
    "B5": (fire.in_cover, fire.at_range, fire.hampered),
    "B6": (results.read_the_table, results.highest_roll, results.afterwards),
    "B7": (movement.cost, movement.how_far),
    "B8": (reaction.who_may_react, reaction.first_chance, reaction.column, reaction.what_follows),
    "B11": (artillery.when_it_lands, artillery.where_it_falls, artillery.column, artillery.smoke_lasts),
}
_CLUB = club.the_figure, club.what_lifts_it, club.what_brings_it, club.the_effect


def templates_for(rule: str) -> tuple[Template, ...]:
    return TEMPLATES.get(rule, _CLUB)
