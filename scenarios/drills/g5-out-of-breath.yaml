name: Out of breath
map: {size: [9, 5]}
options: {house_rules: none, guest_rules: [vehicle_drills], hidden: none}
start: {phase: movement}
dice: {first: [1, 1]}
us:
  units: [{id: F1, type: fireteam, hex: 0203}]
ussr:
  units: [{id: T1, type: t62, hex: 0703, watch: hold}]
drill:
  rules: [G5]
  level: 2
  task: T1 is just out of reach of F1's LAW. Move up, and attack it in turn 2 on column 3.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {by: F1, at: T1, column: 3}
      say: A rocket shifts −1 in the turn after its team spent all its MP. One hex is enough here.
      show: [0303]
  hints: [The LAW is no better at 3 hexes than at 4., Keep some of F1's MP.]
  solution: [move F1 0303, until 2 fire, fire F1 T1]
  wrong_plans: [[move F1 0303 0403, until 2 fire, fire F1 T1]]
  moral: A team that spends all its MP fires its rockets at −1 through the next turn.
