name: Plot an FPF
map: {size: [11, 7], woods: [0304, 0902-1003]}
options: {house_rules: [target_lists], hidden: none}
us:
  setup: {}
  units: [{id: F1, type: fireteam, hex: 0304}]
  batteries: [{id: AB, type: mortar}]
drill:
  rules: [H5]
  level: 1
  task: Plot the mortars' final protective fire (FPF) as far east of F1 as the rule allows, and press Ready.
  judge: at_the_end
  goal:
    - targets: {battery: AB, fpf: [0602-0605]}
      say: An FPF may be up to 3 hexes from a friendly unit, and the ringed hexes are the furthest east.
  hints: [Count 3 hexes from F1.]
  solution: [plot AB 0604 fpf, pass]
  wrong_plans: [[plot AB 0704 fpf, pass], [plot AB 0504 fpf, pass]]
  moral: The FPF lies within 3 hexes of a friend. The distance is checked once, at set-up.
