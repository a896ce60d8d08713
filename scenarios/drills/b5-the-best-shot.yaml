name: Choose a target
map: {size: [9, 7], woods: [0706], town: [0702], improved: [0804, 0706]}
options: {house_rules: none, hidden: none}
us:
  units: [{id: W1, type: m150, hex: 0104}]
ussr:
  units:
    - {id: T1, type: t62, hex: 0702}
    - {id: T2, type: t62, hex: 0804}
    - {id: B1, type: bmp, hex: 0706}
drill:
  rules: [B5]
  level: 1
  task: W1 has one shot. Fire at the target that gives it the highest column.
  goal: [{attack: {by: W1, column: 6}}]
  mistakes:
    - attack: {by: W1, at_most: 5}
      say: The rating depends on the target's class, and its cover then shifts the column.
  hints: ["Look at each target's class, and at its cover."]
  solution: [fire W1 B1]
  wrong_plans: [[fire W1 T1], [fire W1 T2]]
  moral: Rating plus shifts gives the column. Of several kinds of cover, only the best counts.
