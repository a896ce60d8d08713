name: Halve, then shift
map: {size: [9, 7]}
options: {house_rules: [facing], hidden: none, night: moonlit}
dice: {attack: [5]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0501, facing: S}
    - {id: W1, type: m150, hex: 0906, facing: NW}
ussr:
  units: [{id: T1, type: t62, hex: 0504, facing: N}]
drill:
  rules: [N4]
  level: 2
  task: You have one shot on a moonlit night. A1's gun is rated 9 and W1's TOW 7. Take the shot that gets column 6.
  goal: [{attack: {at: T1, column: 6}}]
  mistakes:
    - attack: {at: T1, at_most: 5}
      say: Night halves the rating and leaves the shifts whole, so a flank is worth more than a big gun.
  hints: ["Halve each rating, rounding up. Then add the shifts."]
  solution: [fire W1 T1]
  wrong_plans: [[fire A1 T1]]
  moral: Every direct-fire rating is halved at night, before the shifts are added.
