format: 1
name: The Streets of Hallstedt
minutes: 70
teaches: Hexside mines, final protective fire and infantry in a town.
briefing: >-
  A Soviet motor rifle company must open the high road through Hallstedt. American infantry and two tanks have had a
  night to dig in behind the brook, and both sides have help on the way. Teams in houses are hard to find and harder to
  shift.
turns: 12
map: hallstedt
options: {hidden: face_down}

us:
  name: 2nd Platoon, Company C
  briefing: >-
    Hold the market square to the end. Two more tanks arrive from the west in turn 7. The engineers have mined the brook,
    but a hexside minefield closes only one way into a hex, and there are gaps. Cover those from the houses, or keep your
    teams deep in the town and your two spare minefields at their doors. Call the final protective fire a turn before
    the enemy bunches. Unless you play with open counters, you also have two dummies.
  setup: {zone: [0201-1216], mine_zone: [0601-1110]}
  units:
    - {id: F1, type: fireteam, hex: 0908}
    - {id: F2, type: fireteam, hex: 1003}
    - {id: F3, type: fireteam, hex: 0913}
    - {id: D1, type: dragon_team, hex: 1007}
    - {id: P1, type: m113, hex: 0708, facing: SE}
    - {id: F4, type: fireteam, in: P1}
    - {id: X1, type: dummy, hex: 0405, moves_as: vehicle}
    - {id: X2, type: dummy, hex: 1012, moves_as: foot}
    - {id: A1, type: m60a1, hex: 0607, facing: SE}
    - {id: A2, type: m60a1, hex: 0610, facing: SE}
    # Reinforcements
    - {id: A3, type: m60a1, hex: 0109, facing: SE, arrives: 7}
    - {id: A4, type: m60a1, hex: 0109, facing: SE, arrives: 7}
  # The first two may be moved. The rest close the three crossings of the brook, and about half of what lies between.
  mines: [1007/1108, 1003/1104, 1202/1302, 1202/1303, 1203/1304, 1204/1305, 1206/1306, 1206/1307, 1208/1308, 1208/1309,
          1210/1310, 1210/1311, 1112/1211, 1113/1212, 1113/1213, 1114/1214]
  batteries:
    - {id: MOR, type: mortar, planned: [1504, 1414], fpf: 1208}
  variants:
    - units: [{id: F1, hex: 0907}, {id: D1, hex: 1008}, {id: X2, hex: 1106}]
      mines: [1007/1108, 1003/1104, 1202/1303, 1203/1304, 1204/1305, 1205/1305, 1206/1306, 1206/1307, 1207/1307,
              1208/1308, 1208/1309, 1209/1310, 1210/1211, 1111/1211, 1113/1213, 1114/1213]
    - units: [{id: F2, hex: 1004}, {id: D1, hex: 1106}, {id: X1, hex: 0304}]
      mines: [1008/1109, 1004/1104, 1202/1302, 1202/1303, 1203/1304, 1205/1305, 1206/1306, 1206/1307, 1207/1307,
              1208/1309, 1209/1310, 1210/1310, 1210/1311, 1112/1211, 1113/1213, 1114/1214]
    - units: [{id: F1, hex: 0909}, {id: F3, hex: 1012}, {id: X2, hex: 0913}]
      mines: [1007/1107, 1008/1109, 1202/1303, 1203/1304, 1204/1304, 1204/1305, 1205/1306, 1206/1307, 1207/1308,
              1208/1309, 1210/1311, 1210/1211, 1111/1211, 1112/1211, 1113/1212, 1113/1213]
    - units: [{id: F1, hex: 0807}, {id: D1, hex: 1006}, {id: X1, hex: 0706}]
      mines: [1006/1106, 1003/1104, 1203/1304, 1204/1304, 1205/1305, 1206/1307, 1207/1308, 1208/1308, 1208/1309,
              1209/1310, 1210/1310, 1210/1311, 1112/1212, 1113/1212, 1113/1213, 1114/1214]
    - units: [{id: F2, hex: 1103}, {id: D1, hex: 1109}, {id: X2, hex: 1007}]
      mines: [1007/1108, 0909/1009, 1203/1303, 1203/1304, 1204/1305, 1205/1306, 1207/1307, 1208/1309, 1209/1310,
              1210/1310, 1210/1311, 1112/1211, 1112/1212, 1113/1212, 1113/1213, 1114/1214]

ussr:
  name: 5th Motor Rifle Company
  briefing: >-
    The market square outweighs both ends of the town. The crossings are mined, and so is about half of the brook before
    the town, in places that change from game to game. It can be forded anywhere: where one vehicle gets over, the rest
    can follow in its tracks. Or go round by the woods at either end. Unload short of the houses and let the riflemen
    find the enemy for your tanks. Another platoon arrives in turn 2.
  setup: {zone: [2001-2616]}
  units:
    - {id: T1, type: t62, hex: 2208, facing: SW}
    - {id: T2, type: t62, hex: 2105, facing: NW}
    - {id: T3, type: t62, hex: 2113, facing: SW}
    - {id: T4, type: t62, hex: 2207, facing: SW}
    - {id: T5, type: t62, hex: 2209, facing: SW}
    - {id: T6, type: t62, hex: 2204, facing: SW}
    - {id: B1, type: bmp, hex: 2308, facing: SW}
    - {id: R1, type: rifle_team, in: B1}
    - {id: R2, type: rifle_team, in: B1}
    - {id: B2, type: bmp, hex: 2205, facing: NW}
    - {id: R3, type: rifle_team, in: B2}
    - {id: M1, type: mg_team, in: B2}
    - {id: B3, type: bmp, hex: 2309, facing: SW}
    - {id: R4, type: rifle_team, in: B3}
    - {id: R5, type: rifle_team, in: B3}
    # Reinforcements
    - {id: T7, type: t62, hex: 2608, facing: NW, arrives: 2}
    - {id: T8, type: t62, hex: 2608, facing: NW, arrives: 2}
    - {id: B4, type: bmp, hex: 2608, facing: NW, arrives: 2}
    - {id: R6, type: rifle_team, in: B4}
    - {id: R7, type: rifle_team, in: B4}
  batteries:
    - {id: GUN, type: howitzer, planned: [1008, 1003], fpf: 1909, missions: {mines: 0}}

victory:
  may_end_from: 10
  break_off: {ussr: 64}
  levels: {1: narrow, 6: clear, 15: decisive}
  destroyed: {tank: 4, apc: 3, foot: 2}
  objectives:
    - {hex: 0908, points: 16, name: the market square, held_by: us}
    - {hex: 1003, points: 4, name: the brickworks, held_by: us}
    - {hex: 0913, points: 4, name: the sawmill, held_by: us}
