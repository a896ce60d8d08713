name: Two rolls, two guns
map: {size: [9, 7], town: [0705]}
options: {house_rules: none, hidden: none}
dice: {attack: [4, 8]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0202}
    - {id: W1, type: m150, hex: 0206}
ussr:
  units:
    - {id: T1, type: t62, hex: 0802}
    - {id: T2, type: t62, hex: 0705}
drill:
  rules: [B6]
  level: 3
  task: Your first shot will roll a 4, and your second an 8. Destroy both tanks.
  goal:
    - {unit: {id: T1, status: destroyed}, say: &k "A K needs a roll below the column, so the 8 needs column 9."}
    - {unit: {id: T2, status: destroyed}, say: *k}
  hints: ["Which one shot has a column above 8?", Keep that shot for last.]
  solution: [fire W1 T2, fire A1 T1]
  wrong_plans: [[fire A1 T1, fire W1 T2], [fire W1 T1, fire A1 T2]]
  moral: A vehicle is destroyed by a roll below the column. The next three rolls up are Kf, Kms and S.
  assumes: [vehicle.results]
