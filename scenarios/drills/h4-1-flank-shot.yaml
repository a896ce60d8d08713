name: Take the flank shot
map: {size: [9, 7], woods: [0202, 0806]}
options: {house_rules: [facing], hidden: none}
us:
  units: [{id: W1, type: m150, hex: 0205, facing: NE}]
ussr:
  units:
    - {id: T1, type: t62, hex: 0503, facing: S}
    - {id: T2, type: t62, hex: 0703, facing: N}
    - {id: T3, type: t62, hex: 0607, facing: N}
drill:
  rules: [H4]
  level: 1
  task: W1 has one shot. Fire at the tank that does not have its front towards you.
  goal: [{attack: {by: W1, shift: flank}}]
  mistakes:
    - {attack: {at: T1}, say: &front "A tank's front is the side that it faces and the two beside it."}
    - {attack: {at: T3}, say: *front}
  hints: [Follow each line of fire to the side of the target's hex that it crosses.]
  solution: [fire W1 T2]
  wrong_plans: [[fire W1 T1], [fire W1 T3]]
  moral: A shot through a flank or rear hexside shifts ${facing.flank_shift:+}.
  assumes: [options.front_arc]
