name: Take the flank shot
map: {size: [9, 7], woods: [0202, 0806]}
options: {house_rules: [facing], hidden: none}
us:
  units:
    - {id: W1, type: m150, hex: 0501, facing: S}
    - {id: W2, type: m150, hex: 0106, facing: NE}
ussr:
  units: [{id: T1, type: t62, hex: 0504, facing: N}]
drill:
  rules: [H4]
  level: 1
  task: You have one shot. Fire at T1 with the carrier that gets column 9.
  goal: [{attack: {at: T1, column: 9}}]
  mistakes:
    - attack: {at: T1, at_most: 8}
      say: That shot came through T1's front, which is the side that it faces and the two beside it.
      show: [0503/0504, 0403/0504, 0504/0603]
  hints: [Follow each line of fire to the side of T1's hex that it crosses.]
  solution: [fire W2 T1]
  wrong_plans: [[fire W1 T1]]
  moral: A shot through a flank or rear hexside shifts +2.
