name: Three villages
map: {size: [13, 8], town: [0807, 0901, 1204]}
options: {house_rules: [target_lists], hidden: none}
us:
  setup: {zone: [0101-0508]}
  units: [{id: F1, type: fireteam, hex: 0202}]
  batteries: [{id: AB, type: howitzer}]
drill:
  rules: [H5]
  level: 3
  task: Put all three village hexes on AB's list, and press Ready. You may place F1 anywhere in its zone.
  judge: at_the_end
  goal:
    - targets: {battery: AB, lists: [0807, 0901, 1204]}
      say: The third target must be an FPF, so a friend must stand within ${target_lists.fpf_within} hexes of it.
  hints:
    - One of the three must be the FPF.
    - "Which village is within ${target_lists.fpf_within} hexes of your zone?"
  solution: [place F1 0507, plot AB 0807 fpf, plot AB 0901, plot AB 1204, pass]
  wrong_plans: [[place F1 0501, plot AB 0901 fpf, plot AB 0807, plot AB 1204, pass]]
  moral: Where your units stand decides where the FPF can go, so place them with the list in mind.
  assumes: [target_lists.targets]
