name: Run the gauntlet
map: {size: [9, 8], woods: [0107-0208], improved: [0902]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [10]}
us:
  units: [{id: A1, type: m60a1, hex: 0205}]
ussr:
  units: [{id: T1, type: t62, hex: 0902}]
drill:
  rules: [H3]
  level: 1
  task: T1 will fire as you move. Declare that A1 evades, and then drive to 0605.
  opponent: [fire T1 A1]
  goal: [{unit: {id: A1, in: 0605}}]
  mistakes:
    - attack: {at: A1, column: 7}
      say: Evading is declared as the movement phase opens, before anything moves.
  hints: [You are asked who evades before you are asked to move.]
  solution: [evade A1, move A1 0305 0405 0505 0605]
  wrong_plans: [[pass, move A1 0305 0405 0505 0605]]
  moral: Evading cost ${evasive.points_lost} MP and shifted the shot by ${evasive.shift:+}.
