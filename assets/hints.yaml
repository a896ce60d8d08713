# What each number means, for the forms of the workshop and the editor. A key is the last one or two keys of the value.
# A value whose annotation has a description needs no line here.

cover: Column shifts for a target's cover. Only the best one counts.
cover_woods: columns, in woods
cover_town: columns, in a town
cover_improved: columns, in an improved position
cover_defilade: columns, behind defilade
spotting: How far away a unit is spotted. Type a number of hexes, or any.
spotting_open: still, in the open
spotting_open_moved: in the open, having moved
spotting_cover: still, in cover
spotting_cover_moved: in cover, having moved
spotting_fired: having fired
movement: Movement points (MP), in quarters, and what each hex costs.
movement_points: MP in a turn, unless the type has its own
movement_clear: MP to enter
movement_woods: MP to enter
movement_town: MP to enter
movement_water: MP to swim a hex, if amphibious
movement_road: MP by road, whatever the ground
movement_trail: MP by trail, whatever the ground
movement_uphill: extra MP for each level climbed
movement_stream: extra MP to cross

tables_shifts: Column shifts for direct fire, besides cover.
shifts_moving: columns, at a moving target
shifts_suppressed: columns, for a suppressed firer
shifts_short_halt: columns, firing after a short move
shifts_on_the_move: columns, firing after a longer move
shifts_mounted: columns, firing from a carrier
shifts_area: columns, for area fire
tables_heights: Heights in metres, for line of sight.
heights_level: metres in one level of hill
heights_eye: metres from the ground to a unit's eye
heights_woods: metres
heights_town: metres
heights_smoke: metres
stacking: the most counters in a hex
tables_carrying: Carriers, short halts and overruns.
short_halt_points: the most MP before a short halt
unload_points: MP that unloading costs
bail_out_column: the attack on teams in a wreck
overrun_points: extra MP for an overrun
overrun_column: the attack on a team that is overrun
tables_mines: Minefields.
mines_column: the attack on a unit that strikes mines
phases_to_clear: movement phases of work by a team
tables_artillery: Each gun's attack, and how missions are called.
foot: column against foot
apc: column against an APC
tank: column against a tank
lays_mines: it can deliver mines
blast: hexes that an observed shell reaches (G3)
missions: of each battery
planned_targets: targets on a list, without H5
listed_delay: turns until fire falls on a listed target
unlisted_delay: turns until fire falls anywhere else
scatter: hexes, for each face of the die
radius: hexes that a mission covers round its centre
smoke_turns: turns that smoke lasts

bridge_layers_turns: turns that a bridge takes to lay
needs_lay: the count starts only with the order to lay
evasive_shift: columns, at an evading vehicle
points_lost: MP that evading costs
must_move: an evader that enters no hex gains nothing
must_be_mobile: an immobilised vehicle cannot evade
evasive_reaction_fire: an evader may take reaction fire
after_firing: a vehicle that has fired may evade
flank_shift: columns, through a flank or the rear
pivot_points: MP to pivot
reverse_factor: times the usual cost, in reverse
pivot_then_move: a vehicle may pivot and then drive on
reaction_before_turn: reaction fire comes before the free turn
targets: on a list, besides the FPF
fpf_within: hexes from a friendly unit
initiative_us: activations, for each face of the die
initiative_ussr: activations, for each face of the die
moonlit: hexes that can be seen
moonless: hexes that can be seen
overcast: hexes that can be seen
muzzle_flash: hexes from which a firer shows
flare_light: hexes that a flare lights
flare_throw: hexes that a unit can send a flare
flare_turns: turns that a flare burns
ammunition_turns: turns of fire that a unit starts with
ammunition_aimed: turns of fire that an aimed shot uses
ammunition_area: turns of fire that area fire uses
confirm_needs: the least d6 that confirms halved fire
us_first_up_to: the highest d6 on which the US starts
exit_cost: MP to leave the map
shells_in_a_mission: shells

guided: a guided missile
fires_mounted: a team may fire it from a carrier
min_range: the least range, in hexes
short: the letters on its counter
rounds: counted under A2, as tow:6
carries: teams
mp: empty for those of all vehicles, or all foot
armour_shift: columns, for shots aimed at it
symbol: the picture on its counter
amphibious: it can swim water hexes
figures: men in the team
support: extra dice for its heavy weapons

