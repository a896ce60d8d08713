name: From the heights
map: {size: [12, 7], woods: [0201-0202, 0206-0207], levels: {1: [0501-0507]}}
options: {house_rules: none, guest_rules: [off_board], hidden: none}
dice: {height: [3], checks: [5, 5]}
us:
  edge: west
  setup: {zone: [0101-0307]}
  units: [{id: W1, type: tow_team, hex: 0304}, {id: F1, type: fireteam, hex: 0303}]
ussr:
  units: [{id: T1, type: t62, hex: 1104}]
drill:
  rules: [G15]
  level: 2
  task: A ridge hides T1 from your whole set-up zone. Set up so that W1 can attack it in turn 1, and do so.
  by: {turn: 1, phase: fire}
  goal:
    - attack: {by: W1, at: T1}
      say: A position off the map is up to three levels high, so it may look over the ridge.
      show: [0104]
  hints: [Select W1 and press Off the map., Point at hexes of the west edge. Woods still block the view.]
  solution: [offboard W1 0104, pass, fire W1 T1]
  wrong_plans: [[place W1 0104, pass, pass], [offboard W1 0101, pass, pass]]
  moral: Off the map a team gains height and cover. It pays with ${off_board.hexes} hexes of range and a check on each shot.
