name: Fire
map: {size: [9, 7], woods: [0402, 0506-0606]}
options: {house_rules: none, hidden: none}
dice: {attack: [5]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units: [{id: T1, type: t62, hex: 0804}]
drill:
  rules: [B5]
  level: 0
  task: Each turn opens with a fire phase. Select A1.
  when_selected: Point at the Soviet tank to see your chances, and click it to fire.
  goal:
    - attack: {by: A1, at: T1}
      say: Select A1, and then click T1.
  hints: ["Click your own tank first, and then the enemy."]
  solution: [fire A1 T1]
  moral: Range gives a rating, shifts turn it into a column, and the dice decide. The odds show what each result needs.
