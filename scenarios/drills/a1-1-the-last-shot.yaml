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
  task: A1 is low on ammunition, and A2 has one turn of fire left. Take one shot at T1 that is not halved.
  goal: [{attack: {at: T1, halved: no}}]
  mistakes:
    - attack: {at: T1, halved: yes}
      say: A unit that is low on ammunition still fires, but any result must be confirmed with a 4 or more.
  hints: [The shot that uses the last turn of fire is not halved.]
  solution: [fire A2 T1]
  wrong_plans: [[fire A1 T1]]
  moral: The last turn of fire is at full effect. From now on A2 is halved too.
