name: One flare, two targets
map: {size: [16, 10]}
options: {house_rules: none, hidden: none, night: overcast}
dice: {attack: [4]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0902}
    - {id: A2, type: m60a1, hex: 0309}
    - {id: F1, type: fireteam, hex: 0506, flares: 1}
ussr:
  units:
    - {id: T1, type: t62, hex: 0201}
    - {id: T2, type: t62, hex: 1606}
drill:
  rules: [N3]
  level: 3
  task: In this phase A1 must fire at T1, and A2 at T2. F1 has one flare.
  goal:
    - attack: {by: A1, at: T1}
      say: A unit in a flare's light cannot see out of it. A1 had to fire before the flare went up.
      show: [0902, 0201]
    - attack: {by: A2, at: T2}
      say: T2 is too far off for A2 to see unless the flare lights it.
      show: [0309, 1606]
  mistakes:
    - {refused: N3, say: "Glare blocks both sides' sight, whoever fired the flare."}
  hints: ["Who will be standing in the light?", The order of your three activations matters.]
  solution: [fire A1 T1, flare F1 1106, fire A2 T2]
  wrong_plans: [[flare F1 1106, fire A2 T2, fire A1 T1]]
  moral: Glare blocks every line through the light to something outside it, your own lines included.
