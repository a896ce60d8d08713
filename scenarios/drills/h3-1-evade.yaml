name: Run the gauntlet
map: {size: [9, 7], woods: [0106-0207], improved: [0901]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [10]}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
ussr:
  units: [{id: T1, type: t62, hex: 0901}]
drill:
  rules: [H3]
  level: 1
  task: T1 will fire as you move. Declare that A1 evades, and then drive to 0604.
  opponent: [fire T1 A1]
  goal: [{unit: {id: A1, in: 0604}}]
  mistakes:
    - attack: {at: A1, column: 7}
      say: Evading is declared as the movement phase opens, before anything moves.
  hints: [You are asked who evades before you are asked to move.]
  solution: [evade A1, move A1 0304 0404 0504 0604]
  wrong_plans: [[pass, move A1 0304 0404 0504 0604]]
  moral: Evading cost 1 MP and shifted the shot by −2.
