name: Night sights
map: {size: [16, 7]}
options: {house_rules: none, hidden: none, night: overcast}
dice: {attack: [4]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0403}
    - {id: A2, type: m60a1, hex: 0105, night_vision: yes}
ussr:
  units: [{id: T1, type: t62, hex: 1604}]
drill:
  rules: [N5]
  level: 1
  task: The night is overcast, and one of your tanks has night vision. Fire at T1.
  goal:
    - attack: {at: T1}
      say: A2 has night vision, so darkness does not limit its sight.
  mistakes:
    - {refused: N1, rule: N5, say: "A firer must see the target itself, and only A2 has night vision."}
  hints: [The nearer tank is not the one.]
  solution: [fire A2 T1]
  wrong_plans: [[fire A1 T1]]
  moral: Night vision lifts the limit on sight for that unit alone. Its fire is still halved.
