name: Speed or safety
map:
  size: [11, 8]
  woods: [0104-1104]
  roads: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802, 0902, 1002, 1102]]
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [11]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0102}
    - {id: A2, type: m60a1, hex: 0107}
ussr:
  units: [{id: T1, type: t62, hex: 1007}]
drill:
  rules: [H3]
  level: 3
  task: Get A1 to 0902 and A2 to 0507 in this turn, and allow T1 no shot above column 6.
  opponent: [fire T1 A2, fire T1 A1]
  goal:
    - unit: {id: A1, in: 0902}
      say: >-
        An evading vehicle has ${evasive.points_lost} MP less and no road rate. A1 is behind the woods, and has no
        need to evade.
    - unit: {id: A2, in: 0507}
  mistakes:
    - attack: {by: T1, column: 7}
      say: A vehicle that T1 can see must evade.
    - {refused: H3, say: An evading vehicle pays for the hexes as if the road were not there.}
  hints: ["Which tank can T1 see?", Each vehicle chooses for itself.]
  solution: [evade A2, move A1 0202 0302 0402 0502 0602 0702 0802 0902, move A2 0207 0307 0407 0507]
  wrong_plans: [[evade A1 A2, move A1 0202 0302 0402 0502 0602 0702 0802 0902, move A2 0207 0307 0407 0507]]
  moral: Evading gives up the road and trail rates, so use it only where you will be shot at.
