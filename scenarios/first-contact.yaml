format: 1
name: First Contact
minutes: 10
teaches: Moving, firing, flank shots and reaction fire.
briefing: >-
  Two advance guards reach the Brachfeld on the same morning. The inn at its middle is worth the most, but the farm and
  the mill together outweigh it. A vehicle fires or moves each turn, and one that waits can shoot at an enemy on the
  move. Fire from woods or houses, and keep your front to the enemy: flank shots are deadly.
turns: 7
map: brachfeld
options: {hidden: none}

us:
  name: 1st Platoon, Team Alpha
  briefing: >-
    You have three tanks and a TOW carrier, and a fourth tank comes in turn 3. Your side usually gets to act more often
    in a row. The farm is nearer to you than to him. Cover the inn from Westerode before you send anyone there. The TOW
    carrier has thin armour and cannot fire on the move, so keep it back.
  units:
    - {id: A1, type: m60a1, hex: 0303, facing: NE}
    - {id: A2, type: m60a1, hex: 0206, facing: SE}
    - {id: A3, type: m60a1, hex: 0310, facing: SE}
    - {id: A4, type: m150, hex: 0305, facing: SE}
    - {id: A5, type: m60a1, hex: 0107, facing: SE, arrives: 3}

ussr:
  name: Forward Patrol, 2nd Tank Battalion
  briefing: >-
    You have three tanks and a BMP, whose armour is thin. Another tank comes in turn 3, and one more in turn 4. The
    Americans usually act more often in a row, so do not trade shots in the open. Fix them from Osterode, and send a
    tank by the mill to find a flank. Evade when you must cross ground that they are watching.
  units:
    - {id: T1, type: t62, hex: 2304, facing: NW}
    - {id: T2, type: t62, hex: 2407, facing: SW}
    - {id: T3, type: t62, hex: 2311, facing: NW}
    - {id: T4, type: bmp, hex: 2309, facing: SW}
    - {id: T5, type: t62, hex: 2507, facing: SW, arrives: 3}
    - {id: T6, type: t62, hex: 2508, facing: SW, arrives: 4}

victory:
  may_end_from: 5
  break_off: {us: 80, ussr: 80}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1307, points: 6, name: the inn}
    - {hex: 1003, points: 4, name: the farm}
    - {hex: 1610, points: 4, name: the mill}
