name: Up the hill
map: {size: [9, 7], town: [0604], levels: {1: [0503-0705], 2: [0604]}}
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units:
    - {id: A1, type: m60a1, hex: 0304}
    - {id: P1, type: m113, hex: 0607}
    - {id: F1, type: fireteam, hex: 0804}
drill:
  rules: [B7]
  level: 2
  task: One of your three units can enter the hilltop village in this turn. Move that one, and no other.
  goal:
    - unit: {id: F1, in: 0604}
  mistakes:
    - {unit: {id: A1, in: [0401-0807]}, say: &climb "A vehicle pays 2 MP for a town, and 1 more for each level up."}
    - {unit: {id: P1, in: [0401-0806]}, say: *climb}
  hints: [Foot pays nothing for climbing.]
  solution: [move F1 0704 0604]
  wrong_plans: [[move A1 0404 0504], [move P1 0606 0605]]
  moral: Foot has only 2 MP, but pays 1 for a town and nothing for a slope.
  assumes: [vehicle.movement, foot.movement]
