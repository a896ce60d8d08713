name: Passengers and sentries
map: {size: [10, 10], woods: [0106-1006]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {first: [6, 1], attack: [11]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0104}
    - {id: P1, type: m113, hex: 0202}
    - {id: F1, type: fireteam, in: P1}
    - {id: A2, type: m60a1, hex: 0109}
ussr:
  units:
    - {id: R1, type: mg_team, hex: 0702}
    - {id: T2, type: t62, hex: 1004}
    - {id: T1, type: t62, hex: 1009}
drill:
  rules: [H3]
  level: 3
  task: >-
    A1 must fire at T2 as it moves. A2 must reach 0409 under no shot above column 6. P1 must reach 0402, where F1 is
    to fire at R1 from aboard it in the next turn.
  by: {turn: 2, phase: fire}
  opponent: [move T2 0904, fire T1 A2]
  goal:
    - attack: {by: A1, at: T2, kind: opportunity}
      say: A vehicle that has declared evasion takes no reaction fire.
    - unit: {id: A2, in: 0409}
    - unit: {id: P1, in: 0402}
    - attack: {by: F1, at: R1, shift: mounted}
      say: Passengers cannot fire from an evading carrier, and it evades through the next fire phase.
  mistakes:
    - attack: {by: T1, column: 7}
      say: A2 crosses T1's front, so it should evade.
  hints: [Only one of the three vehicles can afford to evade.]
  solution: [evade A2, fire A1 T2, move A2 0209 0309 0409, move P1 0302 0402, fire F1 R1]
  wrong_plans:
    - [evade A2 P1, fire A1 T2, move A2 0209 0309 0409, move P1 0302 0402, fire F1 R1]
    - [evade A1 A2, move A2 0209 0309 0409, move P1 0302 0402, pass, fire F1 R1]
  moral: Evading rules out reaction fire in this phase, and mounted combat in the next.
  assumes: [evasive.reaction_fire]
