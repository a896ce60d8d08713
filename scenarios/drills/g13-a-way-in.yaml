name: A way in
map:
  size: [9, 7]
  town: [0604]
  compound_walls: [0603/0604, 0604/0704, 0604/0705, 0604/0605, 0505/0604, 0504/0604]
options: {house_rules: none, guest_rules: [buildings], hidden: none}
us:
  units:
    - {id: A1, type: m60a1, hex: 0205}
    - {id: F1, type: fireteam, hex: 0405}
ussr:
  units: [{id: R1, type: sagger_team, hex: 0907, status: [firepower_kill]}]
drill:
  rules: [G13]
  level: 2
  task: Have F1 inside the compound in 0604 by the end of this turn's movement.
  by: {turn: 1, phase: movement}
  goal:
    - unit: {id: F1, in: [0604]}
      say: Foot crosses a compound wall only by a gate or a breach, and making its own breach takes its whole move.
      show: [0505/0604]
  hints: [Select A1 and press Blast a wall., Which wall can F1 reach and cross with 2 MP?]
  solution: [blast A1 0505/0604, until 1 movement, move F1 0505 0604]
  wrong_plans:
    - [blast A1 0504/0604, until 1 movement, move F1 0505 0504]
    - [until 1 movement, move F1 0505]
  moral: Let a tank open the wall in the fire phase, and the infantry can go through in the same turn.
