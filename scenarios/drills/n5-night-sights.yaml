name: Night sights
map: {size: [16, 7]}
options: {house_rules: none, hidden: none, night: overcast}
dice: {attack: [4]}
us:
  units:
    - {id: A2, type: m60a1, hex: 0205, night_vision: yes}
    - {id: A1, type: m60a1, hex: 0403}
ussr:
  units:
    - {id: T1, type: t62, hex: 1504}
    - {id: T2, type: t62, hex: 1006}
drill:
  rules: [N5]
  level: 1
  task: The night is overcast, and A2 has night sights. Fire at both Soviet tanks in this phase.
  goal:
    - attack: {at: T1}
      say: Only A2 can see so far, so its shot is needed for T1.
    - attack: {at: T2}
  mistakes:
    - {refused: N1, rule: N5, say: "A firer must see the target itself, and only A2 has night sights."}
  hints: ["Which target can A1 see by itself?"]
  solution: [fire A2 T1, fire A1 T2]
  wrong_plans: [[fire A2 T2, fire A1 T1]]
  moral: Night sights lift the limit on sight for that unit alone. Its fire is still halved.
