name: The quickest bank
map:
  size: [9, 7]
  woods: [0403-0407, 0503-0507]
  rivers: [0501/0601, 0502/0601, 0502/0602, 0503/0602, 0503/0603, 0504/0603, 0504/0604,
           0505/0604, 0505/0605, 0506/0605, 0506/0606, 0507/0606, 0507/0607]
options: {house_rules: [bridge_layers], hidden: none}
start: {phase: movement}
us:
  units: [{id: "601", type: avlb, hex: 0105}]
drill:
  rules: [H2]
  level: 3
  task: Have 601 bridge the river, at any place, so that the bridge is there in turn 5.
  by: {turn: 5, phase: movement}
  goal:
    - bridge: any
      say: Laying is a turn's whole action. For a bridge in turn 5, reach the river in turn 1 and lay in turn 2.
      show: [0502]
  hints: ["Count back three turns from turn 5.", "Which hex on the bank can 601 reach in one move?"]
  solution: [move 601 0204 0304 0303 0402 0502, lay 601 0502/0602]
  wrong_plans: [[move 601 0205 0305 0405, move 601 0505, lay 601 0505/0605]]
  moral: The turn of arrival is not one of the three. The count begins with the order to lay.
  assumes: [bridge_layers.turns, bridge_layers.needs_lay]
