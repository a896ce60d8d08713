format: 1
name: Three Posts, Two Targets
minutes: 25
teaches: Drawing up a target list, and attacking what it leaves out.
briefing: >-
  Soviet riflemen hold three posts above Walthersrode, and an American platoon with no tanks must clear them. It has a
  howitzer battery, but one of its three listed targets must be final protective fire, close to its own men. That
  leaves two for three posts. Shells on a listed hex land next turn and on the spot. Any others need an observer, take
  three turns and scatter.
turns: 10
map: walthersrode
options: {hidden: face_down}

us:
  name: 3rd Platoon, Company A
  briefing: >-
    The ford is worth nearly as much as the other two posts together, and each carrier that you lose costs 3 points.
    Decide before you start which post goes without shells: the knoll is near enough to storm, and the list that you are
    handed leaves out the ford. Or send a team to watch the third post and call on it early. Unload more than six hexes
    from an RPG, where it can do little, and go in while the defenders are suppressed.
  setup: {zone: [0101-0416]}
  units:
    - {id: P1, type: m113, hex: 0304, facing: SE}
    - {id: F1, type: fireteam, in: P1}
    - {id: F2, type: fireteam, in: P1}
    - {id: P2, type: m113, hex: 0311, facing: SE}
    - {id: F3, type: fireteam, in: P2}
    - {id: G1, type: mg_team, in: P2}
    - {id: P3, type: m113, hex: 0309, facing: SE}
    - {id: F4, type: fireteam, in: P3}
  batteries:
    - {id: HOW, type: howitzer, planned: [1005, 1514], fpf: 0610, missions: {he: 8, smoke: 1, mines: 0}}

ussr:
  name: Outposts, 4th Company
  briefing: >-
    Hold the ford and one other post, or make him pay for them in carriers. Two of the three are on the enemy's list,
    and his first shells will tell you which. You can stay put and shoot first at whatever comes, or step two hexes off
    a post and come back when his infantry does. The knoll is far forward: its teams may do more good in the woods
    behind it. An RPG is deadly to a carrier at two hexes. R7 comes from the east in turn 4.
  units:
    - {id: R1, type: rifle_team, hex: 1005}
    - {id: R2, type: rifle_team, hex: 1005}
    - {id: R3, type: rifle_team, hex: 1808}
    - {id: R4, type: rifle_team, hex: 1808}
    - {id: M1, type: mg_team, hex: 1808}
    - {id: R5, type: rifle_team, hex: 1514}
    - {id: R6, type: rifle_team, hex: 1514}
    - {id: R7, type: rifle_team, hex: 2208, arrives: 4}
  variants:
    - units: [{id: R2, hex: 1105}, {id: R6, hex: 1515}]
    - units: [{id: R2, hex: 1204}, {id: R4, hex: 1709}]
    - units: [{id: R4, hex: 1907}, {id: R6, hex: 1414}]

victory:
  may_end_from: 8
  destroyed: {apc: 3}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1005, points: 5, name: the knoll, held_by: ussr}
    - {hex: 1808, points: 9, name: the ford, held_by: ussr}
    - {hex: 1514, points: 5, name: the Birkenberg, held_by: ussr}
