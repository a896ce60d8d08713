name: Wait for it
map: {size: [10, 7], woods: [0803, 0804], town: [0805]}
options: {house_rules: none, hidden: none}
start: {phase: movement}
dice: {first: [6], attack: [7]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units: [{id: T1, type: t62, hex: 0904}]
drill:
  rules: [B8]
  level: 1
  task: T1 is about to move, and A1 has one shot. Let it come until you can fire on column 8.
  opponent: [move T1 0804 0704 0604]
  goal:
    - attack: {by: A1, at: T1, column: 8}
  mistakes:
    - attack: {by: A1, at_most: 7}
      say: You are asked again in each hex that it enters, so there is no need to fire while it has cover.
  hints: [Holding fire lets it go on to its next hex.]
  solution: [pass, fire A1 T1]
  wrong_plans: [[fire A1 T1]]
  moral: A shot is offered in every hex that the mover enters, and a moving vehicle shifts it ${shifts.moving:+}.
