name: Two shots, three targets
map: {size: [9, 7], woods: [0501, 0507]}
options: {house_rules: [initiative], hidden: none}
dice: {initiative: [3], attack: [4]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0202}
    - {id: A2, type: m60a1, hex: 0204}
    - {id: A3, type: m60a1, hex: 0206}
ussr:
  units:
    - {id: T1, type: t62, hex: 0802}
    - {id: B1, type: brdm, hex: 0604}
    - {id: T2, type: t62, hex: 0806}
drill:
  rules: [H6]
  level: 2
  task: You have rolled a 3, and every shot of yours will kill. Take your shots and then pass, without being fired at.
  judge: at_the_end
  opponent: [fire T1 A1, fire T2 A3, fire B1 A2]
  goal: [{unit: {id: A1}}, {unit: {id: A2}}, {unit: {id: A3}}]
  mistakes:
    - {attack: {by: T1}, say: &two "A 3 gives the US two activations. Spend both on what can shoot back."}
    - {attack: {by: T2}, say: *two}
  hints:
    - You have two activations.
    - A Sagger needs a range of ${weapons.sagger.min_range} hexes.
  solution: [fire A1 T1, fire A3 T2]
  wrong_plans: [[fire A2 B1, fire A1 T1]]
  moral: Count your chain before you begin it, and deal first with whatever can answer.
  assumes: [initiative.us]
