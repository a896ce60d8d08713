# A saved game of Firefight. It holds both sides' secrets.
format: 2
scenario:
  format: 2
  name: First Contact
  briefing: 'Two advance guards reach Kessenrode on the same morning. The crossroads is worth the most, but the
    hill and the mill together outweigh it. A vehicle fires or moves each turn, and one that waits can shoot at
    an enemy on the move. Keep your front to the enemy: flank shots are deadly.'
  teaches: Moving, firing, flank shots and reaction fire.
  minutes: 10
  turns: 6
  seed: 394033
  map:
    size: [18, 12]
    rows: [w  w  w  .  .  .  .  1  w1 w1 1  .  .  .  .  w  w  w, w  w  .  .  .  .  1  1  2  2  1  1  .  .  .  .  w  w,
      .  .  .  .  w  .  .  1  1  1  1  .  .  w  .  .  .  ., .  .  .  w  w  .  .  .  .  .  .  .  .  w  w  .  .  .,
      .  .  .  w  w  .  .  .  t  t  .  .  .  .  w  .  .  ., .  .  .  .  .  .  .  t  t  t  .  .  .  .  .  .  .  .,
      .  .  .  .  .  .  .  .  t  t  .  .  1  1  .  .  .  ., .  .  1  1  1  .  .  .  .  .  .  .  1  w1 1  .  .  .,
      .  1  w1 w1 1  .  .  .  .  .  .  .  .  w1 w1 .  .  ., .  .  w1 1  .  .  .  .  .  t  .  .  .  .  .  .  .  .,
      .  .  .  .  .  .  w  .  .  .  .  w  w  .  .  .  .  ., .  .  .  .  .  w  w  w  .  .  w  w  w  w  .  .  .  .]
    roads:
    - ['0107', '0206', '0306', '0405', '0506', '0606', '0707', 0806, 0906, '1005', '1106', '1205', '1306', '1405',
      '1506', '1606', '1707', '1806']
    - ['0701', '0601', '0602', '0603', '0704', 0804, 0905, 0906, 0907, 0908, 0909, '1009', '1010', '1011', '1012']
    trails:
    - ['0111', '0210', '0311', '0410', '0510', '0610', '0710', 0809, 0910, '1010']
    - ['1010', '1110', '1210', '1310', '1409', '1510', '1609', '1709', '1708', '1707']
    streams: [0111/0112, 0112/0211, 0211/0212, 0211/0312, 0311/0312, 0312/0411, 0411/0412, 0411/0512, 0511/0512,
      0511/0611, 0610/0611, 0610/0711, 0710/0711, 0711/0810, 0810/0811, 0811/0911, 0911/0912, 0911/1011, 1010/1011,
      1010/1111, 1110/1111, 1111/1210, 1210/1211, 1211/1311, 1311/1312, 1311/1411, 1410/1411, 1411/1511, 1511/1512,
      1512/1611, 1611/1612, 1611/1712, 1711/1712, 1712/1811, 1811/1812]
    bridges: [1010/1011]
    defilade: [0705/0804, 0705/0805, 0706/0805, 0508/0607, 0508/0608, 0509/0608, 1104/1204, 1105/1204, 1105/1205,
      1206/1307, 1207/1307, 1207/1308, 0702/0802, 0703/0802, 1103/1202, 1103/1203]
    names: {0907: Kessenrode, '1002': Mohnberg, '1010': Dohlen Mill, 0409: Eulenkopf, '1409': Rabenholz}
  options:
    house_rules: [hexside_mines, bridge_layers, evasive, facing, target_lists, initiative]
    front_arc: 3
    night: 'off'
    ammo: false
    hidden: none
    watch: null
    staging: false
    guest_rules: []
    comms: 3
    spread: both
  us:
    name: 1st Platoon, Team Alpha
    briefing: You have three tanks and a TOW carrier, and your side usually gets to act more often in a row. Take
      the village or the hill, then wait in cover and make the Soviets come to you. The TOW carrier has thin armour
      and cannot fire on the move, so keep it back.
    units:
    - {id: A1, type: m60a1, hex: '0303', facing: NE}
    - {id: A2, type: m60a1, hex: '0206', facing: SE}
    - {id: A3, type: m60a1, hex: '0210', facing: SE}
    - {id: A4, type: m150, hex: '0305', facing: SE}
  ussr:
    name: Forward Patrol, 2nd Tank Battalion
    briefing: You have three tanks and a BMP, whose armour is thin. The Americans usually act more often in a row,
      so do not trade shots in the open. Fix them from the front with two tanks and send the others round a flank.
      Evade when you must cross ground that they are watching.
    units:
    - {id: T1, type: t62, hex: '1603', facing: NW}
    - {id: T2, type: t62, hex: '1605', facing: SW}
    - {id: T3, type: t62, hex: '1707', facing: NW}
    - {id: T4, type: bmp, hex: '1609', facing: SW}
  victory:
    objectives:
    - {hex: 0906, points: 5, name: the crossroads}
    - {hex: '1002', points: 3, name: the Mohnberg}
    - {hex: '1010', points: 3, name: Dohlen Mill}
    destroyed: {tank: 3, apc: 2, bridge_layer: 2, foot: 1}
    exits: []
  start: {}
  dice: {}
  orders: []
  unit_types:
    m60a1:
      class: tank
      name: M60A1 tank
      short: M60
      side: us
      weapons: [105mm, mg, hmg]
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    m113:
      class: apc
      name: M113 carrier
      short: M113
      side: us
      weapons: [hmg]
      rounds: {}
      carries: 3
      figures: 4
      support: 0
    m150:
      class: apc
      name: M150 TOW carrier
      short: M150
      side: us
      weapons: [tow]
      rounds: {tow: 10}
      carries: 0
      figures: 4
      support: 0
    avlb:
      class: bridge_layer
      name: AVLB bridge layer
      short: AVLB
      side: us
      weapons: []
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    fireteam:
      class: foot
      name: Fire team
      short: RIFLE
      side: us
      weapons: [rifles, law]
      rounds: {law: 4}
      carries: 0
      figures: 4
      support: 0
    dragon_team:
      class: foot
      name: Dragon team
      short: DRGN
      side: us
      weapons: [rifles, dragon]
      rounds: {dragon: 4}
      carries: 0
      figures: 4
      support: 0
    tow_team:
      class: foot
      name: TOW team
      short: TOW
      side: us
      weapons: [tow]
      rounds: {tow: 6}
      carries: 0
      figures: 4
      support: 0
    t62:
      class: tank
      name: T-62 tank
      short: T62
      side: ussr
      weapons: [115mm, mg]
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    bmp:
      class: apc
      name: BMP carrier
      short: BMP
      side: ussr
      weapons: [73mm, mg, sagger]
      rounds: {sagger: 4}
      carries: 2
      figures: 4
      support: 0
    brdm:
      class: apc
      name: BRDM missile carrier
      short: BRDM
      side: ussr
      weapons: [sagger]
      rounds: {sagger: 14}
      carries: 0
      figures: 4
      support: 0
    mtu:
      class: bridge_layer
      name: MTU bridge layer
      short: MTU
      side: ussr
      weapons: []
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    rifle_team:
      class: foot
      name: Rifle team
      short: RIFLE
      side: ussr
      weapons: [rifles, rpg7]
      rounds: {rpg7: 5}
      carries: 0
      figures: 4
      support: 0
    sagger_team:
      class: foot
      name: Sagger team
      short: SAGR
      side: ussr
      weapons: [sagger]
      rounds: {sagger: 4}
      carries: 0
      figures: 4
      support: 0
    spg9_team:
      class: foot
      name: SPG-9 team
      short: SPG9
      side: ussr
      weapons: [73mm]
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    mg_team:
      class: foot
      name: Machine-gun team
      short: MG
      side: both
      weapons: [mg]
      rounds: {}
      carries: 0
      figures: 4
      support: 0
    dummy:
      class: decoy
      name: Dummy
      short: DUMMY
      side: both
      weapons: []
      rounds: {}
      carries: 0
      figures: 4
      support: 0
  tables:
    weapons:
      105mm:
        name: 105 mm gun
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {10: 9, 20: 8, 30: 6, 40: 5, 50: 3, 60: 2}
        apc: {10: 10, 20: 9, 30: 7, 40: 6, 50: 4, 60: 3}
        foot: {20: 5, 40: 4, 60: 2}
      115mm:
        name: 115 mm gun
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {10: 9, 20: 8, 30: 6, 40: 4, 50: 2, 60: 1}
        apc: {10: 10, 20: 9, 30: 7, 40: 5, 50: 3, 60: 2}
        foot: {20: 6, 40: 4, 60: 2}
      73mm:
        name: 73 mm gun
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {6: 7, 10: 6, 16: 5, 26: 2}
        apc: {6: 8, 10: 7, 16: 6, 26: 3}
        foot: {16: 5, 26: 3}
      tow:
        name: TOW
        guided: true
        fires_mounted: false
        min_range: 2
        tank: {9: 7, 60: 8}
        apc: {9: 8, 60: 9}
        foot: {}
      dragon:
        name: Dragon
        guided: true
        fires_mounted: false
        min_range: 2
        tank: {20: 7}
        apc: {20: 8}
        foot: {}
      sagger:
        name: Sagger
        guided: true
        fires_mounted: false
        min_range: 10
        tank: {19: 5, 60: 7}
        apc: {19: 6, 60: 8}
        foot: {}
      law:
        name: LAW
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {1: 6, 2: 5, 4: 3}
        apc: {1: 7, 2: 6, 4: 4}
        foot: {}
      rpg7:
        name: RPG-7
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {2: 8, 4: 5, 6: 4, 10: 1}
        apc: {2: 9, 4: 6, 6: 5, 10: 2}
        foot: {}
      hmg:
        name: heavy machine gun
        guided: false
        fires_mounted: false
        min_range: 0
        tank: {}
        apc: {10: 4, 20: 2}
        foot: {10: 7, 20: 5, 30: 3}
      mg:
        name: machine gun
        guided: false
        fires_mounted: true
        min_range: 0
        tank: {}
        apc: {}
        foot: {5: 8, 10: 6, 20: 4}
      rifles:
        name: rifles
        guided: false
        fires_mounted: true
        min_range: 0
        tank: {}
        apc: {}
        foot: {2: 7, 6: 5, 10: 3}
    shifts: {moving: -1, suppressed: -2, short_halt: -2, on_the_move: -4, mounted: -2, area: -2}
    vehicle:
      cover: {woods: -1, town: -2, improved: -2, defilade: -2}
      spotting: {open: any, open_moved: any, cover: 4, cover_moved: 20, fired: any}
      movement: {points: 5.0, clear: 1.0, woods: 2.0, town: 2.0, road: 0.5, trail: 1.0, uphill: 1.0, stream: 1.0}
      results:
        1: [Kms, S, none, none, none, none, none, none, none, none, none]
        2: [Kf, Kms, S, none, none, none, none, none, none, none, none]
        3: [K, Kf, Kms, S, none, none, none, none, none, none, none]
        4: [K, K, Kf, Kms, S, none, none, none, none, none, none]
        5: [K, K, K, Kf, Kms, S, none, none, none, none, none]
        6: [K, K, K, K, Kf, Kms, S, none, none, none, none]
        7: [K, K, K, K, K, Kf, Kms, S, none, none, none]
        8: [K, K, K, K, K, K, Kf, Kms, S, none, none]
        9: [K, K, K, K, K, K, K, Kf, Kms, S, none]
        10: [K, K, K, K, K, K, K, K, Kf, Kms, none]
    foot:
      cover: {woods: -2, town: -3, improved: -3, defilade: -2}
      spotting: {open: 10, open_moved: 20, cover: 1, cover_moved: 4, fired: any}
      movement: {points: 2.0, clear: 1.0, woods: 2.0, town: 1.0, road: 1.0, trail: 1.0, uphill: 0.0, stream: 0.0}
      results:
        1: [K, S, none, none, none, none, none, none, none, none, none]
        2: [K, S, S, none, none, none, none, none, none, none, none]
        3: [K, S, S, S, none, none, none, none, none, none, none]
        4: [K, K, S, S, S, none, none, none, none, none, none]
        5: [K, K, K, S, S, S, none, none, none, none, none]
        6: [K, K, K, K, S, S, S, none, none, none, none]
        7: [K, K, K, K, K, S, S, S, none, none, none]
        8: [K, K, K, K, K, K, S, S, S, none, none]
        9: [K, K, K, K, K, K, K, S, S, S, none]
        10: [K, K, K, K, K, K, K, K, S, S, none]
    heights: {level: 10, eye: 2, woods: 15, town: 10, smoke: 20}
    stacking: 4
    carrying: {short_halt_points: 2.0, unload_points: 2.0, bail_out_column: 7, overrun_points: 1.0, overrun_column: 7}
    mines: {column: 6, phases_to_clear: 3}
    artillery:
      guns:
        mortar: {foot: 6, apc: 2, tank: 1, lays_mines: false, blast: 0}
        howitzer: {foot: 8, apc: 3, tank: 2, lays_mines: true, blast: 0}
      missions: {he: 4, smoke: 2, flare: 3, mines: 1}
      planned_targets: 4
      listed_delay: 1
      unlisted_delay: 3
      scatter: [0, 0, 1, 1, 2, 2]
      radius: 1
      smoke_turns: 3
    initiative:
      us: [3, 2, 2, 2, 1, 1]
      ussr: [2, 2, 1, 1, 1, 0]
    night: {moonlit: 40, moonless: 25, overcast: 10, muzzle_flash: 60, flare_light: 5, flare_throw: 6}
