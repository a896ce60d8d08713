# The crossing that `inputs` and `seats` count in. Their scripts are written for this set-up, so it stays as it is.
format: 1
name: Crossing at Aufeld
turns: 14
map: aufeld
options: {hidden: face_down}

us:
  name: Team Bravo
  setup: {zone: [0101-1318]}
  units:
    - {id: A1, type: m60a1, hex: 0804, facing: SE}
    - {id: A2, type: m60a1, hex: 0110, facing: NE, arrives: 9}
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
    - {id: MOR, type: mortar, planned: [1603, 1716], fpf: 1304}

ussr:
  name: 4th Tank Company
  setup: {zone: [2201-2818]}
  units:
    - {id: T1, type: t62, hex: 2303, facing: NW}
    - {id: T2, type: t62, hex: 2403, facing: NW}
    - {id: T3, type: t62, hex: 2504, facing: NW}
    - {id: T4, type: t62, hex: 2314, facing: SW}
    - {id: T5, type: t62, hex: 2414, facing: SW}
    - {id: T6, type: t62, hex: 2415, facing: NW}
    - {id: B1, type: bmp, hex: 2503, facing: NW}
    - {id: R1, type: rifle_team, in: B1}
    - {id: B2, type: bmp, hex: 2514, facing: SW}
    - {id: R2, type: rifle_team, in: B2}
    - {id: 601, type: mtu, hex: 2203, facing: NW}
    - {id: 602, type: mtu, hex: 2214, facing: SW}
  batteries:
    - {id: HOW, type: howitzer, planned: [1104, 0914], fpf: 2003, missions: {mines: 0}}
    - {id: MTR, type: mortar, planned: [0904, 1114], fpf: 2014, missions: {he: 2, smoke: 4}}

victory:
  # Together these are worth more than the whole US force, so fire from the east bank cannot win.
  objectives:
    - {hex: 0709, points: 9, name: Oberlenz, held_by: us}
    - {hex: 1104, points: 9, name: the Zollhof, held_by: us}
    - {hex: 0915, points: 9, name: Gut Marlau, held_by: us}
