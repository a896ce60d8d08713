name: Confirm it
map: {size: [9, 7]}
options: {house_rules: none, hidden: none, night: moonlit}
dice: {attack: [5], confirm: [2, 5]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0203}
    - {id: A2, type: m60a1, hex: 0205}
ussr:
  units:
    - {id: T1, type: t62, hex: 0803}
    - {id: T2, type: t62, hex: 0806}
drill:
  rules: [N4]
  level: 2
  task: The night is moonlit, and you have two shots. T1 must be destroyed in this phase. Watch the dice.
  goal:
    - unit: {id: T1, status: destroyed}
      say: At night a result stands only if a d6 confirms it with a 4 or more, so half of all good shots do nothing.
  hints: ["See whether the first shot is confirmed before you choose the second target."]
  solution: [fire A1 T1, fire A2 T1]
  wrong_plans: [[fire A1 T1, fire A2 T2]]
  moral: Night leaves the column alone and halves the chance of every result. Allow two shots for each target.
  assumes: [fire.confirm_needs]
