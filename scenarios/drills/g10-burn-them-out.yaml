name: Burn them out
map: {size: [8, 7], town: [0404]}
options: {house_rules: none, guest_rules: [flamethrowers], hidden: none}
us:
  units:
    - {id: F1, type: fireteam, hex: 0403, flamethrower: 1}
    - {id: F2, type: fireteam, hex: 0304, flamethrower: 1}
    - {id: P1, type: avlb, hex: 0405}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0404}]
drill:
  rules: [G10]
  level: 2
  task: Attack R1 in the town on column 8, without attacking a friend.
  by: {turn: 1, phase: fire}
  goal:
    - attack: {at: R1, column: 8}
      say: The town shifts rifles ${foot.cover.town:+}, and flame not at all.
      show: [0404]
  mistakes:
    - attack: {at: P1}
      say: A burst also covers the hex straight beyond, and attacks friends there.
      show: [0405]
  hints: [Select a team and press Flame., Look at what lies behind R1.]
  solution: [flame F2 0404]
  wrong_plans: [[flame F1 0404], [fire F1 R1]]
  moral: Flame ignores cover, and does not know friend from foe.
