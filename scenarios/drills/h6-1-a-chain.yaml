name: Three in a row
map: {size: [9, 7], woods: [0501, 0507]}
options: {house_rules: [initiative], hidden: none}
dice: {initiative: [1], attack: [4]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0202}
    - {id: A2, type: m60a1, hex: 0204}
    - {id: A3, type: m60a1, hex: 0206}
ussr:
  units:
    - {id: T1, type: t62, hex: 0802}
    - {id: T2, type: t62, hex: 0804}
    - {id: T3, type: t62, hex: 0806}
drill:
  rules: [H6]
  level: 1
  task: You have rolled a 1, which is three activations in a row. Fire at all three tanks before any fires back.
  opponent: [fire T1 A1, fire T2 A2, fire T3 A3]
  goal: [{attack: {at: T1}}, {attack: {at: T2}}, {attack: {at: T3}}]
  mistakes:
    - {attack: {at: A1}, say: &rest "Passing gives up the rest of a chain, and the enemy rolls."}
    - {attack: {at: A2}, say: *rest}
    - {attack: {at: A3}, say: *rest}
  hints: [Do not pass until the chain is used up.]
  solution: [fire A1 T1, fire A2 T2, fire A3 T3]
  wrong_plans: [[fire A1 T1, pass]]
  moral: The die says how many units act in a row. For the US a 1 gives three, 2 to 4 two, and 5 or 6 one.
  assumes: [initiative.us]
