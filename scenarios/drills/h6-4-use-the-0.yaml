name: Four dice
map: {size: [10, 7], woods: [0302]}
options: {house_rules: [initiative], hidden: none}
dice: {initiative: [5, 6, 6, 1], attack: [3]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0205}
    - {id: F1, type: fireteam, hex: 0302}
ussr:
  units:
    - {id: T1, type: t62, hex: 0502}
    - {id: T2, type: t62, hex: 0906}
drill:
  rules: [H6]
  level: 3
  task: >-
    The initiative dice will be US 5, USSR 6, US 6 and USSR 1, and every shot of yours will kill. Get through this
    phase without being fired at.
  judge: at_the_end
  opponent: [fire T1 A1, fire T2 A1]
  goal: [{unit: {id: A1}}]
  mistakes:
    - {attack: {by: T1}, say: &both "The Soviet 6 gives you two shots running, and only A1 can reach T2."}
    - {attack: {by: T2}, say: *both}
  hints: [A Soviet 6 is no activation at all., A LAW has a short reach.]
  solution: [fire A1 T2, fire F1 T1]
  wrong_plans: [[fire A1 T1, fire F1 T2]]
  moral: A Soviet 0 joins two US chains together.
  assumes: [initiative]
