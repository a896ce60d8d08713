name: Speed or safety
map:
  size: [11, 7]
  woods: [0103-1103]
  roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901, 1001, 1101]]
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [11]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0101}
    - {id: A2, type: m60a1, hex: 0106}
ussr:
  units: [{id: T1, type: t62, hex: 1006}]
drill:
  rules: [H3]
  level: 3
  task: Get A1 to 0901 and A2 to 0506 in this turn, and allow T1 no shot above column 6.
  opponent: [fire T1 A2, fire T1 A1]
  goal:
    - unit: {id: A1, in: 0901}
      say: An evading vehicle has 1 MP less and no road rate. A1 is behind the woods, and has no need to evade.
    - unit: {id: A2, in: 0506}
  mistakes:
    - attack: {by: T1, column: 7}
      say: A vehicle that T1 can see must evade.
    - {refused: H3, say: An evading vehicle pays for the hexes as if the road were not there.}
  hints: ["Which tank can T1 see?", Each vehicle chooses for itself.]
  solution: [evade A2, move A1 0201 0301 0401 0501 0601 0701 0801 0901, move A2 0206 0306 0406 0506]
  wrong_plans: [[evade A1 A2, move A1 0201 0301 0401 0501 0601 0701 0801 0901, move A2 0206 0306 0406 0506]]
  moral: Evading gives up the road and trail rates, so use it only where you will be shot at.
