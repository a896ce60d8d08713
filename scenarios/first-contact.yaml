format: 1
name: First Contact
minutes: 10
teaches: Moving, firing, flank shots and reaction fire.
briefing: >-
  Two advance guards reach Kessenrode on the same morning. The crossroads is worth the most, but the hill and the mill
  together outweigh it. A vehicle fires or moves each turn, and one that waits can shoot at an enemy on the move. Keep
  your front to the enemy: flank shots are deadly.
turns: 6
map: kessenrode
options: {hidden: none}

us:
  name: 1st Platoon, Team Alpha
  briefing: >-
    You have three tanks and a TOW carrier, and your side usually gets to act more often in a row. Take the village or
    the hill, then wait in cover and make the Soviets come to you. The TOW carrier has thin armour and cannot fire on
    the move, so keep it back.
  units:
    - {id: A1, type: m60a1, hex: 0303, facing: NE}
    - {id: A2, type: m60a1, hex: 0206, facing: SE}
    - {id: A3, type: m60a1, hex: 0210, facing: SE}
    - {id: A4, type: m150, hex: 0305, facing: SE}

ussr:
  name: Forward Patrol, 2nd Tank Battalion
  briefing: >-
    You have three tanks and a BMP, whose armour is thin. The Americans usually act more often in a row, so do not
    trade shots in the open. Fix them from the front with two tanks and send the others round a flank. Evade when you
    must cross ground that they are watching.
  units:
    - {id: T1, type: t62, hex: 1603, facing: NW}
    - {id: T2, type: t62, hex: 1605, facing: SW}
    - {id: T3, type: t62, hex: 1707, facing: NW}
    - {id: T4, type: bmp, hex: 1609, facing: SW}

victory:
  objectives:
    - {hex: 0906, points: 5, name: the crossroads}
    - {hex: 1002, points: 3, name: the Mohnberg}
    - {hex: 1010, points: 3, name: Dohlen Mill}
