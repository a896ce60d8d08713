name: Light it up
map: {size: [16, 7], woods: [0502]}
options: {house_rules: none, hidden: none, night: overcast}
dice: {attack: [4]}
us:
  units:
    - {id: A1, type: m60a1, hex: 0105}
    - {id: F1, type: fireteam, hex: 0504, flares: 1}
ussr:
  units: [{id: T1, type: t62, hex: 1604}]
drill:
  rules: [N3]
  level: 1
  task: Have F1 fire its flare so that it lights T1. Then fire at T1 with A1.
  goal:
    - attack: {by: A1, at: T1}
      say: A flare carries 6 hexes and lights everything within 5 of it. This one needed its full reach.
      show: [1104]
  hints: [T1 is 11 hexes from F1., Put the flare 6 hexes east of F1.]
  solution: [flare F1 1104, fire A1 T1]
  wrong_plans: [[flare F1 0904, fire A1 T1]]
  moral: Whatever a flare lights can be seen from any range. It burns for ${night.flare_turns} turns.
  assumes: [night.flare_throw, night.flare_light]
