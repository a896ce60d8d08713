name: Fight or dodge
map: {size: [10, 9], woods: [0105-1005]}
options: {house_rules: [evasive], hidden: none}
start: {phase: movement}
dice: {attack: [4, 4, 11]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0201}
    - {id: A2, type: m60a1, hex: 0203}
    - {id: A3, type: m60a1, hex: 0108}
ussr:
  units:
    - {id: R1, type: mg_team, hex: 0401}
    - {id: B1, type: brdm, hex: 0903}
    - {id: T1, type: t62, hex: 1008}
drill:
  rules: [H3]
  level: 3
  task: >-
    In this phase A1 must overrun R1, A2 must move and fire at B1, and A3 must reach 0408. Allow T1 no shot above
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
    - unit: {id: A3, in: 0408}
  mistakes:
    - attack: {by: T1, column: 8}
      say: A3 is in the open and has nothing to attack, so it should evade.
  hints: [Two of these three jobs are forbidden to a vehicle that evades.]
  solution: [evade A3, overrun A1 0301 0401, move A2 0303 halt, fire A2 B1, move A3 0208 0308 0408]
  wrong_plans: [[evade A1 A2 A3, overrun A1 0301 0401, move A2 0303 halt, move A3 0208 0308 0408]]
  moral: A vehicle that evades neither overruns nor fires at the end of its move.
