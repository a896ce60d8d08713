name: Find a line
map: {size: [9, 7], woods: [0403-0405, 0804], town: [0502]}
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units: [{id: F1, type: dragon_team, hex: 0205}]
ussr:
  units: [{id: T1, type: t62, hex: 0804, watch: hold}]
drill:
  rules: [B3]
  level: 1
  task: The wood hides T1 from F1. F1 has one move to reach a hex from which it sees T1.
  goal:
    - unit: {id: T1, seen: yes}
      say: Any woods or town that the line from centre to centre crosses will block it. The two end hexes never do.
      show: [0403, 0404, 0405]
  hints: [The wood ends sooner to the south.]
  solution: [move F1 0206 0307]
  wrong_plans: [[move F1 0204 0304]]
  moral: Only the hexes between the two can block. T1 stands in woods, and is seen all the same.
