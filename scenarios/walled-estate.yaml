format: 1
name: The Walls of Ammerau
minutes: 40
teaches: "Guest rules: breaches, burning buildings, flame, off-board support."
briefing: >-
  A Soviet platoon holds Gut Ammerau, a stone house and its timber barns inside a wall that no one can climb. The only
  gate faces east, away from the attack. Shells and flame set timber alight, and the smoke will blow south-east for the
  rest of the battle.
turns: 12
map: ammerau
options:
  hidden: face_down
  guest_rules: [firefights, flamethrowers, buildings, off_board]
  wind: SE

us:
  name: Team Hammer
  briefing: >-
    Let your tanks blast the wall, so that the infantry need not stop to breach it. You have three air strikes, and
    E1 and E2 carry flamethrowers. A machine gun sits off the map behind the Kirchberg, from where it sees the
    gate and the road to it. Enemy armour comes up that road on turn 4. Your men are wary of hurrying over the bridge
    or through Weiler. Burn with care: the great barn is an objective, and smoke blinds your support too.
  wary: yes
  setup: {zone: [0101-0413]}
  units:
    - {id: A1, type: m60a1, hex: 0305, facing: SE}
    - {id: A2, type: m60a1, hex: 0310, facing: NE}
    - {id: A3, type: m60a1, hex: 0307, facing: NE}
    - {id: F1, type: fireteam, hex: 0405}
    - {id: F2, type: fireteam, hex: 0410}
    - {id: F3, type: fireteam, hex: 0409}
    - {id: E1, type: fireteam, hex: 0404, flamethrower: 3, quality: d10}
    - {id: E2, type: fireteam, hex: 0411, flamethrower: 3, quality: d10}
    - {id: M1, type: mg_team, hex: 0901, off_board: yes, height: 3}
  batteries:
    - {id: AIR, type: air, missions: {he: 3}}

ussr:
  name: Ammerau garrison
  briefing: >-
    The house and the stable to its south-east are stone, and every other building will burn. Leave one once it is
    alight, and do not sit against the wall, where a tank's shell takes your cover with it. A team that has been seen
    draws the aircraft a turn later, so move it. On turn 4 three tanks and a BMP come up the east road, which the enemy
    can see from the Kirchberg. The garrison gives up when it has lost eight of its ten units.
  setup: {zone: [0806-0807, 0908, 1106-1508, 1205, 1305, 1405, 1309]}
  units:
    - {id: R1, type: rifle_team, hex: 0807}
    - {id: R2, type: rifle_team, hex: 1107}
    - {id: R3, type: rifle_team, hex: 1307}
    - {id: G1, type: mg_team, hex: 1205}
    - {id: S1, type: spg9_team, hex: 1407}
    - {id: B1, type: bmp, hex: 1807, facing: SW, arrives: 4}
    - {id: T1, type: t62, hex: 1807, facing: SW, arrives: 4}
    - {id: T2, type: t62, hex: 1807, facing: SW, arrives: 4}
    - {id: T3, type: t62, hex: 1807, facing: SW, arrives: 4}
    - {id: R4, type: rifle_team, in: B1}
  variants:
    - units: [{id: R2, hex: 1207}, {id: G1, hex: 1406}]
    - units: [{id: R1, hex: 0908}, {id: G1, hex: 1309}]

victory:
  may_end_from: 10
  break_off: {ussr: 80}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1307, points: 6, name: the house, held_by: ussr}
    - {hex: 1207, points: 3, name: the great barn, held_by: ussr}
    - {hex: 0807, points: 3, name: Weiler, held_by: ussr}
