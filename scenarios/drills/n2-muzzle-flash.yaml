name: Return fire
map: {size: [15, 7], woods: [0601-0701]}
options: {house_rules: none, hidden: none, night: overcast}
dice: {first: [6], attack: [11, 3]}
us:
  units: [{id: A1, type: m60a1, hex: 0104}]
ussr:
  units:
    - {id: T1, type: t62, hex: 1303}
    - {id: T2, type: t62, hex: 1505, night_vision: yes}
drill:
  rules: [N2]
  level: 1
  task: Both Soviet tanks are beyond your sight on this overcast night. One of them opens fire. Fire back.
  opponent: [fire T2 A1]
  goal:
    - attack: {by: A1, at: T2}
      say: T2 fired, and its flash made it a target.
  mistakes:
    - {refused: N1, rule: N2, say: Only the tank that fired shows a flash.}
  hints: [The nearer tank has not given itself away.]
  solution: [fire A1 T2]
  wrong_plans: [[fire A1 T1]]
  moral: A unit that fires can be seen out to ${night.muzzle_flash} hexes, in that turn and the next.
