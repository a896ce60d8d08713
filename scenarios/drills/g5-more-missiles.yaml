name: More missiles
map: {size: [11, 7]}
options: {house_rules: none, guest_rules: [vehicle_drills], hidden: none}
start: {phase: movement}
us:
  units:
    - {id: M1, type: tow_team, hex: 0403, reloads_from: P1, rounds: {tow: 0}}
    - {id: P1, type: m113, hex: 0107}
ussr:
  units: [{id: T1, type: t62, hex: 1103}]
drill:
  rules: [G5]
  level: 2
  task: M1 is out of missiles, and its carrier P1 has more. Have M1 fire at T1 in turn 3.
  by: {turn: 3, phase: fire}
  goal:
    - attack: {by: M1, at: T1}
      say: To reload, a team spends a whole turn beside its own carrier, and neither of them may move in it.
      show: [0403]
  hints: [Drive P1 next to M1 now., Then let the whole of turn 2 go by.]
  solution: [move P1 0206 0306 0305 0304, until 3 fire, fire M1 T1]
  wrong_plans: [[until 2 movement, move P1 0206 0306 0305 0304, until 3 fire, fire M1 T1]]
  moral: A launcher that has run out needs a whole turn beside its carrier, and a quality check.
