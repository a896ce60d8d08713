name: Where will it stop?
map:
  size: [9, 7]
  roads: [[0104, 0204, 0304, 0404, 0504, 0604, 0704, 0804, 0904]]
  bridges: [0504/0604]
  rivers: [0501/0601, 0502/0601, 0502/0602, 0503/0602, 0503/0603, 0504/0603, 0504/0604,
           0505/0604, 0505/0605, 0506/0605, 0506/0606, 0507/0606, 0507/0607]
options: {house_rules: [hexside_mines], hidden: none}
start: {phase: movement}
dice: {attack: [7, 4]}
us:
  setup: {zone: [0301-0407, 0501-0503, 0505-0507]}
  units: [{id: F1, type: fireteam, hex: 0302}]
  mines: [0504/0604]
ussr:
  units: [{id: T1, type: t62, hex: 0804}]
drill:
  rules: [H1]
  level: 3
  task: >-
    The mines on the bridge will stop T1. Place F1 where it will be next to the stranded tank, and press Ready.
    Then fire its LAW on column 6.
  by: {turn: 2, phase: fire}
  opponent: [move T1 0704 0604 0504]
  goal:
    - attack: {by: F1, at: T1, column: 6}
      say: The mine attack comes before the crossing, so T1 stops on the far bank.
      show: [0504/0604, 0604]
  hints: ["In which hex is T1 when the mines attack it?", Find the hex of your zone that touches 0604.]
  solution: [place F1 0505, pass, fire F1 T1]
  wrong_plans: [[place F1 0404, pass, fire F1 T1]]
  moral: The attack comes first, and any result leaves the unit in the hex that it was trying to leave.
