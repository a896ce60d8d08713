name: Choose a facing
map: {size: [9, 7], woods: [0206-0306, 0702]}
options: {house_rules: [facing], hidden: none}
start: {phase: movement}
us:
  units: [{id: A1, type: m60a1, hex: 0203, facing: SE}]
drill:
  rules: [B7, H4]
  level: 0
  task: A vehicle points at one side of its hex. Select A1, to leave it in 0505 pointing north.
  when_selected: Hold the mouse button down on 0505, drag upwards, and let go.
  goal:
    - unit: {id: A1, in: 0505}
      say: A unit moves once a turn, so go all the way to the ringed hex.
    - unit: {id: A1, facing: N}
      rule: H4
      say: A click leaves it facing the way it drove. Hold the button down on 0505, and drag upwards.
  hints: [North is the top of the map.]
  solution: [move A1 0304 0404 0505 face N]
  wrong_plans: [[move A1 0304 0404 0505]]
  moral: Turning at the end of a move is free. Keep your front to the enemy.
