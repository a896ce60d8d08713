name: A light on the bridge
map:
  size: [16, 5]
  roads: [[1603, 1503, 1403, 1303]]
  rivers: [1401/1501, 1401/1502, 1402/1502, 1402/1503, 1403/1504, 1404/1504, 1404/1505, 1405/1505]
  bridges: [1403/1503]
options: {house_rules: none, guest_rules: [sensors], hidden: none, night: overcast}
dice: {first: [6], attack: [2]}
us:
  setup: {mine_zone: [0901-1405]}
  trip_flares: [0901]
  units: [{id: A1, type: m60a1, hex: 0103}]
ussr:
  units: [{id: T1, type: t62, hex: 1603}]
drill:
  rules: [G2]
  level: 1
  task: T1 will cross beyond A1's sight. Move your trip flare from 0901 into its way, then fire by its light.
  by: {turn: 1, phase: movement}
  opponent: [move T1 1503 1403]
  goal:
    - attack: {by: A1, at: T1}
      say: The enemy must enter the trip flare's hex or cross its hexside. Then take the shot that you are offered.
      show: [1403/1503]
  hints: ["You have only one, so first click it to take it up.", T1 must come off the bridge into 1403.]
  solution: [lift 0901, tripflare 1403, pass, fire A1 T1]
  wrong_plans: [[lift 0901, tripflare 1402, pass]]
  moral: A trip flare lights whoever sets it off, and what is lit can be seen from any range.
