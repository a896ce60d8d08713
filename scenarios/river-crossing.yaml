format: 1
name: Crossing at Aufeld
minutes: 75
teaches: Bridge layers, smoke and covered approaches.
briefing: >-
  The bridge at Aufeld is down and the Lenz cannot be forded. A Soviet company must lay its own bridges, which takes
  three turns each, and seize the ground beyond. The first, at the northern bend, is nearly ready. The Americans are too
  few to watch the whole river. This battle needs the bridge layers house rule.
turns: 14
map: aufeld
options: {hidden: face_down}

us:
  name: Team Bravo
  briefing: >-
    The Zollhof and Gut Marlau are each worth twice Oberlenz, and if one falls the losses will decide. His first bridge
    opens behind the Erlenbruch in turn 2, and a second may follow from turn 4, at Aufeld or behind the Fuchssporn. From
    your positions you cannot see the bank at those places. Shell them, send someone forward to catch the first tanks
    over, or wait for them to come out of the trees. Your third tank comes up the road in turn 9.
  setup: {zone: [0101-1318]}
  units:
    - {id: A1, type: m60a1, hex: 0804, facing: SE}
    - {id: A2, type: m60a1, hex: 0908, facing: SE}
    - {id: A3, type: m60a1, hex: 0110, facing: NE, arrives: 9}
    - {id: P1, type: m113, hex: 0608, facing: NE}
    - {id: P2, type: m113, hex: 0610, facing: SE}
    - {id: P3, type: m113, hex: 0814, facing: SE}
    - {id: F1, type: fireteam, hex: 1104}
    - {id: F2, type: fireteam, hex: 0915}
    - {id: F3, type: fireteam, hex: 0709}
    - {id: F4, type: fireteam, in: P1}
    - {id: D1, type: dragon_team, hex: 1014}
    - {id: G1, type: mg_team, hex: 1309}
    - {id: G2, type: mg_team, in: P2}
  batteries:
    - {id: ART, type: howitzer, planned: [1603, 1716], fpf: 1304, missions: {he: 3, mines: 0}}
  variants:
    - units: [{id: A1, hex: 0813, facing: SE}, {id: D1, hex: 1103}, {id: G1, hex: 1107}]
    - units: [{id: A1, hex: 0809, facing: NE}, {id: D1, hex: 1309}, {id: G1, hex: 1014}]

ussr:
  name: 4th Tank Company
  briefing: >-
    You cannot win from this bank. 601's bridge opens in turn 2 if it keeps still. Set 602 on the bank and lay at once,
    and its bridge will open in turn 4. Your second platoon comes from the south in turn 3. The Fuchssporn hides the
    southern bend; Aufeld has the road, but bare fields beyond. Listed smoke lands a turn after you call it: time it to
    cover your first bound beyond the river. The attack is called off if you lose nine of your fifteen units.
  setup: {zone: [2001-2818, 1907-1918, 1813-1817]}
  units:
    - {id: T1, type: t62, hex: 2303, facing: NW}
    - {id: T2, type: t62, hex: 2403, facing: NW}
    - {id: T3, type: t62, hex: 2504, facing: NW}
    - {id: T4, type: t62, hex: 2404, facing: NW}
    - {id: T5, type: t62, hex: 2402, facing: NW}
    - {id: T6, type: t62, hex: 2318, facing: NW, arrives: 3}
    - {id: T7, type: t62, hex: 2318, facing: NW, arrives: 3}
    - {id: T8, type: t62, hex: 2318, facing: NW, arrives: 3}
    - {id: T9, type: t62, hex: 2318, facing: NW, arrives: 3}
    - {id: B1, type: bmp, hex: 2503, facing: NW}
    - {id: R1, type: rifle_team, in: B1}
    - {id: B2, type: bmp, hex: 2318, facing: NW, arrives: 3}
    - {id: R2, type: rifle_team, in: B2}
    - {id: 601, type: mtu, hex: 1803, facing: NW, laying: {hexside: 1703/1803, due: 2}}
    - {id: 602, type: mtu, hex: 1815, facing: SW}
  batteries:
    - {id: HOW, type: howitzer, planned: [1104, 0914], fpf: 2003, missions: {mines: 0}}
    - {id: MTR, type: mortar, planned: [0904, 1114], fpf: 2014, missions: {he: 2, smoke: 4}}

victory:
  may_end_from: 12
  break_off: {ussr: 60}
  levels: {1: narrow, 6: clear, 15: decisive}
  # Together these are worth more than the whole US force, so fire from the east bank cannot win.
  objectives:
    - {hex: 0709, points: 5, name: Oberlenz, held_by: us}
    - {hex: 1104, points: 10, name: the Zollhof, held_by: us}
    - {hex: 0915, points: 10, name: Gut Marlau, held_by: us}
