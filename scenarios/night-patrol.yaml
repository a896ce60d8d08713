format: 1
name: Night Patrol at Erlenbach
minutes: 40
teaches: "Guest rules: sensors, trip flares, overwatch and firefights."
briefing: >-
  An overcast night, and no vehicle for miles. A Soviet fighting patrol comes through the woods to seize the brook's
  three crossings from a thin American outpost line. A team lost costs as much as a house. Teams fight with handfuls of
  dice, halved by the dark, and a team that is pinned goes nowhere. Neither player is shown anything that has not been
  spotted.
turns: 12
map: erlenbach
options:
  night: overcast
  hidden: blind
  watch: 2
  house_rules: [hexside_mines, target_lists, initiative]
  guest_rules: [defensive_fire, sensors, firefights]

us:
  name: 2nd Platoon Outpost
  briefing: >-
    You cannot man all three crossings in strength, but the sensors say which way he is coming. Either hold the two
    houses and shell the bridge, or keep a team back and move it to the first report. F4 comes up from Erlenbach in
    turn 4, with a radar that finds whoever moves, though you must still see him to fire. F5 follows in turn 6. A team
    that stays put should go on overwatch. Your teams start by firing unasked: set React to Ask if you would rather
    lie hidden for an ambush. He has a mortar too, and will shell a team that he has seen.
  setup: {zone: [0101-0812], mine_zone: [0901-1412], mines: 0}
  units:
    - {id: F1, type: fireteam, hex: 0803, body_armour: yes, ambusher: yes}
    - {id: F2, type: fireteam, hex: 0809, body_armour: yes, ambusher: yes}
    - {id: G1, type: mg_team, hex: 0506, body_armour: yes, figures: 3, flares: 1}
    - {id: F3, type: fireteam, hex: 0605, body_armour: yes, ambusher: yes}
    - {id: F4, type: fireteam, hex: 0107, body_armour: yes, radar: yes, arrives: 4}
    - {id: F5, type: fireteam, hex: 0107, body_armour: yes, arrives: 6}
  sensors: [1302, 1309]
  trip_flares: [1102, 1106, 1110]
  batteries:
    - {id: MOR, type: mortar, planned: [1202, 1209], fpf: 0907, missions: {he: 2, smoke: 0, flare: 1}}
  variants:
    - units: [{id: G1, hex: 0605}, {id: F3, hex: 0506}]
    - units: [{id: G1, hex: 0508}]

ussr:
  name: Reconnaissance Platoon
  briefing: >-
    Any two of the Forsthaus, the bridge and the mill will do, if you lose no more teams than he does. Your men wear no
    armour, so do not trade fire with a house: come at it from two sides and its saves fall by two. Feint on one path
    and go by the other, or keep together and swamp a post. The paths are probably wired. Your teams start by
    firing unasked, which gives them away: set React to Ask to creep up. Your mortar has shells to spare for any team
    that shows itself.
  setup: {zone: [1601-2012]}
  units:
    - {id: R1, type: rifle_team, hex: 1702, quality: d10, morale: d10, figures: 5}
    - {id: R2, type: rifle_team, hex: 1703, quality: d10, morale: d10, figures: 5}
    - {id: R3, type: rifle_team, hex: 1708, figures: 6}
    - {id: R4, type: rifle_team, hex: 1710, figures: 5}
    - {id: R5, type: rifle_team, hex: 1706, quality: d10, morale: d10, figures: 5}
    - {id: R6, type: rifle_team, hex: 1711, figures: 5}
    - {id: R7, type: rifle_team, hex: 1701, figures: 5}
    - {id: M1, type: mg_team, hex: 1707, figures: 3, flares: 1}
    - {id: M2, type: mg_team, hex: 1802, figures: 3}
  batteries:
    - {id: MTR, type: mortar, planned: [0907, 0707], fpf: 1506, missions: {he: 8, smoke: 0, flare: 0}}
  variants:
    - units: [{id: R3, hex: 1704}, {id: R4, hex: 1705}, {id: M1, hex: 1803}]
    - units: [{id: R1, hex: 1709}, {id: R2, hex: 1809}, {id: R5, hex: 1708}, {id: R3, hex: 1707}]

victory:
  may_end_from: 10
  levels: {1: narrow, 5: clear, 12: decisive}
  objectives:
    - {hex: 0803, points: 2, name: the Forsthaus, held_by: us}
    - {hex: 0907, points: 3, name: the bridge, held_by: us}
    - {hex: 0809, points: 2, name: the Old Mill, held_by: us}
  destroyed: {foot: 2}
