format: 1
name: The Streets of Hallstedt
minutes: 50
teaches: Hexside mines, final protective fire and infantry in a town.
briefing: >-
  A Soviet motor rifle company must open the high road through Hallstedt. American infantry has had a night to dig in
  behind the brook, and both sides have help on the way. Teams in houses are hard to find and harder to shift, and not
  every face-down counter is what it seems.
turns: 12
map: hallstedt
options: {hidden: face_down}

us:
  name: 2nd Platoon, Company C
  briefing: >-
    Hold the market square until two tanks arrive from the west in turn 6. Your mines lie on hexsides, so you can use
    the houses right behind them. Call the final protective fire a turn before the enemy bunches at the brook, and keep
    your own teams clear of it. Two counters are dummies.
  setup: {zone: [0201-1216], mines: 6, mine_zone: [0601-1416]}
  units:
    - {id: F1, type: fireteam, hex: 1108}
    - {id: F2, type: fireteam, hex: 1003}
    - {id: F3, type: fireteam, hex: 0913}
    - {id: D1, type: dragon_team, hex: 1007}
    - {id: G1, type: mg_team, hex: 0908}
    - {id: P1, type: m113, hex: 0708, facing: SE}
    - {id: F4, type: fireteam, in: P1}
    - {id: P2, type: m113, hex: 0811, facing: SE}
    - {id: X1, type: dummy, hex: 0405, moves_as: vehicle}
    - {id: X2, type: dummy, hex: 1012, moves_as: foot}
    # Reinforcements
    - {id: A1, type: m60a1, hex: 0109, facing: SE, arrives: 6}
    - {id: A2, type: m60a1, hex: 0109, facing: SE, arrives: 6}
  # The three crossings of the brook, and three ways in behind them.
  mines: [1208/1309, 1203/1304, 1113/1213, 1108/1208, 1109/1208, 1103/1203]
  batteries:
    - {id: MOR, type: mortar, planned: [1504, 1414], fpf: 1409}

ussr:
  name: 5th Motor Rifle Company
  briefing: >-
    Take the market square and at least one end of the town. Expect mines on the crossings and shells on the high road;
    the brook can be forded anywhere. Unload short of the houses and let the riflemen find the enemy for your tanks. A
    second platoon arrives in turn 3.
  setup: {zone: [2001-2616]}
  units:
    - {id: T1, type: t62, hex: 2208, facing: SW}
    - {id: T2, type: t62, hex: 2104, facing: NW}
    - {id: T3, type: t62, hex: 2112, facing: SW}
    - {id: B1, type: bmp, hex: 2308, facing: SW}
    - {id: R1, type: rifle_team, in: B1}
    - {id: R2, type: rifle_team, in: B1}
    - {id: B2, type: bmp, hex: 2205, facing: NW}
    - {id: R3, type: rifle_team, in: B2}
    - {id: M1, type: mg_team, in: B2}
    # Reinforcements
    - {id: T4, type: t62, hex: 2608, facing: NW, arrives: 3}
    - {id: T5, type: t62, hex: 2608, facing: NW, arrives: 3}
    - {id: B3, type: bmp, hex: 2608, facing: NW, arrives: 3}
    - {id: R4, type: rifle_team, in: B3}
    - {id: R5, type: rifle_team, in: B3}
  batteries:
    - {id: GUN, type: howitzer, planned: [1008, 1003], fpf: 1909, missions: {mines: 0}}

victory:
  objectives:
    - {hex: 0908, points: 8, name: the market square, held_by: us}
    - {hex: 1003, points: 4, name: the brickworks, held_by: us}
    - {hex: 0913, points: 4, name: the sawmill, held_by: us}
