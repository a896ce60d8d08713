name: Over the river
map:
  size: [11, 7]
  town: [0904]
  rivers: [0501/0601, 0502/0601, 0502/0602, 0503/0602, 0503/0603, 0504/0603, 0504/0604,
           0505/0604, 0505/0605, 0506/0605, 0506/0606, 0507/0606, 0507/0607]
options: {house_rules: [bridge_layers], hidden: none}
start: {phase: movement}
us:
  units:
    - {id: "601", type: avlb, hex: 0504}
    - {id: A1, type: m60a1, hex: 0104}
drill:
  rules: [H2]
  level: 2
  task: 601 carries a bridge. Get A1 into the village across the river by the end of turn 4.
  by: {turn: 4, phase: movement}
  goal:
    - unit: {id: A1, in: 0904}
      say: A bridge begun in turn 1 appears in turn 4, which leaves one move. A1 must be waiting at the bank.
      show: [0504]
  mistakes:
    - {refused: B7, rule: H2, say: "A bridge begun in turn 1 is not there until turn 4, which leaves A1 one move."}
  hints: [Lay in turn 1., Friends may share a hex. In the window Shift+click the layer's own and click it again to wait there.]
  solution: [lay 601 0504/0604, move A1 0204 0304 0404 0504, until 4 movement, move A1 0604 0704 0804 0904]
  wrong_plans:
    - [lay 601 0504/0604, until 3 movement, move A1 0204 0304 0404 0504 0604]
    - [lay 601 0504/0604, until 4 movement, move A1 0204 0304 0404 0504 0604]
  moral: The bridge appears at the start of the movement phase, so it can be crossed in that same phase.
  assumes: [bridge_layers.turns]
