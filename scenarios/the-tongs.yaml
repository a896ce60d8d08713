format: 1
name: The Tongs
briefing: >-
  A Soviet advance guard must pass down the Eller valley, which the Kahlenberg and the Eichberg grip like a pair of
  tongs. A tank on the valley road cannot keep its front to both hills at once. But the guns on those hills face the
  road, and a trail leads round the end of each. Here a vehicle's front is one hexside, not three.
teaches: Facing, crossfire and turning a flank.
minutes: 25
turns: 9

map:
  size: [22, 14]
  rows:
    # . clear, w woods, t town, i improved position; a digit is the level.
    # 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20 21 22
    - w  w  w  .  .  .  .  w1 w  w1 w1 w1 w1 w1 .  .  .  .  .  1  1  1   # 01
    - w  w  .  .  .  .  1  1  w2 2  w2 2  w1 w1 w  .  .  .  .  1  1  1   # 02
    - .  .  .  .  .  .  w1 w1 1  1  t1 w1 w1 w  .  .  .  w  .  .  1  1   # 03
    - .  .  .  .  .  .  .  .  w1 .  .  .  .  .  .  .  w  w  w  .  .  .   # 04
    - .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  w  .  .  .  .  .   # 05
    - .  .  .  t  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .   # 06
    - .  .  .  t  t  t  .  .  .  .  .  .  .  .  .  .  .  w1 .  .  .  .   # 07
    - .  .  .  .  t  t  .  .  .  .  .  .  .  .  .  .  .  w1 w1 .  .  .   # 08
    - .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .   # 09
    - .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  w  .  .  .  .   # 10
    - .  .  .  .  .  .  .  w  w  1  t1 1  w  w  .  .  w  w  w  .  .  .   # 11
    - .  .  .  .  .  .  .  w1 1  2  2  2  1  w1 .  .  .  w  .  .  .  .   # 12
    - w  w  .  .  .  .  .  w1 1  1  1  2  2  w1 w1 .  .  .  .  .  .  w   # 13
    - w  w  w  .  .  .  .  .  w1 w  w  w  w1 w1 1  .  .  .  .  .  w  w   # 14
  roads:
    - [2206, 2106, 2006, 1906, 1806, 1706, 1606, 1507, 1407, 1307, 1207, 1107, 1007, 0907, 0807, 0707, 0607, 0507, 0407,
       0308, 0208, 0108]
    - [0507, 0506, 0505, 0504, 0503, 0502, 0501]
  trails:
    - [2006, 2005, 2004, 1904, 1903, 1802, 1703, 1602, 1503, 1402, 1303, 1203, 1103, 1003, 0904, 0804, 0705, 0604, 0505]
    - [2210, 2110, 2010, 2011, 1912, 1812, 1713, 1612, 1512, 1411, 1312, 1211, 1111, 1010, 0911, 0810, 0710, 0609, 0608,
       0508]
  streams: [1601/1701, 1601/1702, 1602/1702, 1602/1703, 1603/1703, 1603/1704, 1604/1704, 1604/1705, 1604/1605,
            1505/1605, 1506/1605, 1506/1606, 1507/1606, 1507/1607, 1507/1508, 1407/1508, 1407/1408, 1308/1408,
            1308/1309, 1208/1309, 1208/1209, 1109/1209, 1109/1110, 1009/1109, 1008/1009, 0909/1009, 0909/0910,
            0809/0909, 0808/0809, 0709/0809, 0709/0710, 0609/0710, 0609/0610, 0510/0610, 0510/0511, 0410/0511,
            0410/0411, 0311/0410, 0310/0311, 0210/0311, 0210/0211, 0111/0210, 0110/0111]
  bridges: [1507/1606]
  defilade: [1304/1305, 1204/1305, 1204/1205, 1105/1204, 1310/1311, 1210/1311, 1210/1211, 1111/1210, 0707/0807,
             0708/0808, 0708/0807, 1104/1105, 1110/1111]
  names: {0508: Ellerode, 1213: Eichberg, 1804: Finkenholz, 1811: Hasenbusch, 1001: Kahlenberg, 0909: Eller}

options: {front_arc: 1}

us:
  name: Team Charlie
  briefing: >-
    Hold Ellerode and the two hill farms. Only the TOW carrier starts in the village, and the rest set up on the hills.
    Put guns on both hills, let the column cross the stream, and whichever way a tank turns one of you has its flank. Or
    mass on one hill, give up the other farm, and strike at the Soviets as they turn away from you to take it. Your
    first shot gives you away, so save it for a flank, and spend a long chain on one group of tanks. Unless you play
    with open counters, a dummy can make an empty hill look held. A fourth tank comes up the west road in turn 4.
  setup: {zone: [0701-1404, 0811-1414]}
  units:
    - {id: A1, type: m60a1, hex: 1203, facing: SE}
    - {id: A2, type: m60a1, hex: 1311, facing: NE}
    - {id: A3, type: m60a1, hex: 1303, facing: SE}
    - {id: P1, type: m150, hex: 0607, facing: SE}
    - {id: P2, type: m113, hex: 1112, facing: NE}
    - {id: F1, type: dragon_team, in: P2}
    - {id: F2, type: fireteam, hex: 1103}
    - {id: X1, type: dummy, hex: 0911}
    - {id: A4, type: m60a1, hex: 0108, facing: NE, arrives: 4}
  variants:
    - units: [{id: A1, hex: 1403, facing: SE}, {id: A2, hex: 1211, facing: NE}, {id: X1, hex: 0904}]
    - units: [{id: A1, hex: 0904, facing: SE}, {id: A2, hex: 1411, facing: NE}, {id: X1, hex: 1203}]

ussr:
  name: Advance Guard, 3rd Tank Battalion
  briefing: >-
    The village alone outweighs either farm. You can put smoke on one hill, show your front to the other, and rush the
    road. Or take a trail through the Finkenholz or the Hasenbusch, and roll up one hill from its end with everything
    you have, where the other cannot help it much. End every move facing the guns that you fear most. T7 joins you in
    turn 2.
  setup: {zone: [2001-2214]}
  units:
    - {id: T1, type: t62, hex: 2106, facing: SW}
    - {id: T2, type: t62, hex: 2105, facing: SW}
    - {id: T3, type: t62, hex: 2205, facing: SW}
    - {id: T4, type: t62, hex: 2110, facing: NW}
    - {id: T5, type: t62, hex: 2011, facing: NW}
    - {id: T6, type: t62, hex: 2012, facing: NW}
    - {id: T7, type: t62, hex: 2210, facing: NW, arrives: 2}
    - {id: B1, type: bmp, hex: 2204, facing: SW}
    - {id: B2, type: bmp, hex: 2112, facing: NW}
    - {id: R1, type: rifle_team, in: B1}
  batteries: [{id: MOR1, type: mortar, planned: [1204, 1311], fpf: 1906}]

victory:
  may_end_from: 7
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 0507, points: 8, name: Ellerode, held_by: us}
    - {hex: 1103, points: 5, name: the Kahlenberg farm, held_by: us}
    - {hex: 1111, points: 5, name: the Eichhof, held_by: us}
