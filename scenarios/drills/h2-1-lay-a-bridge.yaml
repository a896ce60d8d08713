name: Lay a bridge
map:
  size: [9, 7]
  rivers: [0501/0601, 0502/0601, 0502/0602, 0503/0602, 0503/0603, 0504/0603, 0504/0604,
           0505/0604, 0505/0605, 0506/0605, 0506/0606, 0507/0606, 0507/0607]
options: {house_rules: [bridge_layers, facing], hidden: none}
start: {phase: movement}
us:
  units: [{id: "601", type: avlb, hex: 0504, facing: SE}]
drill:
  rules: [H2]
  level: 1
  task: Have 601 lay its bridge, and see it finished by turn 4. Pass to let a turn go by.
  by: {turn: 4, phase: movement}
  goal:
    - bridge: any
      say: The layer must begin at once and keep still for three turns. Even a pivot starts the count again.
  hints: ["Select 601, and lay across a river side of its hex.", Then do nothing with it in turns 2 and 3.]
  solution: [lay 601 0504/0604, pass, pass]
  wrong_plans: [[lay 601 0504/0604, pivot 601 NE, lay 601 0504/0604]]
  moral: Turns 1, 2 and 3 were the three. The bridge appeared as the movement phase of turn 4 began.
  assumes: [bridge_layers.turns]
