name: Two threats
map: {size: [9, 7], improved: [0504]}
options: {house_rules: [facing], hidden: none}
start: {phase: movement}
dice: {attack: [12]}
us:
  units: [{id: A1, type: m60a1, hex: 0504, facing: SW}]
ussr:
  units:
    - {id: T1, type: t62, hex: 0501, facing: S}
    - {id: T2, type: t62, hex: 0906, facing: NW}
drill:
  rules: [H4]
  level: 2
  task: Both Soviet tanks will fire in the next turn. Stay dug in, and give neither a flank shot.
  by: {turn: 2, phase: fire}
  asks: [movement]
  judge: at_the_end
  opponent: [until 2 fire, fire T1 A1, fire T2 A1]
  goal: [{unit: {id: A1, in: 0504}}]
  mistakes:
    - attack: {at: A1, shift: flank}
      say: The front is three hexsides wide. Face between the two threats.
  hints:
    - A pivot costs ${facing.pivot_points} MP and turns any amount.
    - Face neither of them squarely.
  solution: [pivot A1 NE]
  wrong_plans: [[pivot A1 N], [pivot A1 SE]]
  moral: The faced hexside and its two neighbours are all front.
  assumes: [options.front_arc]
