name: The last full shot
map: {size: [11, 7], woods: [0602-0702]}
options: {house_rules: none, hidden: none, ammo: on}
dice: {attack: [4]}
us:
  units: [{id: A1, type: m60a1, hex: 0205, ammo: 1}]
ussr:
  units:
    - {id: B1, type: bmp, hex: 0506}
    - {id: T1, type: t62, hex: 1004}
drill:
  rules: [A1]
  level: 1
  task: A1 has one turn of fire left. Fire at both vehicles by turn 2. The shot at T1 must not be halved.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {at: T1, halved: no}
    - attack: {at: B1}
      say: A unit that is low on ammunition can still fire.
  mistakes:
    - attack: {at: T1, halved: yes}
      say: Once a unit is low on ammunition, any result must be confirmed with a ${fire.confirm_needs} or more.
  hints: [The shot that uses the last turn of fire is not halved.]
  solution: [fire A1 T1, fire A1 B1]
  wrong_plans: [[fire A1 B1, fire A1 T1]]
  moral: The last turn of fire is at full effect. After it a unit still fires, but is halved.
