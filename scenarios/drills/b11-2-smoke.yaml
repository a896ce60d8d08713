name: Across the open
map: {size: [12, 7], woods: [0302, 0303], town: [0206]}
options: {house_rules: none, hidden: none}
start: {phase: artillery}
us:
  units: [{id: A1, type: m60a1, hex: 0202}]
  batteries: [{id: AB, type: mortar, planned: [0601, 0707, 1003]}]
ussr:
  units: [{id: T1, type: t62, hex: 1103}]
drill:
  rules: [B11]
  level: 2
  task: T1 watches the open ground. With AB's help, get A1 to the village by turn 3 without being fired at.
  by: {turn: 3, phase: movement}
  opponent: [fire T1 A1]
  goal: [{unit: {id: A1, in: 0206}}]
  mistakes:
    - attack: {by: T1}
      say: Smoke that is called now lands at the end of turn 2, and must lie on every line from T1.
  hints: [Smoke in a unit's own hex blinds it., Keep A1 behind the wood until turn 3.]
  solution: [call AB 1003 smoke, until 3 movement, move A1 0203 0204 0205 0206]
  wrong_plans:
    - [call AB 1003 smoke, until 2 movement, move A1 0203 0204 0205 0206]
    - [call AB 0707 smoke, until 3 movement, move A1 0203 0204 0205 0206]
  moral: A mission lands at the end of a turn, so smoke must be called two turns before the move that it hides.
  assumes: [artillery.listed_delay]
