name: Select and move
map: {size: [9, 7], woods: [0302, 0402, 0706-0806], town: [0604]}
options: {house_rules: none, hidden: none}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0204}]
drill:
  rules: [B7]
  level: 0
  task: This is your tank, A1. Click it to select it.
  when_selected: The shaded hexes are within its reach. Click the village, in 0604, to drive there.
  goal:
    - unit: {id: A1, in: 0604}
      say: A unit moves once a turn, so go all the way in one move.
  hints: [The village is the marked hex. Its number is column 06 and row 04.]
  solution: [move A1 0304 0404 0504 0604]
  wrong_plans: [[move A1 0304]]
  moral: >-
    A vehicle has ${vehicle.movement.points} movement points (MP). A clear hex costs ${vehicle.movement.clear}, woods
    ${vehicle.movement.woods} and a town ${vehicle.movement.town}.
