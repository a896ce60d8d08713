name: Beyond the forest
map:
  size: [9, 7]
  woods: [0303-0705]
  roads: [[0204, 0203, 0202, 0302, 0401, 0502, 0601, 0702, 0802, 0803, 0804]]
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
drill:
  rules: [B7]
  level: 1
  task: Get A1 to the ringed hex, beyond the forest, in one move.
  goal:
    - unit: {id: A1, in: 0804}
      say: Woods cost a vehicle ${vehicle.movement.woods} MP a hex, and a road only ${vehicle.movement.road}.
  hints: [The shortest way is not the cheapest.]
  solution: [move A1 0203 0202 0302 0401 0502 0601 0702 0802 0803 0804]
  wrong_plans: [[move A1 0304 0404]]
  moral: Along a road a vehicle pays ${vehicle.movement.road} MP a hex, whatever the hex holds.
