name: From two sides
map: {size: [9, 7]}
options: {house_rules: none, guest_rules: [firefights], hidden: none}
start: {phase: movement}
dice: {firepower: [5, 2, 7, 1, 3, 6, 2, 8, 3, 1], saves: [5], morale: [6]}
us:
  units:
    - {id: F1, type: fireteam, hex: 0501}
    - {id: F2, type: fireteam, hex: 0703}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0504, watch: hold}]
drill:
  rules: [G4]
  level: 2
  task: Move F2 now. In the next turn fire at R1 with both teams, so that the second volley finds it flanked.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {at: R1, save: flanked}
      say: It is flanked only when two volleys come through hexsides that are neither the same nor adjacent.
      show: [0503/0504, 0504/0604]
  hints: [F1 fires through R1's north side., "Take F2 two hexes south, to fire through the south-east side."]
  solution: [move F2 0704 0705, pass, fire F1 R1, fire F2 R1]
  wrong_plans: [[pass, fire F1 R1, fire F2 R1], [move F2 0704, pass, fire F1 R1, fire F2 R1]]
  moral: A flanked team saves at −2. The same dice that saved it from the first volley failed against the second.
  assumes: [firefights]
