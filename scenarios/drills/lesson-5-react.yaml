name: Reaction fire
map: {size: [9, 7], woods: [0701-0802, 0706-0807]}
options: {house_rules: none, hidden: none}
start: {phase: movement}
dice: {first: [6], attack: [5]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units: [{id: T1, type: t62, hex: 0904}]
drill:
  rules: [B8]
  level: 0
  task: A1 has not acted, so it may fire at an enemy that moves. When you are asked, press Enter to take the shot.
  opponent: [move T1 0804 0704 0604]
  goal:
    - attack: {by: A1, at: T1, kind: opportunity}
      say: Space lets the enemy go on, and Enter fires.
  hints: [You are asked again in each hex that T1 enters.]
  solution: [fire A1 T1]
  moral: Any result stops the move. The shot was A1's action for this turn.
