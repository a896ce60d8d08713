format: 1
name: The Mist Lifts
minutes: 15
teaches: Initiative chains, and choosing which enemy to hit first.
briefing: >-
  The morning mist lifts off the Allmende, and two tank companies find themselves 600 metres apart with no cover.
  Nearly every shot tells, so a tank that is hit early never fires at all. The Soviets have more guns, but the
  Americans get to fire more of theirs in a row.
turns: 5
map: hirschborn
options: {hidden: none}

us:
  name: Company B, less a platoon
  briefing: >-
    You are seven against eight, and your chains are the difference. Spend them on tanks that have not yet fired this
    turn, and leave the cripples for later. Or fire with one platoon while the other takes to the Hainbuchen, where the
    road leads to the bridge.
  units:
    - {id: A1, type: m60a1, hex: 0410, facing: SE}
    - {id: A2, type: m60a1, hex: 0411, facing: SE}
    - {id: A3, type: m60a1, hex: 0511, facing: SE}
    - {id: A4, type: m60a1, hex: 0312, facing: SE}
    - {id: C1, type: m60a1, hex: 0513, facing: NE}
    - {id: C2, type: m60a1, hex: 0413, facing: NE}
    - {id: C3, type: m60a1, hex: 0314, facing: NE}

ussr:
  name: 2nd Tank Company
  briefing: >-
    Win the first exchange and your numbers will do the rest, so shoot at tanks that have not yet fired. You will
    seldom get two shots running. If it goes badly, back into the Dornstein woods or into Hirschborn, whose bridge is
    yours, and make him come to you.
  units:
    - {id: T1, type: t62, hex: 1610, facing: SW}
    - {id: T2, type: t62, hex: 1711, facing: SW}
    - {id: T3, type: t62, hex: 1811, facing: SW}
    - {id: T4, type: t62, hex: 1712, facing: NW}
    - {id: T5, type: t62, hex: 1812, facing: NW}
    - {id: T6, type: t62, hex: 1612, facing: NW}
    - {id: T7, type: t62, hex: 1713, facing: NW}
    - {id: T8, type: t62, hex: 1810, facing: SW}

victory:
  objectives:
    - {hex: 1207, points: 4, name: the Hirschborn bridge, held_by: ussr}
    - {hex: 1014, points: 1, name: the copse}
