format: 1
name: Fire in the Harvest
minutes: 35
teaches: "Guest rules: fields, treelines, wildfire and vehicle drills."
briefing: >-
  Six weeks without rain, and the stubble is already alight behind both farms. Two advance guards race for them and the
  crossroads between. Deep corn hides men but not tanks, poplars hide whatever is not right against them, and a unit
  that ends a turn beside a fire is shaken for the next. When the fire spreads, one of you decides where it goes.
turns: 9
map: sommerfeld
options:
  hidden: face_down
  guest_rules: [vehicle_drills, fields, wildfire]
  spread: either
start:
  fires: [1101, 1114]

us:
  name: Team Delta
  briefing: >-
    Put infantry into a farm early and cover it from the poplars, or leave the walls alone and fight for the crossroads
    with your tanks together. Enter a yard by its gate, since a wall may hold you up or bog you. A crew that loses its
    nerve backs away if it has smoke launchers, and bails out if not. Keep two hexes from any fire.
  setup: {zone: [0101-0314]}
  units:
    - {id: A1, type: m60a1, hex: 0305, facing: SE, smoke_launchers: yes, era: yes}
    - {id: A2, type: m60a1, hex: 0310, facing: NE, smoke_launchers: yes, era: yes}
    - {id: A3, type: m60a1, hex: 0210, facing: NE, smoke_launchers: yes, era: yes, dozer: yes}
    - {id: P1, type: m113, hex: 0108, facing: NE}
    - {id: F1, type: fireteam, in: P1, body_armour: yes}
    - {id: D1, type: dragon_team, in: P1, body_armour: yes}

ussr:
  name: Forward Security Element
  briefing: >-
    The road is the quickest way to the crossroads, but it is a firing range. The corn covers your riflemen to within
    three hexes of either farm, and an RPG at two hexes is deadly to a tank whose add-on armour proves useless. When the
    fire is yours to place, drive it at a farm that he holds. Your fourth tank comes up on turn 4.
  setup: {zone: [2001-2214]}
  units:
    - {id: T1, type: t62, hex: 2005, facing: SW, smoke_launchers: yes}
    - {id: T2, type: t62, hex: 2105, facing: SW, smoke_launchers: yes}
    - {id: T3, type: t62, hex: 2010, facing: NW, smoke_launchers: yes}
    - {id: T4, type: t62, hex: 2211, facing: NW, arrives: 4}
    - {id: B1, type: bmp, hex: 2110, facing: NW, smoke_launchers: yes}
    - {id: R1, type: rifle_team, in: B1}
    - {id: R2, type: rifle_team, in: B1}
  variants:
    - units: [{id: T4, hex: 2204, facing: SW}]
    - units: [{id: T4, hex: 2207, facing: NW}]

victory:
  may_end_from: 7
  break_off: {us: 66, ussr: 70}
  levels: {1: narrow, 6: clear, 15: decisive}
  objectives:
    - {hex: 1204, points: 5, name: the Lindenhof}
    - {hex: 1208, points: 3, name: the crossroads}
    - {hex: 1111, points: 5, name: Gut Sommerfeld}