quality_needs: the least roll that passes a check
usual_die: unless a unit has its own
seismic_range: hexes within which a sensor picks up movement
radar_foot_range: hexes within which radar picks up foot
approval_sides: the sides of the die for approval
approval_needs: the least roll that approves a call
stray_inches: inches that the aim strays, for each pip over 1
spread_inches: inches that a shell strays, for each pip over 1
inches_in_a_hex: inches
observed_fire_delay: turns until a call arrives
settling: pips off the spread, for each further round
longest_correction: hexes that an observer may move the aim
hits_on: the least roll that hits
save_sides: the sides of the die for a save
saves_on: the least roll that saves
morale_needs: the least roll that passes
failures_to_suppress: failed morale dice
saves_solid: to a save, in solid cover
saves_improved: to a save, in an improved position
saves_lying: to a save, lying in cover
saves_smoke: to a save, in smoke
saves_ambush: to a save, having sprung an ambush
saves_irregular: to a save, for irregulars
saves_exposed: to a save, when exposed
saves_rapid: to a save, after rapid movement
saves_flanked: to a save, when flanked
saves_artillery: to a save, against shells
optimum: range, in multiples of the quality die
optimum_dice: extra dice within optimum range
columns_to_a_hit: columns of shellfire that make one hit
reach_factor: times its longest range in B5
rapid_points: MP that count as rapid movement
first_aid: for each face of the die
without_armour: to first aid, with no body armour
retreat_hexes: hexes that a vehicle reverses
vehicle_drills_armour_shift: columns, for add-on armour
shaped_charges: what add-on armour also stops
wheels_die: the sides of the die for many wheels
slowed_points: MP of a slowed vehicle
reload_die_shift: steps of the die, in the check for reloads
up_armoured_shift: columns, for up-armouring
machine_guns: what a remote weapon station fires
dud_dice: firepower dice for a missile that has not armed
rockets: what is slow to aim after a full move
winded_shift: columns, for a rocket after a full move
high_confidence_shift: steps of the die, in a bail-out check
low_confidence_shift: steps of the die, in a bail-out check
night_sight_factor: times the spotting ranges
obstacle_points: extra MP to cross a wall or a mound
obstacle_share: the share of its MP after which it cannot try
low_wall_die_shift: steps of the die, to cross
wall_die_shift: steps of the die, to cross
compound_wall_die_shift: steps of the die, to cross
mound_die_shift: steps of the die, to cross
fields_cover: columns, for cover in a field
scrub: the most hexes that can be seen through
crops: the most hexes that can be seen through
growth_metres: the height of scrub and crops
rushing_points: MP for a hex that count as rushing
misfire: the roll that is a misfire
obscured_shift: columns, for a shot through a fire
fires_that_block: fires that block sight
levels_to_see_over: levels from which a viewer sees over fires
wildfire_light: hexes that a fire lights at night
quick_share: the share of its MP that counts as quickly
die_sides: the sides of the die that each rolls
decisive_margin: the least lead that destroys the loser
each_friend: added for each more team at hand
stronghold: added in a town or improved position
cowed: added if suppressed or pinned
grenade: added for throwing one
usual_grenades: grenades that a team has, unless it says
prisoner_up_to: the highest d6 that is a prisoner
prisoner_points: points for each prisoner
scent_hexes: hexes within which a dog finds enemies
attack_hexes: hexes within which a dog may be set on foot
attack_bonus: added to its close combat roll
ammo_dice: firepower dice from an ammo dog (G4)
ammo_columns: columns from an ammo dog
thermal_factor: how many times further a gun dog spots at night
elite_die: for quality and morale
close_combat_bonus: added to their close combat roll
firing_share: the share of their MP after which they may fire
light_weapons: the weapons that they may fire after moving
foot_column: the attack on foot
vehicle_column: the attack on a vehicle
fire_needs: the least d6 that starts a fire (G7)
flamethrowers_reach: hexes that a burst covers
catch_sides: the sides of the die for catching fire
catch_needs: the least roll that sets wooden houses alight
in_rain: added to that roll in rain
from_the_air: added to that roll for an air strike
explosive_guns: what fires high explosive at foot
first_smoke: hexes of smoke in the turn that a fire starts
later_smoke: hexes of smoke from the next turn
burning_column: the attack on a unit in burning houses
firelight: hexes that burning houses light at night
tank_guns: what can breach a wall
wary_share: the share of its MP past which a wary unit checks
strike_delay: turns from the call to an air strike
aircraft: whether its missions are air strikes (G13)
caught_within: hexes from a team at which they can take its hits
hit_up_to: the highest d6 on which a result falls on them
alarmed_within: hexes from firing at which they run
flight_sides: the sides of the die for the inches that they run
civilians_points_lost: what each counter lost costs the firer
town_within: hexes from a town within which woods are safe
animal_sides: the sides of the die for rousing it, and for its save
appears_up_to: the highest roll that rouses one
appears_inches: added to a d6, for how far off it appears
stalking_dice: d6 of inches that it moves towards a team
running_dice: d6 of inches that it charges or runs
charges_within: hexes from which it charges
vanishes_beyond: hexes from everyone, and from gunfire that it ignores
heard_within: hexes at which a team hears it, in blind play
ferocity: added to its roll in close combat
animal_saves_on: the least roll that saves it from a shot
hexes: how far past the edge a position off the map is
irregular_needs: the least d6 that lets an irregular team off the map
missile_rating: a missile's rating against a position off the map
times_optimum: how many times optimum range counts as near
heavy_optimum: optimum range of a weapon that G4 gives none, in quality dice
thermal_steps: dice higher that a thermal sight checks
searchlight_steps: dice higher that a searchlight checks
