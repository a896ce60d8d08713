name: The last full shot
map: {size: [13, 7], woods: [0601-0701]}
options: {house_rules: none, hidden: none, ammo: on}
us:
  units:
    - {id: A1, type: m60a1, hex: 0803, ammo: 0}
    - {id: A2, type: m60a1, hex: 0105, ammo: 1}
ussr:
  units: [{id: T1, type: t62, hex: 1304}]
drill:
  rules: [A1]
  level: 1
  task: A1 is low on ammunition, and A2 has one turn of fire left. Take one shot at T1, on column 8.
  goal: [{attack: {at: T1, column: 8}}]
  mistakes:
    - attack: {at: T1, at_most: 7}
      say: A unit that is low on ammunition still fires, but at half its rating.
  hints: [The shot that uses the last turn of fire is not halved.]
  solution: [fire A2 T1]
  wrong_plans: [[fire A1 T1]]
  moral: The last turn of fire is at full rating. From now on A2 is halved too.
