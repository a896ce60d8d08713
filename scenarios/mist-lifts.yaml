format: 1
name: The Mist Lifts
minutes: 15
teaches: Initiative chains, and choosing which enemy to hit first.
briefing: >-
  Two tank companies stand 600 metres apart on the Allmende, with a bank of mist between them. It hides as smoke does.
  Its southern half lifts after turn 1, and the rest after turn 2. Be where you want to be by then: nearly every shot
  tells, so a tank that is hit early never fires at all. The Soviets have more guns, but the Americans get to fire more
  of theirs in a row.
turns: 7
map: hirschborn
options: {hidden: none}
start:
  # The mist, with the last turn that it lies on each hex.
  smoke: {1108: 2, 1208: 2, 1109: 2, 1209: 2, 1110: 2, 1210: 2, 1111: 2, 1211: 2,
          1112: 1, 1212: 1, 1113: 1, 1213: 1, 1114: 1, 1214: 1, 1115: 1, 1215: 1}

us:
  name: Company B, less a platoon
  briefing: >-
    You are seven against eight, and your chains are the difference. Spend them on tanks that have not yet fired this
    turn, and leave the cripples for later. Use the mist to line up on one end of his company, or to race up the
    road through the Hainbuchen: you can be on the bridge in turn 1, but must then hold it.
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
    Bring all eight guns to bear at once, and shoot at tanks that have not yet fired. You will seldom get two shots
    running. Or use the mist to back into the Dornstein woods or to drive to Hirschborn. Its bridge is yours, but
    he can reach it in turn 1.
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
  may_end_from: 5
  break_off: {us: 70, ussr: 70}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1207, points: 5, name: the Hirschborn bridge, held_by: ussr}
    - {hex: 1014, points: 1, name: the copse}
