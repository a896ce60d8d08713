format: 1
name: Last Rounds
minutes: 40
teaches: Choosing your shots when ammunition is short, and leaving by an edge.
briefing: >-
  The third day, and no supply truck has reached either side. An American team, cut off, must break out by the west
  edge through the Soviets who got behind it. No tank has more than four turns of fire before it runs low,
  and a missile, once fired, is gone. Ammunition is secret: hold P to see your own before you shoot.
turns: 13
map: wolfental
options: {ammo: 2, hidden: face_down}

us:
  name: Team Delta
  briefing: >-
    Every unit that leaves by the west edge scores 2 points, passengers included. You cannot shoot everything in your
    way, so choose the road, the heath or the forest track and spend your rounds on what blocks it. Area fire costs
    double. Do not linger: tanks are following you from the east.
  setup: {zone: [2404-2807]}
  units:
    - {id: A1, type: m60a1, hex: 2407, facing: SW, ammo: 4}
    - {id: A2, type: m60a1, hex: 2405, facing: NW, ammo: 4}
    - {id: A3, type: m60a1, hex: 2504, facing: NW, ammo: 3}
    - {id: A4, type: m60a1, hex: 2507, facing: SW}
    - {id: A5, type: m60a1, hex: 2506, facing: SW}
    - {id: W1, type: m150, hex: 2406, facing: NW, rounds: {tow: 3}}
    - {id: P1, type: m113, hex: 2607, facing: SW}
    - {id: F1, type: fireteam, in: P1, rounds: {law: 1}}
    - {id: P2, type: m113, hex: 2605, facing: NW}
    - {id: D1, type: dragon_team, in: P2, rounds: {dragon: 1}}
  batteries:
    - {id: MOR, type: mortar, planned: [1208, 1305], fpf: 2108, missions: {he: 1, smoke: 1}}

ussr:
  name: Forward Detachment
  briefing: >-
    Hold Steinach and destroy the Americans before they get past you. Your five tanks are already low on
    ammunition, and each Sagger launcher has one missile, so let poor shots go. Watch all three ways west and wait for
    flanks, or gather behind Steinach and strike when he has chosen. Two more tanks come up the road behind the enemy
    in turn 8.
  setup: {zone: [0301-1414]}
  units:
    - {id: T1, type: t62, hex: 1205, facing: NE, ammo: 0}
    - {id: T2, type: t62, hex: 0612, facing: NE, ammo: 0}
    - {id: T3, type: t62, hex: 1007, facing: SE, ammo: 0}
    - {id: T4, type: t62, hex: 0405, facing: NE, ammo: 0}
    - {id: T5, type: t62, hex: 0308, facing: NE, ammo: 0}
    - {id: B1, type: bmp, hex: 0708, facing: NE, rounds: {sagger: 1}}
    - {id: B2, type: brdm, hex: 0504, facing: SE, rounds: {sagger: 1}}
    - {id: R1, type: rifle_team, hex: 1108, rounds: {rpg7: 2}}
    - {id: R2, type: rifle_team, hex: 1212, rounds: {rpg7: 1}}
    # The pursuit
    - {id: T6, type: t62, hex: 2807, facing: SW, arrives: 8, ammo: 1}
    - {id: T7, type: t62, hex: 2807, facing: SW, arrives: 8, ammo: 1}
  batteries:
    - {id: MTR, type: mortar, planned: [1707, 1602], fpf: 1407, missions: {he: 2, smoke: 0}}
  variants:
    - units:
        - {id: T1, hex: 1206, facing: SE}
        - {id: T2, hex: 0412, facing: NE}
        - {id: T3, hex: 1211, facing: NE}
        - {id: R2, hex: 1002}
    - units:
        - {id: T1, hex: 1002, facing: SE}
        - {id: T2, hex: 1312, facing: NE}
        - {id: T3, hex: 1109, facing: NE}
        - {id: B1, hex: 0709, facing: NE}
    - units:
        - {id: T2, hex: 0912, facing: NE}
        - {id: B1, hex: 0603, facing: NE}
        - {id: B2, hex: 0412, facing: NE}
        - {id: R2, hex: 1205}

victory:
  may_end_from: 11
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1108, points: 4, name: Steinach, held_by: ussr}
  exits:
    - {side: us, edge: west, points: 2}
