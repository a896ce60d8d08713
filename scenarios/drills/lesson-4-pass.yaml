name: Fire or move
map: {size: [9, 7], town: [0304]}
options: {house_rules: none, hidden: none}
dice: {attack: [12]}
us:
  units: [{id: A1, type: m60a1, hex: 0504}]
ussr:
  units: [{id: T1, type: t62, hex: 0904}]
drill:
  rules: [B2]
  level: 0
  task: A unit either fires or moves in a turn. Press Space to pass the fire phase, then drive A1 into the village.
  by: {turn: 1, phase: movement}
  goal:
    - unit: {id: A1, in: 0304}
      say: Pass the fire phase only. Then select A1, and click the village.
  mistakes:
    - attack: {by: A1}
      say: A unit that has fired cannot move until the next turn, so hold your fire.
  hints: [The movement phase begins when both sides have passed.]
  solution: [pass, move A1 0404 0304]
  wrong_plans: [[fire A1 T1]]
  moral: A phase ends when both sides pass. A unit that holds its fire is free to move.
