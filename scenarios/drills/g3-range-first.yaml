name: Range first
map: {size: [13, 7]}
options: {house_rules: none, guest_rules: [observed_fire], hidden: none}
start: {phase: artillery}
dice: {scatter: [2], clock: [4, 4, 2, 2, 6, 4, 6, 4]}
us:
  units: [{id: F1, type: fireteam, hex: 0104}]
  batteries: [{id: AB, type: howitzer, missions: {he: 1, smoke: 0, flare: 0, mines: 0}}]
ussr:
  units: [{id: R1, type: rifle_team, hex: 0904}]
drill:
  rules: [G3]
  level: 1
  task: AB has six shells left. Send a ranging shell at R1 now, and call the battery onto R1 when it has fallen.
  by: {turn: 3, phase: artillery}
  goal:
    - attack: {by: AB, at: R1}
      say: A fresh call strays. A call made as the ranging shell falls does not.
      show: [0904]
  hints: ["A ranging shell uses one of the six, and leaves five.", "In turn 2, call high explosive on 0904 itself."]
  solution: [range AB 0904, pass, call AB 0904, pass]
  wrong_plans: [[call AB 0904, pass], [range AB 0904, pass, range AB 0904, pass]]
  moral: Once an observer has seen a shell fall, the next call needs no approval and does not stray.
  assumes: [rations]
