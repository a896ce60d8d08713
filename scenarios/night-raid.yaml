format: 1
name: Raid on Lindenrode
minutes: 35
teaches: "Guest rules: special forces, dogs, civilians and close combat."
briefing: >-
  An overcast night. American raiders come out of the western forest to seize a Soviet command post in Lindenrode's
  manor, its radio in the church and its billet at the inn, where the roads meet. Fire is halved by the dark and does
  little against houses, and the villagers are at home: each counter of them that is killed costs the firer's side 2
  points. This will be settled hand to hand, and a prisoner is worth a point while his captor lives.
turns: 9
map: lindenrode
options:
  night: overcast
  hidden: blind
  house_rules: [hexside_mines, target_lists, initiative]
  guest_rules: [close_combat, dogs, special_forces, civilians]
start:
  civilians: [0905, 1007, 1105]

us:
  name: Raiding Party
  briefing: >-
    Take any two of the three houses, and lose no more teams than he does. The trails cross open ground, and the orchard
    gives cover right up to the manor. S1 to S5 are special forces, who add 4 in an assault, and the dogs of S1 and S3
    find anyone within two hexes. Any result from reaction fire stops an assault, so go in when the defender has fired
    or is suppressed. More guards come from the east on turn 3.
  setup: {zone: [0101-0502, 0109-0511]}
  units:
    - {id: S1, type: fireteam, hex: 0502, special_forces: yes, assault_dog: yes}
    - {id: S2, type: fireteam, hex: 0402, special_forces: yes}
    - {id: S3, type: fireteam, hex: 0509, special_forces: yes, dog: yes}
    - {id: G1, type: mg_team, hex: 0409, ammo_dog: yes}
    - {id: S4, type: fireteam, hex: 0410, special_forces: yes}
    - {id: S5, type: fireteam, hex: 0302, special_forces: yes}
    - {id: F1, type: fireteam, hex: 0401}
    - {id: F2, type: fireteam, hex: 0309}

ussr:
  name: Headquarters Guard
  briefing: >-
    Hold any two of the three houses, and lose no more teams than he does. One to one you will lose most fights hand to
    hand, so shoot the raiders in the open, and keep a shot back for the moment when they charge. R1's dog finds anyone
    within two hexes. Five more teams come on by the barracks on turn 3, in time to take back what you have lost.
  setup: {zone: [0902-1209]}
  units:
    - {id: R1, type: rifle_team, hex: 1004, dog: yes, trained_to_kill: yes}
    - {id: R2, type: rifle_team, hex: 0908}
    - {id: M1, type: mg_team, hex: 1005}
    - {id: R3, type: rifle_team, hex: 1106}
    - {id: R4, type: rifle_team, hex: 0906}
    - {id: R5, type: rifle_team, hex: 1606, arrives: 3}
    - {id: R6, type: rifle_team, hex: 1606, arrives: 3}
    - {id: R7, type: rifle_team, hex: 1606, arrives: 3}
    - {id: R8, type: rifle_team, hex: 1606, arrives: 3}
    - {id: M2, type: mg_team, hex: 1606, arrives: 3}
  variants:
    - units: [{id: M1, hex: 1007}]
    - units: [{id: R1, hex: 0908}, {id: R2, hex: 1004}, {id: M1, hex: 0905}]

victory:
  may_end_from: 7
  break_off: {us: 75, ussr: 80}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1004, points: 6, name: the manor, held_by: ussr}
    - {hex: 0908, points: 5, name: the church, held_by: ussr}
    - {hex: 1106, points: 5, name: the inn, held_by: ussr}
  destroyed: {foot: 4}
