format: 1
name: The Bridges of the Merbe
minutes: 120
teaches: Commanding a company on a large map, with a main effort and a reserve.
briefing: >-
  Two reinforced companies race for three bridges on the valley road. Those at Eichenfurt and Gunthersheim cross the
  Merbe. The third crosses a brook above Hartwigsfeld, on the Soviet bank. Neither side is strong enough to fight for
  all three, and a platoon sent to the wrong one will not get back in time.
turns: 10
map: eichenfurt
options: {hidden: face_down}

us:
  name: Team Alpha
  briefing: >-
    Two bridges win the day if you keep your tanks alive. The road puts your leading tanks in Eichenfurt by turn 2. From
    there, either turn south for Gunthersheim, or go for Hartwigsfeld by way of Haselau or a bridge of your own. Leave
    the TOW carriers on high ground, where at long range they outshoot any tank.
  setup: {zone: [1415-2146]}
  units:
    # 1st Platoon
    - {id: A1, type: m60a1, hex: 2140, facing: NE}
    - {id: A2, type: m60a1, hex: 2040, facing: NE}
    - {id: A3, type: m60a1, hex: 1941, facing: NE}
    - {id: A4, type: m60a1, hex: 1840, facing: SE}
    - {id: A5, type: m60a1, hex: 1740, facing: SE}
    # 2nd Platoon
    - {id: C1, type: m60a1, hex: 2145, facing: SE}
    - {id: C2, type: m60a1, hex: 2045, facing: SE}
    - {id: C3, type: m60a1, hex: 2118, facing: SE}
    - {id: C4, type: m60a1, hex: 2017, facing: SE}
    # Mechanised platoon
    - {id: P1, type: m113, hex: 1639, facing: SE}
    - {id: F1, type: fireteam, in: P1}
    - {id: D1, type: dragon_team, in: P1}
    - {id: P2, type: m113, hex: 1945, facing: SE}
    - {id: F2, type: fireteam, in: P2}
    - {id: D2, type: dragon_team, in: P2}
    - {id: P3, type: m113, hex: 1917, facing: SE}
    - {id: F3, type: fireteam, in: P3}
    # Attached
    - {id: W1, type: m150, hex: 1732, facing: NE}
    - {id: W2, type: m150, hex: 2127, facing: SE}
    - {id: E1, type: avlb, hex: 2026, facing: SE}
  batteries:
    - {id: MOR, type: mortar, planned: [3518, 3647], fpf: 2439}

ussr:
  name: Advance Guard, 1st Tank Battalion
  briefing: >-
    Two bridges win the day if you keep your tanks alive. Hartwigsfeld is yours for the taking, so leave it to a few and
    choose your second: Gunthersheim by the south road, or Eichenfurt from the wooded hill above it. Your bridge layer
    can put tanks behind either.
  setup: {zone: [5215-5946]}
  units:
    # 1st Platoon
    - {id: T1, type: t62, hex: 5216, facing: SW}
    - {id: T2, type: t62, hex: 5316, facing: SW}
    - {id: T3, type: t62, hex: 5415, facing: SW}
    # 2nd Platoon
    - {id: T4, type: t62, hex: 5231, facing: NW}
    - {id: T5, type: t62, hex: 5232, facing: NW}
    - {id: T6, type: t62, hex: 5333, facing: NW}
    # 3rd Platoon, and the commander
    - {id: T7, type: t62, hex: 5243, facing: SW}
    - {id: T8, type: t62, hex: 5343, facing: SW}
    - {id: T9, type: t62, hex: 5442, facing: SW}
    - {id: T10, type: t62, hex: 5542, facing: SW}
    # Motor rifle platoon
    - {id: B1, type: bmp, hex: 5515, facing: SW}
    - {id: R1, type: rifle_team, in: B1}
    - {id: B2, type: bmp, hex: 5432, facing: NW}
    - {id: R2, type: rifle_team, in: B2}
    - {id: M1, type: mg_team, in: B2}
    - {id: B3, type: bmp, hex: 5541, facing: SW}
    - {id: R3, type: rifle_team, in: B3}
    - {id: R4, type: rifle_team, in: B3}
    # Attached
    - {id: S1, type: brdm, hex: 5629, facing: NW}
    - {id: 601, type: mtu, hex: 5227, facing: NW}
  batteries:
    - {id: MTR, type: mortar, planned: [3532, 3335], fpf: 4945}

victory:
  may_end_from: 9
  ends_on: 4
  levels: {1: narrow, 10: clear, 25: decisive}
  objectives:
    - {hex: 3513, points: 9, name: the Hartwigsfeld bridge}
    - {hex: 3434, points: 11, name: the Eichenfurt bridge}
    - {hex: 3647, points: 9, name: the Gunthersheim bridge}
