name: Close enough
map: {size: [11, 7], woods: [0904]}
options: {house_rules: none, hidden: open}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0104}]
ussr:
  units: [{id: T1, type: t62, hex: 0904, watch: hold}]
drill:
  rules: [B4]
  level: 1
  task: A1 has a line to T1, but has not spotted it in the woods. Drive just near enough to spot it, and no nearer.
  judge: at_the_end
  goal:
    - unit: {id: T1, seen: yes}
      say: A vehicle that keeps still in cover is spotted only from within ${vehicle.spotting.cover} hexes.
  mistakes:
    - unit: {id: A1, in: [0602-0605]}
      say: That is nearer than it needed to go.
  hints: [Look up a vehicle in cover in the spotting table (F1).]
  solution: [move A1 0204 0304 0404 0504]
  wrong_plans: [[move A1 0204 0304 0404], [move A1 0204 0304 0404 0504 0604]]
  moral: >-
    A line of sight is not enough to fire. A still vehicle in cover must first be spotted, by a unit that is within
    ${vehicle.spotting.cover} hexes.
