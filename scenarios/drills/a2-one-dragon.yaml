name: One Dragon left
map: {size: [10, 7], woods: [0203]}
options: {house_rules: none, hidden: none, ammo: on}
dice: {attack: [3]}
us:
  units:
    - {id: D1, type: dragon_team, hex: 0203, rounds: {dragon: 1}}
    - {id: P1, type: m113, hex: 0205}
ussr:
  units:
    - {id: B1, type: bmp, hex: 0603}
    - {id: T1, type: t62, hex: 0906}
drill:
  rules: [A2]
  level: 2
  task: D1 has one missile. Attack both Soviet vehicles by the end of turn 2's fire phase.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {at: T1}
      say: Only the Dragon can hurt a tank, and it cannot fire once its rounds are gone.
    - attack: {at: B1}
      say: P1's heavy machine gun can take on an APC.
  hints: ["What else could hurt the BMP?"]
  solution: [fire D1 T1, fire P1 B1]
  wrong_plans: [[fire D1 B1, until 2 fire, fire D1 T1]]
  moral: Missiles are counted by the round. With none left there is no shot at all, not even a halved one.
