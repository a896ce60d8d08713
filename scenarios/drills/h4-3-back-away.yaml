name: Withdraw under fire
map: {size: [9, 7], woods: [0305-0306, 0705-0706]}
options: {house_rules: [facing], hidden: none}
start: {phase: movement}
dice: {attack: [12]}
us:
  units: [{id: A1, type: m60a1, hex: 0504, facing: N}]
ussr:
  units: [{id: T1, type: t62, hex: 0501, facing: S}]
drill:
  rules: [H4]
  level: 2
  task: T1 will fire as you move. Withdraw A1 to 0506 without giving it a flank or rear shot.
  opponent: [fire T1 A1]
  goal: [{unit: {id: A1, in: 0506}}]
  mistakes:
    - attack: {at: A1, shift: flank}
      say: Reaction fire meets a vehicle as it entered the hex, before any turn at the end.
  hints: [A vehicle can reverse into the hex straight behind it.]
  solution: [move A1 back 0505 back 0506]
  wrong_plans: [[move A1 0505 0506 face N]]
  moral: Reversing costs ${facing.reverse_factor} times as much, and keeps your front to the enemy.
  assumes: [facing.reaction_before_turn]
