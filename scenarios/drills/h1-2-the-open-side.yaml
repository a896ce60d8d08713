name: The open side
map: {size: [9, 7], town: [0604], woods: [0402, 0306]}
options: {house_rules: [hexside_mines], hidden: none}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0404}]
  mines: [0504/0604, 0505/0604, 0604/0605]
drill:
  rules: [H1]
  level: 2
  task: Your own mines guard three sides of the village. Drive A1 into it with no mine attack.
  goal: [{unit: {id: A1, in: 0604}}]
  mistakes:
    - attack: {by: mine}
      say: Mines attack either side, in either direction. Enter by a hexside that has none.
  hints: [The hexes beside a mined hexside are safe., Come in from the north.]
  solution: [move A1 0504 0603 0604]
  wrong_plans: [[move A1 0504 0604]]
  moral: Only crossing the mined hexside sets it off. Both its hexes can be entered by other ways.
