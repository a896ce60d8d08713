name: Stop it short
map:
  size: [9, 7]
  roads: [[0104, 0204, 0304, 0404, 0504, 0604, 0704, 0804, 0904]]
  bridges: [0504/0604]
  rivers: [0501/0601, 0502/0601, 0502/0602, 0503/0602, 0503/0603, 0504/0603, 0504/0604,
           0505/0604, 0505/0605, 0506/0605, 0506/0606, 0507/0606, 0507/0607]
options: {house_rules: [hexside_mines], hidden: none}
start: {phase: movement}
us:
  setup: {mines: 1, mine_zone: [0301-0507]}
  units: [{id: F1, type: fireteam, hex: 0202}]
ussr:
  units: [{id: T1, type: t62, hex: 0804}]
drill:
  rules: [H1]
  level: 1
  task: T1 will come down the road. Lay your one minefield so that it is stopped on the far bank, and press Ready.
  by: {turn: 1, phase: movement}
  asks: [setup]
  opponent: [move T1 0704 0604 0504 0404]
  goal:
    - attack: {by: mine, at: T1}
      say: T1 kept to the road and crossed the bridge, which is where the mines belong.
      show: [0504/0604]
    - unit: {id: T1, in: 0604}
      ringed: no
      say: A mined hex attacks a unit once it is inside. Only a mined hexside stops it before it crosses.
  hints: [A hexside can be mined as well as a hex., Mine the bridge itself.]
  solution: [mine 0504/0604, pass]
  wrong_plans: [[mine 0504, pass]]
  moral: Hexside mines attack a unit while it is still in its own hex, so T1 never crossed.
