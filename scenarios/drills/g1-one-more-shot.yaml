name: One more shot
map: {size: [10, 7], woods: [0805-0807]}
options: {house_rules: none, guest_rules: [defensive_fire], hidden: none}
dice: {first: [1, 6]}
us:
  units: [{id: A1, type: m60a1, hex: 0104}]
ussr:
  units:
    - {id: T1, type: t62, hex: 0801}
    - {id: T2, type: t62, hex: 0906}
drill:
  rules: [G1]
  level: 1
  task: Put A1 on overwatch and fire at T1. Then fire at T2 as it comes round the wood.
  by: {turn: 1, phase: movement}
  opponent: [move T2 0905 0804 0704]
  goal:
    - attack: {by: A1, at: T1}
      say: Overwatch leaves a unit its usual shot, so A1 could have fired at T1 as well.
    - attack: {by: A1, at: T2, kind: opportunity}
      say: A unit that has fired takes no opportunity fire unless it is on overwatch.
  hints: ["Select A1 and press Overwatch, before or after its shot.", Then answer the question as T2 moves.]
  solution: [overwatch A1, fire A1 T1, fire A1 T2]
  wrong_plans: [[fire A1 T1, pass], [overwatch A1, pass, fire A1 T2, pass, pass]]
  moral: A unit that gives up its move, and passes a quality check, has one more shot at a mover.
