name: Keep your distance
map: {size: [8, 7]}
options: {house_rules: none, guest_rules: [wildfire], hidden: none}
start: {phase: movement, dominoes: {0403: [2, 5]}}
us:
  units: [{id: F1, type: fireteam, hex: 0204}]
drill:
  rules: [G7]
  level: 2
  task: Walk F1 past the fire to the ringed hex in two moves, and do not let it be shaken.
  by: {turn: 2, phase: movement}
  goal:
    - unit: {id: F1, in: [0604]}
      say: Each move must cover two hexes, and the first must not end beside the fire.
      show: [0403]
  mistakes:
    - unit: {id: F1, status: suppressed}
      say: A unit that ends a turn next to a fire is shaken. It may still move, but is otherwise suppressed.
      show: [0403]
  hints: ["Passing a fire is safe, but stopping beside it is not.", Bear south.]
  solution: [move F1 0305 0405, move F1 0505 0604]
  wrong_plans: [[move F1 0305 0404], [move F1 0304 0403]]
  moral: >-
    A unit that ends a turn next to a fire is shaken for the next. It fires at ${shifts.suppressed:+} and cannot
    react.
