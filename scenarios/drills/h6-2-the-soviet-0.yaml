name: A 0 is not a pass
map: {size: [9, 7], town: [0804]}
options: {house_rules: [initiative], hidden: none}
dice: {first: [1], initiative: [5, 6, 5, 3], attack: [5]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units: [{id: T1, type: t62, hex: 0804}]
drill:
  rules: [H6]
  level: 1
  side: ussr
  task: >-
    You are the USSR. The US passes and you roll a 6, which gives no activation. Watch the phase go on, and fire when
    the die comes back to you.
  goal:
    - attack: {by: T1, at: A1}
      say: Your 0 did not end the phase, but your pass did.
  hints: [A phase ends only when both sides have chosen to pass.]
  solution: [fire T1 A1]
  moral: A Soviet 6 hands the die back to the US. It is not a pass, so it cannot end the phase.
  assumes: [initiative.ussr]
