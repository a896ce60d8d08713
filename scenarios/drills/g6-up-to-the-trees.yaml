name: The treeline
map:
  size: [10, 5]
  treelines: [0401/0501, 0401/0502, 0402/0502, 0402/0503, 0403/0503, 0403/0504, 0404/0504, 0404/0505, 0405/0505]
options: {house_rules: none, guest_rules: [fields], hidden: none}
start: {phase: movement}
dice: {first: [1, 6], attack: [11, 6]}
us:
  units: [{id: A1, type: m60a1, hex: 0103}]
ussr:
  units: [{id: T1, type: t62, hex: 0903, watch: hold}]
drill:
  rules: [G6]
  level: 2
  task: Move A1 to where it sees T1 and has cover from it. T1 fires first in the next turn, and then you do.
  by: {turn: 2, phase: fire}
  opponent: [until 2 fire, fire T1 A1]
  goal:
    - attack: {by: A1, at: T1}
      say: A treeline blocks sight except to or from a unit against it.
      show: [0403/0503]
    - attack: {by: T1, at: A1, shift: cover}
      say: Beyond the trees A1 is in the open. Stop against them, on your own side.
      show: [0403/0503]
  hints: [A unit is against a treeline that runs along a side of its own hex.]
  solution: [move A1 0203 0303 0403, fire A1 T1]
  wrong_plans: [[move A1 0203 0303, fire A1 T1], [move A1 0203 0303 0403 0503, fire A1 T1]]
  moral: A unit against a treeline sees through it, and has −1 cover from fire that comes through it.
  assumes: [fields]
