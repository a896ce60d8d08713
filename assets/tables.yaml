# The game's tables. A scenario overrides any part of this under `tables`.
# These are the base game's (B), and this project's own. Each optional rule declares its own numbers.

# B5: for each class of target, longest range in hexes: rating.
weapons:
  105mm:
    name: 105 mm gun
    tank: {10: 9, 20: 8, 30: 6, 40: 5, 50: 3, 60: 2}
    apc: {10: 10, 20: 9, 30: 7, 40: 6, 50: 4, 60: 3}
    foot: {20: 5, 40: 4, 60: 2}
  115mm:
    name: 115 mm gun
    tank: {10: 9, 20: 8, 30: 6, 40: 4, 50: 2, 60: 1}
    apc: {10: 10, 20: 9, 30: 7, 40: 5, 50: 3, 60: 2}
    foot: {20: 6, 40: 4, 60: 2}
  73mm:
    name: 73 mm gun
    tank: {6: 7, 10: 6, 16: 5, 26: 2}
    apc: {6: 8, 10: 7, 16: 6, 26: 3}
    foot: {16: 5, 26: 3}
  tow:
    name: TOW
    guided: yes
    min_range: 2
    tank: {9: 7, 60: 8}
    apc: {9: 8, 60: 9}
  dragon:
    name: Dragon
    guided: yes
    min_range: 2
    tank: {20: 7}
    apc: {20: 8}
  sagger:
    name: Sagger
    guided: yes
    min_range: 10
    tank: {19: 5, 60: 7}
    apc: {19: 6, 60: 8}
  law:
    name: LAW
    tank: {1: 6, 2: 5, 4: 3}
    apc: {1: 7, 2: 6, 4: 4}
  rpg7:
    name: RPG-7
    tank: {2: 8, 4: 5, 6: 4, 10: 1}
    apc: {2: 9, 4: 6, 6: 5, 10: 2}
  hmg:
    name: heavy machine gun
    apc: {10: 4, 20: 2}
    foot: {10: 7, 20: 5, 30: 3}
  mg:
    name: machine gun
    fires_mounted: yes
    foot: {5: 8, 10: 6, 20: 4}
  rifles:
    name: rifles
    fires_mounted: yes
    foot: {2: 7, 6: 5, 10: 3}

# B5, B9
shifts: {moving: -1, suppressed: -2, short_halt: -2, on_the_move: -4, mounted: -2, area: -2}

vehicle:
  cover: {woods: -1, town: -2, improved: -2, defilade: -2}  # B5
  spotting: {open: any, open_moved: any, cover: 4, cover_moved: 20, fired: any}  # B4
  movement: {points: 5, clear: 1, woods: 2, town: 2, road: 0.5, trail: 1, uphill: 1, stream: 1, water: 3}  # B7
  results:  # B6, by column
    # roll 2    3     4     5     6     7     8     9     10    11    12
    1:  [Kms,  S,    none, none, none, none, none, none, none, none, none]
    2:  [Kf,   Kms,  S,    none, none, none, none, none, none, none, none]
    3:  [K,    Kf,   Kms,  S,    none, none, none, none, none, none, none]
    4:  [K,    K,    Kf,   Kms,  S,    none, none, none, none, none, none]
    5:  [K,    K,    K,    Kf,   Kms,  S,    none, none, none, none, none]
    6:  [K,    K,    K,    K,    Kf,   Kms,  S,    none, none, none, none]
    7:  [K,    K,    K,    K,    K,    Kf,   Kms,  S,    none, none, none]
    8:  [K,    K,    K,    K,    K,    K,    Kf,   Kms,  S,    none, none]
    9:  [K,    K,    K,    K,    K,    K,    K,    Kf,   Kms,  S,    none]
    10: [K,    K,    K,    K,    K,    K,    K,    K,    Kf,   Kms,  none]

foot:
  cover: {woods: -2, town: -3, improved: -3, defilade: -2}
  spotting: {open: 10, open_moved: 20, cover: 1, cover_moved: 4, fired: any}
  movement: {points: 2, clear: 1, woods: 2, town: 1, road: 1, trail: 1, uphill: 0, stream: 0, water: 2}
  results:
    # roll 2    3     4     5     6     7     8     9     10    11    12
    1:  [K,    S,    none, none, none, none, none, none, none, none, none]
    2:  [K,    S,    S,    none, none, none, none, none, none, none, none]
    3:  [K,    S,    S,    S,    none, none, none, none, none, none, none]
    4:  [K,    K,    S,    S,    S,    none, none, none, none, none, none]
    5:  [K,    K,    K,    S,    S,    S,    none, none, none, none, none]
    6:  [K,    K,    K,    K,    S,    S,    S,    none, none, none, none]
    7:  [K,    K,    K,    K,    K,    S,    S,    S,    none, none, none]
    8:  [K,    K,    K,    K,    K,    K,    S,    S,    S,    none, none]
    9:  [K,    K,    K,    K,    K,    K,    K,    S,    S,    S,    none]
    10: [K,    K,    K,    K,    K,    K,    K,    K,    S,    S,    none]

# B3, in metres
heights: {level: 10, eye: 2, woods: 15, town: 10, smoke: 20}

# B1
stacking: 4

# B9
carrying: {short_halt_points: 2, unload_points: 2, bail_out_column: 7, overrun_points: 1, overrun_column: 7}

# B10
mines: {column: 6, phases_to_clear: 3}

# B11
artillery:
  # `blast` is how far from its own hex one observed shell reaches (G3).
  guns:
    mortar: {foot: 6, apc: 2, tank: 1}
    howitzer: {foot: 8, apc: 3, tank: 2, lays_mines: yes, blast: 1}
    air: {foot: 10, apc: 5, tank: 4, aircraft: yes}  # G13
  missions: {he: 4, smoke: 2, flare: 3, mines: 1}
  planned_targets: 4
  listed_delay: 1
  unlisted_delay: 3
  scatter: [0, 0, 1, 1, 2, 2]  # hexes, by d6
  radius: 1
  smoke_turns: 3
