name: Three, not four
map: {size: [13, 8], town: [0604, 1101, 1106, 1108], woods: [0304]}
options: {house_rules: [target_lists], hidden: none}
us:
  setup: {}
  units: [{id: F1, type: fireteam, hex: 0304}]
  batteries: [{id: AB, type: howitzer}]
drill:
  rules: [H5]
  level: 2
  task: A mission covers its hex and the six around. Write a list that covers all four villages, and press Ready.
  judge: at_the_end
  goal:
    - targets: {battery: AB, covers: [0604, 1101, 1106, 1108]}
      say: A list is one FPF and two other targets, so one target must serve two villages.
  hints: [Only one village is near enough for the FPF. Place FPF puts it there., Aim between the two in the south.]
  solution: [plot AB 0604 fpf, plot AB 1101, plot AB 1107, pass]
  wrong_plans: [[plot AB 0604 fpf, plot AB 1101, plot AB 1106, plot AB 1108, pass]]
  moral: A battery lists three targets, and the FPF is one of the three.
  assumes: [target_lists.targets, artillery.radius]
