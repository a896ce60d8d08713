name: The shot to come
map: {size: [9, 7], improved: [0904]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [11]}
us:
  units: [{id: A1, type: m60a1, hex: 0304}]
ussr:
  units: [{id: T1, type: t62, hex: 0904}]
drill:
  rules: [H3]
  level: 2
  task: T1 will fire in the next turn's fire phase. Act now to hold its shot to column 7 or less.
  by: {turn: 2, phase: fire}
  asks: [movement]
  judge: at_the_end
  opponent: [until 2 fire, fire T1 A1]
  goal: [{unit: {id: A1}}]
  mistakes:
    - attack: {at: A1, column: 8}
      say: A vehicle keeps its evasive marker only if it declares and then enters a hex.
  hints: [Evading lasts until the next movement phase., Declaring is not enough.]
  solution: [evade A1, move A1 0204]
  wrong_plans: [[evade A1, pass]]
  moral: Evading covers the next fire phase too, so long as the vehicle has entered a hex.
