name: Plot an FPF
map:
  size: [11, 7]
  woods: [0304, 0902-1003]
  roads: [[0701, 0702, 0703, 0704, 0705, 0706, 0707], [0704, 0804, 0904, 1004, 1104]]
options: {house_rules: [target_lists], hidden: none}
us:
  setup: {}
  units: [{id: F1, type: fireteam, hex: 0304}]
  batteries: [{id: AB, type: mortar}]
drill:
  rules: [H5]
  level: 1
  task: >-
    Shells cover their hex and the six around. Plot the mortars' final protective fire (FPF) so that it covers the
    road junction, and press Ready.
  judge: at_the_end
  goal:
    - targets: {battery: AB, fpf: [0603, 0604], covers: [0704]}
      say: The junction is too far from F1 to be the FPF itself, but two hexes beside it are not.
  hints:
    - An FPF may be up to ${target_lists.fpf_within} hexes from F1.
  solution: [plot AB 0604 fpf, pass]
  wrong_plans: [[plot AB 0704 fpf, pass], [plot AB 0504 fpf, pass]]
  moral: The FPF lies within ${target_lists.fpf_within} hexes of a friend. The distance is checked once, at set-up.
  assumes: [artillery.radius]
