name: Finish it off
map: {size: [9, 7]}
options: {house_rules: none, hidden: none}
dice: {attack: [9]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units:
    - {id: T1, type: t62, hex: 0702, status: [firepower_kill]}
    - {id: T2, type: t62, hex: 0804}
    - {id: T3, type: t62, hex: 0706, status: [mobility_kill]}
drill:
  rules: [B6]
  level: 1
  task: A1 fires on column 9, and you will roll a 9. T1 has a Kf already, and T3 a Kms. Destroy a tank.
  goal:
    - unit: {id: T3, status: destroyed}
  mistakes:
    - {attack: {at: T1}, say: "A roll equal to the column is a Kf, and the same kill twice only suppresses."}
    - {attack: {at: T2}, say: "A roll equal to the column is a Kf, which does not destroy by itself."}
  hints: [Read the results table (F1) for a roll that equals the column.]
  solution: [fire A1 T3]
  wrong_plans: [[fire A1 T1], [fire A1 T2]]
  moral: A roll equal to the column is a Kf. A Kf and a Kms together destroy.
  assumes: [vehicle.results]
