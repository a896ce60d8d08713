name: Cover me
map: {size: [10, 7], woods: [0904], town: [0504]}
options: {house_rules: none, hidden: none}
start: {phase: movement}
dice: {attack: [12, 5]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0202}
    - {id: P1, type: m113, hex: 0206}
ussr:
  units: [{id: T1, type: t62, hex: 0904}]
drill:
  rules: [B8]
  level: 2
  task: T1 will fire at the first of your vehicles to move. Draw its fire, and answer it in this phase.
  opponent: [fire T1 P1, fire T1 A1]
  goal:
    - attack: {by: A1, at: T1, kind: overwatch}
  mistakes:
    - attack: {at: A1}
      say: Only a unit that has neither moved nor fired can answer, and P1 has nothing that hurts a tank.
  hints: ["Which of the two could hurt T1? That one must keep still."]
  solution: [move P1 0306, fire A1 T1]
  wrong_plans: [[move A1 0302]]
  moral: After each opportunity shot, one unit of the moving side that has not acted may fire back.
