name: Mind who is behind
map: {size: [8, 7], town: [0602, 0703, 0706]}
options: {house_rules: none, guest_rules: [civilians], hidden: none}
start: {civilians: [0602], still_civilians: [0706]}
us:
  units: [{id: F1, type: fireteam, hex: 0204}]
ussr:
  units:
    - {id: R1, type: rifle_team, hex: 0503}
    - {id: R2, type: rifle_team, hex: 0505}
    - {id: R3, type: rifle_team, hex: 0706}
drill:
  rules: [G12]
  level: 1
  task: Fire at a team whose hits cannot fall on civilians.
  by: {turn: 1, phase: fire}
  goal:
    - attack: {at: R2}
      say: Civilians further than ${civilians.caught_within} from a team are safe from fire at it.
  mistakes:
    - attack: {at: R1}
      say: The civilians next to R1 take a result on a d6 of ${civilians.hit_up_to} or less.
      show: [0602]
    - attack: {at: R3}
      say: The civilians in R3's own hex are caught up too.
      show: [0706]
  hints: [Point at each target and read the warning on its card., Count the hexes from each team to the nearest civilians.]
  solution: [fire F1 R2]
  wrong_plans: [[fire F1 R1], [fire F1 R3]]
  moral: A hit that falls on civilians spares the enemy, and their loss costs you ${civilians.points_lost} points.
