name: Over the rooftops
map: {size: [12, 7], town: [0501-0507], levels: {1: [0202-0206, 0102-0106], 2: [0104]}}
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units: [{id: W1, type: m150, hex: 0304}]
ussr:
  units: [{id: T1, type: t62, hex: 1104, watch: hold}]
drill:
  rules: [B3]
  level: 2
  task: The town is 10 m high, as is each level of the hill. Stay west of the town, and move W1 so that it sees T1.
  goal:
    - unit: {id: T1, seen: yes}
      say: The line slopes down from W1 to T1, and must still be above the roofs where it passes them.
      show: [0504]
  mistakes:
    - unit: {id: W1, in: [0501-0807]}
      say: It was to stay west of the town.
  hints: [From one level up the line has dropped below 10 m by the time it reaches the town.]
  solution: [move W1 0204 0104]
  wrong_plans: [[move W1 0204], [move W1 0404 0504]]
  moral: Height sees over an obstacle only if the sloping line clears it. Being as high as the roofs is not enough.
