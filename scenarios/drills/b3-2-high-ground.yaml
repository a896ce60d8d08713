name: The town between
map: {size: [14, 7], town: [0701-0707], levels: {1: [0202-0406], 2: [0304]}}
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units: [{id: W1, type: m150, hex: 0504}]
ussr:
  units: [{id: T1, type: t62, hex: 1304, watch: hold}]
drill:
  rules: [B3]
  level: 2
  task: The town is 10 m high, as is each level of the hill. Stay west of the town, and move W1 so that it sees T1.
  goal:
    - unit: {id: T1, seen: yes}
      say: The line slopes down from W1 to T1, and must still be above the roofs where it passes them.
      show: [0704]
  mistakes:
    - unit: {id: W1, in: [0701-1007]}
      say: It was to stay west of the town.
  hints: [From one level up the line has dropped below 10 m by the time it reaches the town.]
  solution: [move W1 0404 0304]
  wrong_plans: [[move W1 0404], [move W1 0604 0704]]
  moral: Height sees over an obstacle only if the sloping line clears it. Being as high as the roofs is not enough.
  assumes: [heights]
