name: Creep up unseen
map: {size: [12, 7], woods: [0304], town: [0403, 0503, 0602, 0703]}
options: {house_rules: none, hidden: open}
start: {phase: movement}
us:
  units: [{id: F1, type: fireteam, hex: 0304}]
ussr:
  units: [{id: T1, type: t62, hex: 1206, watch: hold}]
drill:
  rules: [B4]
  level: 2
  task: Get F1 to the ringed hex by the end of turn 2, without being spotted on the way.
  by: {turn: 2, phase: movement}
  goal:
    - unit: {id: F1, in: 0703}
  mistakes:
    - unit: {id: F1, seen: yes}
      say: Foot that moves in the open is spotted from 20 hexes, and in cover only from 4.
  hints: [A town is cover.]
  solution: [move F1 0403 0503, move F1 0602 0703]
  wrong_plans: [[move F1 0403 0504, move F1 0603 0703]]
  moral: A unit can be in plain sight and still unspotted. Moving foot in cover is spotted only within 4 hexes.
  assumes: [foot.spotting]
