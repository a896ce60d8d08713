name: Show them where
map: {size: [9, 7]}
options: {house_rules: none, guest_rules: [new_moon], night: moonless, hidden: none}
dice: {checks: [2, 2], attack: [11, 11]}
us:
  units:
    - {id: F1, type: fireteam, hex: 0303, night_vision: true}
    - {id: G1, type: mg_team, hex: 0305}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0704}]
drill:
  rules: [G16]
  level: 2
  task: G1 has no night sights, and will fail any spotting check. Attack R1 with it all the same.
  by: {turn: 1, phase: fire}
  goal:
    - attack: {by: G1, at: R1}
      say: Once F1 has fired at R1, anyone may fire at R1 without a check.
      show: [0704]
  hints: [Point at R1 with each team selected and compare the cards., Let the team with night sights fire first.]
  solution: [fire F1 R1, fire G1 R1]
  wrong_plans: [[fire G1 R1, fire F1 R1]]
  moral: Under a new moon, open fire with whoever can see. The rest follow its tracer.