notes: {5: 'A road costs half a point a hex, so A2 is at the crossroads in one move. It turns for free in its last
    hex, and puts its front to the east (H4).', 7: 'The US rolled a 1 for initiative and has moved three units in
    a row (H6). The best Soviet roll gives two, and a 6 gives none.', 23: 'A3 and T3 face each other from behind
    folds, and both have kept their shots for reaction fire. The BMP must cross in front of A3, so it evades: one
    movement point less, but shots at it shift -2 (H3).', 26: Evading pays. A 10 misses on column 7; on column 9
    it would have crippled the BMP in the open., 27: 'Overwatch: T3 has not acted this turn, so it may answer A3''s
    shot (B8). The fold shifts it -2, which is not enough.', 37: 'The Mohnberg is bare, and T1 pays for standing
    on it. A4 waited until T1 had moved before it came to the edge of the wood.', 50: 'Two T-62s are closing on
    the village. A1 lets them both move first, so that neither can react, and only then climbs the hill.', 55: 'The
    turning point. T2 faces the village, so A1''s shot enters its flank and shifts +2 (H4). The Soviet pincer has
    lost an arm.', 63: 'T3 spent no more than 2 points, so it fires from a short halt at -2 (B9). A2 still faces
    north-east, and the flank''s +2 makes that up.', 75: 'The Soviets lead by 14 to 11, because the mill is still
    theirs: an objective belongs to the last side that stood in it. A4 goes to change that.', 86: 'T3 destroys A4,
    but its move is over, one hex short of the mill. The hill and the mill outweigh the crossroads, and the US will
    win by a point.'}
log:
- {"events": [{"is": "phase_began", "turn": 1, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 1}, {"is": "went_first", "side": "us", "die": 1}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 3}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 1, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 2}, {"is": "went_first", "side": "us", "die": 2}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A2 0306 0405 0506 0606 0707 0806 0906 face NE", "side": "us", "events": [{"is": "activated", "unit": "A2", "action": "moved"}, {"is": "turned", "unit": "A2", "facing": "NE", "cost": 1}, {"is": "entered", "unit": "A2", "hex": "0306", "cost": 0.5}, {"is": "entered", "unit": "A2", "hex": "0405", "cost": 0.5}, {"is": "turned", "unit": "A2", "facing": "SE"}, {"is": "entered", "unit": "A2", "hex": "0506", "cost": 0.5}, {"is": "entered", "unit": "A2", "hex": "0606", "cost": 0.5}, {"is": "entered", "unit": "A2", "hex": "0707", "cost": 0.5}, {"is": "turned", "unit": "A2", "facing": "NE"}, {"is": "entered", "unit": "A2", "hex": "0806", "cost": 0.5}, {"is": "entered", "unit": "A2", "hex": "0906", "cost": 0.5}, {"is": "claimed", "hex": "0906", "side": "us", "seen": false}, {"is": "turned", "unit": "A2", "facing": "NE"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A3 0311 0410 0510 0509 face NE", "side": "us", "events": [{"is": "activated", "unit": "A3", "action": "moved"}, {"is": "entered", "unit": "A3", "hex": "0311", "cost": 1.0}, {"is": "turned", "unit": "A3", "facing": "NE"}, {"is": "entered", "unit": "A3", "hex": "0410", "cost": 1.0}, {"is": "entered", "unit": "A3", "hex": "0510", "cost": 1.0}, {"is": "turned", "unit": "A3", "facing": "N"}, {"is": "entered", "unit": "A3", "hex": "0509", "cost": 2.0}, {"is": "turned", "unit": "A3", "facing": "NE"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A4 0404 face SE", "side": "us", "events": [{"is": "activated", "unit": "A4", "action": "moved"}, {"is": "turned", "unit": "A4", "facing": "NE", "cost": 1}, {"is": "entered", "unit": "A4", "hex": "0404", "cost": 2.0}, {"is": "turned", "unit": "A4", "facing": "SE"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T3 1606 1506 1406 1307 face SW", "side": "ussr", "events": [{"is": "activated", "unit": "T3", "action": "moved"}, {"is": "entered", "unit": "T3", "hex": "1606", "cost": 0.5}, {"is": "entered", "unit": "T3", "hex": "1506", "cost": 0.5}, {"is": "turned", "unit": "T3", "facing": "SW"}, {"is": "entered", "unit": "T3", "hex": "1406", "cost": 1.0}, {"is": "entered", "unit": "T3", "hex": "1307", "cost": 2.0}, {"is": "spotted", "unit": "T3"}, {"is": "spotted", "unit": "A3"}, {"is": "turned", "unit": "T3", "facing": "SW"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A1 0402 0502 0602 0703 face NE", "side": "us", "events": [{"is": "activated", "unit": "A1", "action": "moved"}, {"is": "entered", "unit": "A1", "hex": "0402", "cost": 1.0}, {"is": "entered", "unit": "A1", "hex": "0502", "cost": 1.0}, {"is": "turned", "unit": "A1", "facing": "SE"}, {"is": "entered", "unit": "A1", "hex": "0602", "cost": 1.0}, {"is": "entered", "unit": "A1", "hex": "0703", "cost": 1.0}, {"is": "turned", "unit": "A1", "facing": "NE"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T2 1506 1405 1305 1205 face SW", "side": "ussr", "events": [{"is": "activated", "unit": "T2", "action": "moved"}, {"is": "entered", "unit": "T2", "hex": "1506", "cost": 1.0}, {"is": "turned", "unit": "T2", "facing": "NW"}, {"is": "entered", "unit": "T2", "hex": "1405", "cost": 0.5}, {"is": "entered", "unit": "T2", "hex": "1305", "cost": 1.0}, {"is": "turned", "unit": "T2", "facing": "SW"}, {"is": "entered", "unit": "T2", "hex": "1205", "cost": 1.0}, {"is": "turned", "unit": "T2", "facing": "SW"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T1 1503 1402 1303 1202 face NW", "side": "ussr", "events": [{"is": "activated", "unit": "T1", "action": "moved"}, {"is": "entered", "unit": "T1", "hex": "1503", "cost": 1.0}, {"is": "entered", "unit": "T1", "hex": "1402", "cost": 1.0}, {"is": "turned", "unit": "T1", "facing": "SW"}, {"is": "entered", "unit": "T1", "hex": "1303", "cost": 1.0}, {"is": "turned", "unit": "T1", "facing": "NW"}, {"is": "entered", "unit": "T1", "hex": "1202", "cost": 2.0}, {"is": "spotted", "unit": "T1"}, {"is": "turned", "unit": "T1", "facing": "NW"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T4 1510 1410 1311 face NW", "side": "ussr", "events": [{"is": "activated", "unit": "T4", "action": "moved"}, {"is": "entered", "unit": "T4", "hex": "1510", "cost": 1.0}, {"is": "entered", "unit": "T4", "hex": "1410", "cost": 1.0}, {"is": "spotted", "unit": "T4"}, {"is": "lost_from_sight", "unit": "T4"}, {"is": "entered", "unit": "T4", "hex": "1311", "cost": 2.0}, {"is": "turned", "unit": "T4", "facing": "NW"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "phase_began", "turn": 1, "phase": "recovery"}, {"is": "phase_began", "turn": 1, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "phase_began", "turn": 2, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 6}, {"is": "went_first", "side": "ussr", "die": 6}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "phase_began", "turn": 2, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 2}, {"is": "went_first", "side": "us", "die": 2}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "evade T4", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr", "units": ["T4"]}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T4 1210 1110 1010 face NW", "side": "ussr", "events": [{"is": "activated", "unit": "T4", "action": "moved"}, {"is": "entered", "unit": "T4", "hex": "1210", "cost": 1.0}, {"is": "entered", "unit": "T4", "hex": "1110", "cost": 1.0}, {"is": "spotted", "unit": "T4"}, {"is": "asked", "agenda": [{"is": "opportunity", "side": "us", "target": "T4", "left": "1210"}, {"is": "advance", "unit": "T4", "legs": [{"origin": "1110", "hex": "1010", "cost": 2.0}], "face": "NW"}, {"is": "end_move", "unit": "T4"}, {"is": "end_activation"}, {"is": "end_phase"}]}]}
- {"order": "fire A3 T4", "side": "us", "events": [{"is": "fired", "unit": "A3"}, {"is": "rolled", "stream": "attack", "value": 10}, {"is": "attacked", "odds": {"kind": "opportunity", "by": "A3", "side": "us", "target": "T4", "weapon": "105mm", "origin": "0509", "at": "1110", "on_foot": false, "base": ["rating", 10, "B5", "Rating at 6 hexes"], "shifts": [["moving", -1, "B8", "Target is moving"], ["evasive", -2, "H3", "Target is evading"]], "column": 7}, "roll": 10, "result": "none"}, {"is": "asked", "agenda": [{"is": "overwatch", "side": "ussr", "target": "A3"}, {"is": "offer_opportunity", "mover": "T4", "left": "1210"}, {"is": "advance", "unit": "T4", "legs": [{"origin": "1110", "hex": "1010", "cost": 2.0}], "face": "NW"}, {"is": "end_move", "unit": "T4"}, {"is": "end_activation"}, {"is": "end_phase"}]}]}
- {"order": "fire T3 A3", "side": "ussr", "events": [{"is": "fired", "unit": "T3"}, {"is": "rolled", "stream": "attack", "value": 5}, {"is": "attacked", "odds": {"kind": "overwatch", "by": "T3", "side": "ussr", "target": "A3", "weapon": "115mm", "origin": "1307", "at": "0509", "on_foot": false, "base": ["rating", 9, "B5", "Rating at 8 hexes"], "shifts": [["cover", -2, "B5", "Target is behind defilade"]], "column": 7}, "roll": 5, "result": "K"}, {"is": "destroyed", "unit": "A3"}, {"is": "lost_from_sight", "unit": "T1"}, {"is": "lost_from_sight", "unit": "T3"}, {"is": "lost_from_sight", "unit": "T4"}, {"is": "turned", "unit": "T4", "facing": "SW"}, {"is": "entered", "unit": "T4", "hex": "1010", "cost": 2.0}, {"is": "claimed", "hex": "1010", "side": "ussr", "seen": false}, {"is": "turned", "unit": "T4", "facing": "NW"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 6}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T1 1102 1002 face SW", "side": "ussr", "events": [{"is": "activated", "unit": "T1", "action": "moved"}, {"is": "entered", "unit": "T1", "hex": "1102", "cost": 1.0}, {"is": "turned", "unit": "T1", "facing": "SW"}, {"is": "entered", "unit": "T1", "hex": "1002", "cost": 2.0}, {"is": "claimed", "hex": "1002", "side": "ussr", "seen": false}, {"is": "turned", "unit": "T1", "facing": "SW"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 6}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A4 0505 face SE", "side": "us", "events": [{"is": "activated", "unit": "A4", "action": "moved"}, {"is": "entered", "unit": "A4", "hex": "0505", "cost": 2.0}, {"is": "spotted", "unit": "A4"}, {"is": "spotted", "unit": "T1"}, {"is": "claimed", "hex": "1002", "side": "ussr", "seen": true}, {"is": "spotted", "unit": "T4"}, {"is": "claimed", "hex": "1010", "side": "ussr", "seen": true}, {"is": "turned", "unit": "A4", "facing": "SE"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 2, "phase": "recovery"}, {"is": "phase_began", "turn": 2, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "phase_began", "turn": 3, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 1}, {"is": "went_first", "side": "us", "die": 1}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "fire A4 T1", "side": "us", "events": [{"is": "fired", "unit": "A4"}, {"is": "rolled", "stream": "attack", "value": 4}, {"is": "attacked", "odds": {"kind": "aimed", "by": "A4", "side": "us", "target": "T1", "weapon": "tow", "origin": "0505", "at": "1002", "on_foot": false, "base": ["rating", 7, "B5", "Rating at 5 hexes"], "column": 7}, "roll": 4, "result": "K"}, {"is": "destroyed", "unit": "T1"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "ussr", "size": 0, "left": 0, "die": 6}}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 4}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "fire T4 A4", "side": "ussr", "events": [{"is": "fired", "unit": "T4"}, {"is": "rolled", "stream": "attack", "value": 12}, {"is": "attacked", "odds": {"kind": "aimed", "by": "T4", "side": "ussr", "target": "A4", "weapon": "73mm", "origin": "1010", "at": "0505", "on_foot": false, "base": ["rating", 7, "B5", "Rating at 8 hexes"], "shifts": [["cover", -1, "B5", "Target is in woods"]], "column": 6}, "roll": 12, "result": "none"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 3, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 5}, {"is": "went_first", "side": "ussr", "die": 5}, {"is": "evasion_ended", "units": ["T4"]}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T3 1207 1108 1008 face NW", "side": "ussr", "events": [{"is": "activated", "unit": "T3", "action": "moved"}, {"is": "entered", "unit": "T3", "hex": "1207", "cost": 1.0}, {"is": "entered", "unit": "T3", "hex": "1108", "cost": 1.0}, {"is": "entered", "unit": "T3", "hex": "1008", "cost": 1.0}, {"is": "turned", "unit": "T3", "facing": "NW"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T2 1106 face SW", "side": "ussr", "events": [{"is": "activated", "unit": "T2", "action": "moved"}, {"is": "entered", "unit": "T2", "hex": "1106", "cost": 0.5}, {"is": "turned", "unit": "T2", "facing": "SW"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A1 0802 0902 face SE", "side": "us", "events": [{"is": "activated", "unit": "A1", "action": "moved"}, {"is": "entered", "unit": "A1", "hex": "0802", "cost": 2.0}, {"is": "entered", "unit": "A1", "hex": "0902", "cost": 2.0}, {"is": "spotted", "unit": "A1"}, {"is": "spotted", "unit": "T2"}, {"is": "turned", "unit": "A1", "facing": "SE"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 3, "phase": "recovery"}, {"is": "phase_began", "turn": 3, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "phase_began", "turn": 4, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 3}, {"is": "went_first", "side": "us", "die": 3}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "fire A1 T2", "side": "us", "events": [{"is": "fired", "unit": "A1"}, {"is": "rolled", "stream": "attack", "value": 5}, {"is": "attacked", "odds": {"kind": "aimed", "by": "A1", "side": "us", "target": "T2", "weapon": "105mm", "origin": "0902", "at": "1106", "on_foot": false, "base": ["rating", 9, "B5", "Rating at 5 hexes"], "shifts": [["flank", 2, "H4", "Flank shot, through N"]], "column": 10}, "roll": 5, "result": "K"}, {"is": "destroyed", "unit": "T2"}, {"is": "lost_from_sight", "unit": "A1"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "fire A4 T4", "side": "us", "events": [{"is": "fired", "unit": "A4"}, {"is": "rolled", "stream": "attack", "value": 5}, {"is": "attacked", "odds": {"kind": "aimed", "by": "A4", "side": "us", "target": "T4", "weapon": "tow", "origin": "0505", "at": "1010", "on_foot": false, "base": ["rating", 8, "B5", "Rating at 8 hexes"], "shifts": [["cover", -2, "B5", "Target is in a town"]], "column": 6}, "roll": 5, "result": "K"}, {"is": "destroyed", "unit": "T4"}, {"is": "lost_from_sight", "unit": "A4"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 4, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 6}, {"is": "went_first", "side": "ussr", "die": 6}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T3 0908 0907 face N halt", "side": "ussr", "events": [{"is": "activated", "unit": "T3", "action": "moved"}, {"is": "entered", "unit": "T3", "hex": "0908", "cost": 1.0}, {"is": "spotted", "unit": "T3"}, {"is": "spotted", "unit": "A4"}, {"is": "turned", "unit": "T3", "facing": "N"}, {"is": "entered", "unit": "T3", "hex": "0907", "cost": 0.5}, {"is": "spotted", "unit": "A2"}, {"is": "claimed", "hex": "0906", "side": "us", "seen": true}, {"is": "lost_from_sight", "unit": "A4"}, {"is": "asked", "agenda": [{"is": "opportunity", "side": "us", "target": "T3", "left": "0908"}, {"is": "advance", "unit": "T3", "face": "N", "ending": "halt"}, {"is": "end_move", "unit": "T3"}, {"is": "end_activation"}, {"is": "end_phase"}]}]}
- {"order": "fire A2 T3", "side": "us", "events": [{"is": "fired", "unit": "A2"}, {"is": "rolled", "stream": "attack", "value": 9}, {"is": "attacked", "odds": {"kind": "opportunity", "by": "A2", "side": "us", "target": "T3", "weapon": "105mm", "origin": "0906", "at": "0907", "on_foot": false, "base": ["rating", 9, "B5", "Rating at 1 hex"], "shifts": [["cover", -2, "B5", "Target is in a town"], ["moving", -1, "B8", "Target is moving"]], "column": 6}, "roll": 9, "result": "none"}, {"is": "turned", "unit": "T3", "facing": "N"}, {"is": "asked", "agenda": [{"is": "halt_shot", "side": "ussr", "unit": "T3"}, {"is": "end_move", "unit": "T3"}, {"is": "end_activation"}, {"is": "end_phase"}]}]}
- {"order": "fire T3 A2", "side": "ussr", "events": [{"is": "fired", "unit": "T3"}, {"is": "rolled", "stream": "attack", "value": 6}, {"is": "attacked", "odds": {"kind": "halt", "by": "T3", "side": "ussr", "target": "A2", "weapon": "115mm", "origin": "0907", "at": "0906", "on_foot": false, "base": ["rating", 9, "B5", "Rating at 1 hex"], "shifts": [["cover", -2, "B5", "Target is in a town"], ["short_halt", -2, "B9", "Firing from a short halt"], ["flank", 2, "H4", "Flank shot, through S"]], "column": 7}, "roll": 6, "result": "K"}, {"is": "destroyed", "unit": "A2"}, {"is": "lost_from_sight", "unit": "T3"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 4}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 4, "phase": "recovery"}, {"is": "phase_began", "turn": 4, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "phase_began", "turn": 5, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 6}, {"is": "went_first", "side": "ussr", "die": 6}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 4}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 4}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "phase_began", "turn": 5, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 6}, {"is": "went_first", "side": "ussr", "die": 6}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "offer_chain", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T3 0906 face S", "side": "ussr", "events": [{"is": "activated", "unit": "T3", "action": "moved"}, {"is": "entered", "unit": "T3", "hex": "0906", "cost": 0.5}, {"is": "spotted", "unit": "T3"}, {"is": "spotted", "unit": "A4"}, {"is": "claimed", "hex": "0906", "side": "ussr", "seen": true}, {"is": "turned", "unit": "T3", "facing": "S"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A1 1002 face S", "side": "us", "events": [{"is": "activated", "unit": "A1", "action": "moved"}, {"is": "entered", "unit": "A1", "hex": "1002", "cost": 1.0}, {"is": "claimed", "hex": "1002", "side": "us", "seen": false}, {"is": "turned", "unit": "A1", "facing": "S"}, {"is": "activation_ended"}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A4 0605 0706 0707 0708 0808 face SE", "side": "us", "events": [{"is": "activated", "unit": "A4", "action": "moved"}, {"is": "entered", "unit": "A4", "hex": "0605", "cost": 1.0}, {"is": "entered", "unit": "A4", "hex": "0706", "cost": 1.0}, {"is": "turned", "unit": "A4", "facing": "S"}, {"is": "lost_from_sight", "unit": "A4"}, {"is": "entered", "unit": "A4", "hex": "0707", "cost": 1.0}, {"is": "lost_from_sight", "unit": "T3"}, {"is": "entered", "unit": "A4", "hex": "0708", "cost": 1.0}, {"is": "turned", "unit": "A4", "facing": "SE"}, {"is": "entered", "unit": "A4", "hex": "0808", "cost": 1.0}, {"is": "turned", "unit": "A4", "facing": "SE"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "us", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "phase_began", "turn": 5, "phase": "recovery"}, {"is": "phase_began", "turn": 5, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "phase_began", "turn": 6, "phase": "fire"}, {"is": "rolled", "stream": "first", "value": 3}, {"is": "went_first", "side": "us", "die": 3}, {"is": "rolled", "stream": "initiative", "value": 6}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 6}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "fire_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 6, "phase": "movement"}, {"is": "rolled", "stream": "first", "value": 3}, {"is": "went_first", "side": "us", "die": 3}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "us"}, {"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "evasion_declared", "side": "us"}, {"is": "asked", "agenda": [{"is": "declare_evasion", "side": "ussr"}, {"is": "offer_chain", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "evasion_declared", "side": "ussr"}, {"is": "rolled", "stream": "initiative", "value": 5}, {"is": "chain_began", "chain": {"side": "us", "size": 1, "left": 1, "die": 5}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "move A4 0909 1009 1010 face N", "side": "us", "events": [{"is": "activated", "unit": "A4", "action": "moved"}, {"is": "entered", "unit": "A4", "hex": "0909", "cost": 1.0}, {"is": "entered", "unit": "A4", "hex": "1009", "cost": 0.5}, {"is": "turned", "unit": "A4", "facing": "S"}, {"is": "entered", "unit": "A4", "hex": "1010", "cost": 0.5}, {"is": "claimed", "hex": "1010", "side": "us", "seen": false}, {"is": "turned", "unit": "A4", "facing": "N"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 3}, {"is": "chain_began", "chain": {"side": "ussr", "size": 1, "left": 1, "die": 3}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "move T3 0907 0908 0909 1009 face S halt", "side": "ussr", "events": [{"is": "activated", "unit": "T3", "action": "moved"}, {"is": "entered", "unit": "T3", "hex": "0907", "cost": 0.5}, {"is": "spotted", "unit": "T3"}, {"is": "spotted", "unit": "A4"}, {"is": "claimed", "hex": "1010", "side": "us", "seen": true}, {"is": "entered", "unit": "T3", "hex": "0908", "cost": 0.5}, {"is": "entered", "unit": "T3", "hex": "0909", "cost": 0.5}, {"is": "turned", "unit": "T3", "facing": "SE"}, {"is": "entered", "unit": "T3", "hex": "1009", "cost": 0.5}, {"is": "turned", "unit": "T3", "facing": "S"}, {"is": "asked", "agenda": [{"is": "halt_shot", "side": "ussr", "unit": "T3"}, {"is": "end_move", "unit": "T3"}, {"is": "end_activation"}, {"is": "end_phase"}]}]}
- {"order": "fire T3 A4", "side": "ussr", "events": [{"is": "fired", "unit": "T3"}, {"is": "rolled", "stream": "attack", "value": 5}, {"is": "attacked", "odds": {"kind": "halt", "by": "T3", "side": "ussr", "target": "A4", "weapon": "115mm", "origin": "1009", "at": "1010", "on_foot": false, "base": ["rating", 10, "B5", "Rating at 1 hex"], "shifts": [["cover", -2, "B5", "Target is in a town"], ["short_halt", -2, "B9", "Firing from a short halt"]], "column": 6}, "roll": 5, "result": "K"}, {"is": "destroyed", "unit": "A4"}, {"is": "lost_from_sight", "unit": "T3"}, {"is": "activation_ended"}, {"is": "rolled", "stream": "initiative", "value": 1}, {"is": "chain_began", "chain": {"side": "us", "size": 3, "left": 3, "die": 1}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "us"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "passed", "side": "us"}, {"is": "rolled", "stream": "initiative", "value": 2}, {"is": "chain_began", "chain": {"side": "ussr", "size": 2, "left": 2, "die": 2}}, {"is": "asked", "agenda": [{"is": "move_turn", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "passed", "side": "ussr"}, {"is": "phase_began", "turn": 6, "phase": "recovery"}, {"is": "phase_began", "turn": 6, "phase": "artillery"}, {"is": "asked", "agenda": [{"is": "call_missions", "side": "us"}, {"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "us", "events": [{"is": "asked", "agenda": [{"is": "call_missions", "side": "ussr"}, {"is": "end_phase"}]}]}
- {"order": "pass", "side": "ussr", "events": [{"is": "game_ended", "outcome": {"winner": "us", "points": {"us": 14, "ussr": 13}}}]}
total: 90
