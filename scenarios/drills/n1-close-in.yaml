name: Close in
map: {size: [15, 7], woods: [0601-0701, 0907-1007]}
options: {house_rules: none, hidden: none, night: overcast}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0104}]
ussr:
  units: [{id: T1, type: t62, hex: 1504}]
drill:
  rules: [N1]
  level: 1
  task: The night is overcast. Move A1 until it sees T1.
  goal:
    - unit: {id: T1, seen: yes}
      say: On an overcast night sight reaches ${night.overcast} hexes.
      show: [0504]
  hints: [T1 is 14 hexes away.]
  solution: [move A1 0204 0304 0404 0504]
  wrong_plans: [[move A1 0204 0304 0404]]
  moral: >-
    Sight reaches ${night.moonlit} hexes when moonlit, ${night.moonless} when moonless and ${night.overcast} when
    overcast.
