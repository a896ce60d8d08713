name: Into the village
map: {size: [9, 7], town: [0604], woods: [0402, 0306]}
options: {house_rules: [hexside_mines], hidden: none}
start: {phase: movement}
us:
  units:
    - {id: A1, type: m60a1, hex: 0405}
    - {id: A2, type: m60a1, hex: 0601}
  mines: [0504/0604, 0505/0604, 0604/0605, 0603/0604, 0604/0705]
drill:
  rules: [H1]
  level: 2
  task: Your own mines guard five sides of the village. One tank can enter it in this turn with no mine attack. Send it.
  goal:
    - unit: {id: A2, in: 0604}
      ringed: no
      say: Only the north-east side is open, and only A2 has the MP to go round to it.
      show: [0604/0704]
  mistakes:
    - attack: {by: mine}
      say: Mines attack either side, in either direction. Enter by the hexside that has none.
  hints:
    - The hexes beside a mined hexside are safe.
    - The village costs ${vehicle.movement.town} MP. Come in from 0704.
  solution: [move A2 0602 0603 0704 0604]
  wrong_plans: [[move A1 0505 0604]]
  moral: Only crossing a mined hexside sets it off. Both its hexes can be entered by other ways.
