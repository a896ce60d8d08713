name: The sheltered flank
map: {size: [9, 7], defilade: [0504/0604, 0504/0505]}
options: {house_rules: [facing], hidden: none}
start: {phase: movement}
us:
  units: [{id: W1, type: m150, hex: 0706, facing: NW}]
ussr:
  units: [{id: T1, type: t62, hex: 0504, facing: N}]
drill:
  rules: [H4]
  level: 3
  task: W1 may move now and fire in the next turn. Get it a shot at T1 on column 9.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {by: W1, at: T1, column: 9}
      say: Defilade gives cover and also cancels the flank shift. One of T1's flanks has none.
      show: [0504/0604, 0504/0505]
  mistakes:
    - attack: {by: W1, at: T1, column: 7, at_most: 7}
      say: That shot came through T1's front, which is three hexsides wide. Find the flank that has no defilade.
      show: [0503/0504, 0403/0504, 0504/0603]
  hints:
    - Look at the hexsides of T1's hex.
    - "Go round to the south-west, at least ${weapons.tow.min_range} hexes from T1."
  solution: [move W1 0606 0506 0405 0305, fire W1 T1]
  wrong_plans: [[pass, fire W1 T1], [move W1 0606 0506, fire W1 T1], [move W1 0705 0704 0703, fire W1 T1]]
  moral: >-
    A shot across defilade gets no ${facing.flank_shift:+}, and takes ${vehicle.cover.defilade:+} for cover as well.
  assumes: [options.front_arc]
