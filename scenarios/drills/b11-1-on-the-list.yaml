name: Shells next turn
map: {size: [11, 7]}
options: {house_rules: none, hidden: none}
start: {phase: artillery}
us:
  units: [{id: F1, type: fireteam, hex: 0104}]
  batteries: [{id: AB, type: mortar, planned: [0602, 0805, 1002]}]
ussr:
  units: [{id: R1, type: rifle_team, hex: 0905}]
drill:
  rules: [B11]
  level: 1
  task: Call AB so that its shells fall on R1 in the next turn.
  by: {turn: 2, phase: artillery}
  goal:
    - attack: {by: AB, at: R1}
      say: Only a listed hex is shelled in the next turn. Any other takes three.
  hints: [A mission covers its hex and the six around.]
  solution: [call AB 0805, pass]
  wrong_plans: [[call AB 0905, pass], [call AB 1002, pass]]
  moral: A listed hex is shelled in the next turn, with no scatter, and the shells cover the six hexes around it.
  assumes: [artillery.listed_delay, artillery.unlisted_delay, artillery.radius]
