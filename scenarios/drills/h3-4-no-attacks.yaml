name: Fight or dodge
map: {size: [10, 10], woods: [0106-1006]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [4, 4, 11]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0202}
    - {id: A2, type: m60a1, hex: 0204}
    - {id: A3, type: m60a1, hex: 0109}
ussr:
  units:
    - {id: R1, type: mg_team, hex: 0402}
    - {id: B1, type: brdm, hex: 0904}
    - {id: T1, type: t62, hex: 1009}
drill:
  rules: [H3]
  level: 3
  task: >-
    In this phase A1 must overrun R1, A2 must move and fire at B1, and A3 must reach 0409. Allow T1 no shot above
    column 7 in the next fire phase.
  by: {turn: 2, phase: fire}
  asks: [movement]
  judge: at_the_end
  opponent: [until 2 fire, fire T1 A3]
  goal:
    - attack: {by: A1, at: R1, kind: overrun}
      say: An evading vehicle cannot overrun.
    - attack: {by: A2, at: B1, kind: halt}
      say: An evading vehicle cannot fire from a short halt or on the move.
    - unit: {id: A3, in: 0409}
  mistakes:
    - attack: {by: T1, column: 8}
      say: A3 is in the open and has nothing to attack, so it should evade.
  hints: [Two of these three jobs are forbidden to a vehicle that evades.]
  solution: [evade A3, overrun A1 0302 0402, move A2 0304 halt, fire A2 B1, move A3 0209 0309 0409]
  wrong_plans: [[evade A1 A2 A3, overrun A1 0302 0402, move A2 0304 halt, move A3 0209 0309 0409]]
  moral: A vehicle that evades neither overruns nor fires at the end of its move.
