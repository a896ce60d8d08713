name: Go in together
map: {size: [8, 7], town: [0404]}
options: {house_rules: none, guest_rules: [close_combat], hidden: none, watch: hold}
start: {phase: movement}
dice: {melee: [5, 5], prisoners: [1, 4]}
us:
  units:
    - {id: F1, type: fireteam, hex: 0403}
    - {id: F2, type: fireteam, hex: 0204}
    - {id: F3, type: fireteam, hex: 0604}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0404}]
drill:
  rules: [G8]
  level: 2
  task: Take the town with F1 in this turn. In the assault both sides will roll a 5.
  by: {turn: 1}
  goal:
    - unit: {id: F1, in: [0404]}
      say: R1 gets ${close_combat.stronghold:+} for the town. Each friend beside it adds ${close_combat.each_friend:+}.
      show: [0404]
  hints: [Select F1 and press Assault to see the sums., Move F2 and F3 next to the town first.]
  solution: [move F2 0304, move F3 0504, assault F1 0404]
  wrong_plans: [[assault F1 0404], [move F2 0304, assault F1 0404]]
  moral: Bring every team up to the hex before one of them goes in.
