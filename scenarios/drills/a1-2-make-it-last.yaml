name: Make it last
map: {size: [9, 7], woods: [0304]}
options: {house_rules: none, hidden: none, ammo: on}
dice: {attack: [4]}
us:
  units: [{id: M1, type: mg_team, hex: 0304, ammo: 2}]
ussr:
  units:
    - {id: R1, type: rifle_team, hex: 0602}
    - {id: R2, type: rifle_team, hex: 0605}
drill:
  rules: [A1]
  level: 2
  task: M1 has two turns of fire. Attack one team in this turn and the other in the next, with neither attack halved.
  by: {turn: 2, phase: fire}
  goal:
    - {attack: {at: R1, halved: no}, say: &cost "Area fire uses two turns of fire, and aimed fire one."}
    - {attack: {at: R2, halved: no}, say: *cost}
  hints: [You can see both teams. There is no need to sweep their hexes.]
  solution: [fire M1 R1, fire M1 R2]
  wrong_plans: [[area M1 0602, fire M1 R2]]
  moral: Aimed fire uses one turn of fire. Keep area fire, which uses two, for what you cannot spot.
  assumes: [ammunition.aimed, ammunition.area]
