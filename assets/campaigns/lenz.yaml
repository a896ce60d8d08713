# A campaign for Firefight. To write your own, copy this file into your `campaigns` folder, change it, and run
# `firefight check` on it. Each battle is a scenario, with its `worth` and the battle that comes `next` after each result.
# A unit with the same id and type in two battles is the same unit, and carries its losses, damage and ammunition.
name: Five Days on the Lenz
briefing: >-
  Two company teams fight for the country round the river Lenz, one battle a day. The winner of each battle attacks in
  the next, where the loser is spread thin and has only part of its force. The later battles count for more, and the
  house rules come in as the days go by. What you lose, break or fire off today you will lack tomorrow, unless you pay
  to make it good.

replacements:
  won: 5
  drawn: 5
  lost: 6
  costs: {tank: 3, apc: 2, bridge_layer: 2, foot: 1}
  repair: 1
  rearm: 1
  least_strength: 50

battles:
  # The first day: facing
  kessenrode:
    name: Advance Guards
    worth: 1
    next: {us: hirschborn, ussr: steinach, draw: steinach}
    minutes: 10
    briefing: >-
      The two advance guards reach Kessenrode together. The crossroads, the Mohnberg and the mill are worth the same, so
      you need not fight for all three. A shot into a vehicle's flank or rear is two columns better: end each move
      with your front to the enemy, and come at him from two sides.
    turns: 7
    map: kessenrode
    options: {house_rules: [facing], hidden: none, ammo: 6}
    us:
      name: Team Bravo
      briefing: The TOW carrier cannot fire in a turn in which it moves, so find it a place with a long view.
      units:
        - {id: A1, type: m60a1, hex: 0203, facing: SE}
        - {id: A2, type: m60a1, hex: 0305, facing: SE}
        - {id: A3, type: m60a1, hex: 0210, facing: SE}
        - {id: A4, type: m150, hex: 0304, facing: SE}
        - {id: P1, type: m113, hex: 0306, facing: SE}
        - {id: F1, type: fireteam, in: P1}
    ussr:
      name: 4th Company
      briefing: Riflemen in the village are hard to find, and an RPG is deadly at two hexes.
      units:
        - {id: T1, type: t62, hex: 1703, facing: SW}
        - {id: T2, type: t62, hex: 1605, facing: SW}
        - {id: T3, type: t62, hex: 1709, facing: SW}
        - {id: B1, type: bmp, hex: 1707, facing: NW}
        - {id: R1, type: rifle_team, in: B1}
    victory:
      may_end_from: 6
      objectives:
        - {hex: 0906, points: 6, name: the crossroads}
        - {hex: 1002, points: 6, name: the Mohnberg}
        - {hex: 1010, points: 6, name: Dohlen Mill}

  # The second day: evading
  hirschborn:
    name: Over the Allmende
    worth: 1
    next: {us: walthersrode, ussr: dornhagen, draw: walthersrode}
    minutes: 15
    briefing: >-
      The Soviets have fallen back on Hirschborn and the Dornstein, and the Americans must cross open fields to reach
      them. A vehicle that evades is two columns harder to hit. It is also slower, gains nothing from a road, and
      cannot fire as it moves. The battle opens with movement, so you may evade before the first shot.
    turns: 9
    map: hirschborn
    options: {house_rules: [facing, evasive], hidden: none, ammo: 6}
    start: {phase: movement}
    us:
      name: Team Bravo
      briefing: Let some vehicles stand and watch while the others evade. The enemy has little armour, and some of it comes late.
      units:
        - {id: A1, type: m60a1, hex: 0312, facing: SE}
        - {id: A2, type: m60a1, hex: 0411, facing: SE}
        - {id: A3, type: m60a1, hex: 0314, facing: NE}
        - {id: A4, type: m150, hex: 0213, facing: NE}
        - {id: P1, type: m113, hex: 0610, facing: NE}
        - {id: F1, type: fireteam, in: P1}
        - {id: D1, type: dragon_team, in: P1}
    ussr:
      name: 4th Company
      briefing: Hold your fire for a vehicle that is not evading, or that shows its flank. If you have a tank in reserve, it comes late.
      units:
        - {id: T1, type: t62, hex: 1911, facing: SW}
        - {id: T2, type: t62, hex: 2203, facing: SW, arrives: 3}
        - {id: B1, type: bmp, hex: 1913, facing: NW}
        - {id: R1, type: rifle_team, hex: 1307}
        - {id: R2, type: rifle_team, hex: 1615}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 1307, points: 6, name: Hirschborn, held_by: ussr}
        - {hex: 1615, points: 4, name: the foot of the Dornstein, held_by: ussr}
        - {hex: 1014, points: 2, name: the copse}

  steinach:
    name: The Steinach Gap
    worth: 1
    next: {us: walthersrode, ussr: dornhagen, draw: walthersrode}
    minutes: 15
    briefing: >-
      The Americans have fallen back on the gap at Steinach, and the Soviets must come down the open valley to reach
      them. A vehicle that evades is two columns harder to hit. It is also slower, gains nothing from a road, and
      cannot fire as it moves. The battle opens with movement, so you may evade before the first shot.
    turns: 9
    map: wolfental
    options: {house_rules: [facing, evasive], hidden: none, ammo: 6}
    start: {phase: movement}
    us:
      name: Team Bravo
      briefing: Hold your fire for a vehicle that is not evading, or that shows its flank. If you have a tank in reserve, it comes late.
      units:
        - {id: A1, type: m60a1, hex: 1205, facing: SE}
        - {id: A2, type: m60a1, hex: 0108, facing: NE, arrives: 5}
        - {id: P1, type: m113, hex: 0908, facing: SE}
        - {id: F1, type: fireteam, hex: 1108}
        - {id: D1, type: dragon_team, hex: 1008}
    ussr:
      name: 4th Company
      briefing: Let some vehicles stand and watch while the others evade. The enemy has little armour, and some of it comes late.
      units:
        - {id: T1, type: t62, hex: 2304, facing: NW}
        - {id: T2, type: t62, hex: 2308, facing: SW}
        - {id: T3, type: t62, hex: 2310, facing: SW}
        - {id: B1, type: bmp, hex: 2208, facing: SW}
        - {id: R1, type: rifle_team, in: B1}
        - {id: B2, type: bmp, hex: 2405, facing: NW}
        - {id: R2, type: rifle_team, in: B2}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 1108, points: 4, name: Steinach, held_by: us}
        - {hex: 1105, points: 4, name: the Heidkopf, held_by: us}
        - {hex: 1608, points: 5, name: the roadside wood}

  # The third day: initiative
  walthersrode:
    name: The Hollow
    worth: 2
    next: {us: wernau, ussr: hallstedt, draw: hallstedt}
    minutes: 20
    briefing: >-
      The Americans push on to Walthersrode, which lies in a hollow under the Birkenberg. From today the sides no longer
      take turns one unit at a time: a die says how many act in a row. The Americans usually get two and the Soviets
      one, or even none. A fresh Soviet tank is on its way.
    turns: 9
    map: walthersrode
    options: {house_rules: [facing, evasive, initiative], hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: Bring two guns to bear at once, and spend a chain on enemies that have not yet fired.
      setup: {zone: [0101-0416]}
      units:
        - {id: A1, type: m60a1, hex: 0304, facing: SE}
        - {id: A2, type: m60a1, hex: 0308, facing: SE}
        - {id: A3, type: m60a1, hex: 0407, facing: SE}
        - {id: A4, type: m150, hex: 0307, facing: SE}
        - {id: P1, type: m113, hex: 0404, facing: SE}
        - {id: F1, type: fireteam, in: P1}
        - {id: D1, type: dragon_team, in: P1}
    ussr:
      name: 4th Company
      briefing: Reaction fire needs no initiative, so make him move in your sights. If you have a tank in reserve, it comes late.
      setup: {zone: [1101-2216]}
      units:
        - {id: T1, type: t62, hex: 1608, facing: NW}
        - {id: T4, type: t62, hex: 2205, facing: SW, arrives: 5}
        - {id: B1, type: bmp, hex: 1309, facing: NW}
        - {id: R1, type: rifle_team, hex: 1209}
        - {id: R2, type: rifle_team, hex: 1414}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 1209, points: 4, name: Walthersrode, held_by: ussr}
        - {hex: 1414, points: 3, name: the Birkenberg, held_by: ussr}
        - {hex: 1005, points: 6, name: the knoll}

  dornhagen:
    name: Out of Dornhagen
    worth: 2
    next: {us: wernau, ussr: hallstedt, draw: hallstedt}
    minutes: 20
    briefing: >-
      The Soviets push west from Dornhagen, over the pasture to the Kiebitzhöhe. From today the sides no longer take
      turns one unit at a time: a die says how many act in a row. The Americans usually get two and the Soviets one, or
      even none. But a fourth tank has joined the Soviets.
    turns: 9
    map: dornhagen
    options: {house_rules: [facing, evasive, initiative], hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: Spend a chain on enemies that have not yet fired. If you have a tank in reserve, it comes late.
      setup: {zone: [0101-1214]}
      units:
        - {id: A1, type: m60a1, hex: 0607, facing: SE}
        - {id: A2, type: m60a1, hex: 0109, facing: SE, arrives: 3}
        - {id: P1, type: m113, hex: 0912, facing: NE}
        - {id: F1, type: fireteam, hex: 1111}
        - {id: D1, type: dragon_team, hex: 1004}
    ussr:
      name: 4th Company
      briefing: You will seldom act twice running, so cover each move with a tank that stands ready to answer.
      setup: {zone: [2001-2614]}
      units:
        - {id: T1, type: t62, hex: 2108, facing: SW}
        - {id: T2, type: t62, hex: 2109, facing: SW}
        - {id: T3, type: t62, hex: 2103, facing: SW}
        - {id: T4, type: t62, hex: 2213, facing: NW}
        - {id: B1, type: bmp, hex: 2209, facing: SW}
        - {id: R1, type: rifle_team, in: B1}
        - {id: B2, type: bmp, hex: 2207, facing: SW}
        - {id: R2, type: rifle_team, in: B2}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 0707, points: 4, name: the Kiebitzhöhe, held_by: us}
        - {hex: 1111, points: 4, name: the Schwarzholz, held_by: us}
        - {hex: 1308, points: 4, name: the field barn}

  # The fourth day: hexside mines and target lists
  wernau:
    name: The Road to Wernau
    worth: 2
    next: {us: east_bank, ussr: west_bank, draw: east_bank}
    minutes: 20
    briefing: >-
      The Americans attack out of Hallstedt, and the Soviets have had a night to mine the way. Mines may now lie on a
      hexside, where they stop only what crosses it. Each side also has a battery, with three listed targets. One of
      those must be its final protective fire, within three hexes of its own troops.
    turns: 9
    map: hallstedt
    options: {house_rules: [facing, evasive, initiative, hexside_mines, target_lists], hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: >-
        The brook can be forded anywhere, and where one vehicle gets over, the rest can follow in its tracks. Listed
        shells land a turn after you call them.
      setup: {zone: [0601-1016]}
      units:
        - {id: A1, type: m60a1, hex: 1003, facing: SE}
        - {id: A2, type: m60a1, hex: 1008, facing: SE}
        - {id: A3, type: m60a1, hex: 1013, facing: NE}
        - {id: A4, type: m150, hex: 1009, facing: SE}
        - {id: P1, type: m113, hex: 0908, facing: SE}
        - {id: F1, type: fireteam, in: P1}
        - {id: D1, type: dragon_team, in: P1}
      batteries:
        - {id: HOW, type: howitzer, planned: [1905, 1811], fpf: 1309, missions: {he: 3, smoke: 2, flare: 0, mines: 0}}
    ussr:
      name: 4th Company
      briefing: You may move your six minefields. Cover them with fire. If you have a tank in reserve, it comes late.
      setup: {zone: [1501-2616], mine_zone: [1201-2216]}
      units:
        - {id: T1, type: t62, hex: 1905, facing: SW}
        - {id: T4, type: t62, hex: 2608, facing: NW, arrives: 6}
        - {id: R1, type: rifle_team, hex: 1906}
        - {id: R2, type: rifle_team, hex: 2009}
      mines: [1203/1304, 1208/1309, 1113/1213, 1208/1308, 1209/1309, 1408/1509]
      variants:
        - mines: [1203/1304, 1204/1304, 1208/1309, 1412/1513, 1413/1513, 1706/1806]
        - mines: [1208/1309, 1210/1310, 1112/1211, 1113/1212, 1113/1213, 1909/2009]
      batteries:
        - {id: MTR, type: mortar, planned: [1309, 1304], fpf: 1709, missions: {he: 3, smoke: 1, flare: 0, mines: 0}}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 2009, points: 3, name: Wernau, held_by: ussr}
        - {hex: 1806, points: 3, name: the Lerchenhügel, held_by: ussr}
        - {hex: 1513, points: 6, name: the Schafberg}

  hallstedt:
    name: Hallstedt Brook
    worth: 2
    next: {us: east_bank, ussr: west_bank, draw: east_bank}
    minutes: 20
    briefing: >-
      The Soviets attack Hallstedt, and the Americans have had a night to mine the way. Mines may now lie on a hexside,
      where they stop only what crosses it. Each side also has a battery, with three listed targets. One of those must
      be its final protective fire, within three hexes of its own troops.
    turns: 9
    map: hallstedt
    options: {house_rules: [facing, evasive, initiative, hexside_mines, target_lists], hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: You may move your six minefields. Cover them with fire. If you have a tank in reserve, it comes late.
      setup: {zone: [0101-1116], mine_zone: [0601-1416]}
      units:
        - {id: A1, type: m60a1, hex: 1007, facing: SE}
        - {id: A2, type: m60a1, hex: 0109, facing: SE, arrives: 6}
        - {id: F1, type: fireteam, hex: 0908}
        - {id: D1, type: dragon_team, hex: 1003}
      mines: [1203/1304, 1208/1309, 1113/1213, 1208/1308, 1209/1309, 1007/1108]
      variants:
        - mines: [1003/1104, 1003/1103, 1203/1304, 1208/1309, 0913/1013, 0913/1012]
        - mines: [1208/1309, 1210/1310, 1113/1213, 1114/1213, 1114/1214, 0908/1008]
      batteries:
        - {id: MOR, type: mortar, planned: [1504, 1414], fpf: 1208, missions: {he: 3, smoke: 1, flare: 0, mines: 0}}
    ussr:
      name: 4th Company
      briefing: >-
        The brook can be forded anywhere, and where one vehicle gets over, the rest can follow in its tracks. Listed
        shells land a turn after you call them.
      setup: {zone: [1901-2616]}
      units:
        - {id: T1, type: t62, hex: 2009, facing: NW}
        - {id: T2, type: t62, hex: 2004, facing: NW}
        - {id: T3, type: t62, hex: 1911, facing: NW}
        - {id: T4, type: t62, hex: 1915, facing: NW}
        - {id: B1, type: bmp, hex: 2005, facing: NW}
        - {id: R1, type: rifle_team, in: B1}
        - {id: B2, type: bmp, hex: 1914, facing: SW}
        - {id: R2, type: rifle_team, in: B2}
      batteries:
        - {id: GUN, type: howitzer, planned: [1008, 1003], fpf: 1709, missions: {he: 3, smoke: 2, flare: 0, mines: 0}}
    victory:
      may_end_from: 8
      objectives:
        - {hex: 0908, points: 3, name: the market square, held_by: us}
        - {hex: 1003, points: 3, name: the brickworks, held_by: us}
        - {hex: 0913, points: 3, name: the sawmill, held_by: us}
        - {hex: 1508, points: 7, name: the copse by the road}

  # The fifth day: bridge layers
  east_bank:
    name: The East Bank
    worth: 3
    minutes: 25
    briefing: >-
      The Americans have reached the Lenz, which cannot be forded, and the bridge at Aufeld is down. Their two bridge
      layers stand at the bank. Each must start its bridge and then keep still for three turns, and any damage ends its
      work. The last day counts for most.
    turns: 10
    map: aufeld
    options: {house_rules: all, hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: Start both bridges in turn 1. Use the wait to bring up your tanks and to clear the far bank by fire.
      setup: {zone: [1001-1718]}
      units:
        - {id: A1, type: m60a1, hex: 1304, facing: SE}
        - {id: A2, type: m60a1, hex: 1310, facing: SE}
        - {id: A3, type: m60a1, hex: 1313, facing: SE}
        - {id: A4, type: m150, hex: 1514, facing: NE}
        - {id: P1, type: m113, hex: 1404, facing: SE}
        - {id: F1, type: fireteam, in: P1}
        - {id: D1, type: dragon_team, hex: 1709}
        - {id: 603, type: avlb, hex: 1704, facing: NE}
        - {id: 604, type: avlb, hex: 1713, facing: SE}
      batteries:
        - {id: HOW, type: howitzer, planned: [2009, 2205], fpf: 2012, missions: {he: 3, smoke: 2, flare: 0, mines: 0}}
    ussr:
      name: 4th Company
      briefing: Go forward to catch a bridge layer, or wait for what crosses. If you have a tank in reserve, it comes late.
      setup: {zone: [2201-2818]}
      units:
        - {id: T1, type: t62, hex: 2306, facing: NW}
        - {id: T2, type: t62, hex: 2412, facing: NW}
        - {id: T3, type: t62, hex: 2809, facing: NW, arrives: 5}
        - {id: B1, type: bmp, hex: 2407, facing: SW}
        - {id: R1, type: rifle_team, hex: 2205}
        - {id: R2, type: rifle_team, hex: 2212}
    victory:
      may_end_from: 9
      objectives:
        - {hex: 2009, points: 6, name: Aufeld, held_by: ussr}
        - {hex: 2206, points: 4, name: the north wood, held_by: ussr}
        - {hex: 2113, points: 4, name: the Hirschholz, held_by: ussr}

  west_bank:
    name: The West Bank
    worth: 3
    minutes: 25
    briefing: >-
      The Soviets have reached the Lenz, which cannot be forded, and the bridge at Aufeld is down. Their two bridge
      layers stand at the bank. Each must start its bridge and then keep still for three turns, and any damage ends its
      work. The last day counts for most.
    turns: 10
    map: aufeld
    options: {house_rules: all, hidden: face_down, ammo: 6}
    us:
      name: Team Bravo
      briefing: Go forward to catch a bridge layer, or wait for what crosses. If you have a tank in reserve, it comes late.
      setup: {zone: [0101-1318]}
      units:
        - {id: A1, type: m60a1, hex: 1007, facing: SE}
        - {id: A2, type: m60a1, hex: 0110, facing: NE, arrives: 5}
        - {id: P1, type: m113, hex: 1112, facing: SE}
        - {id: F1, type: fireteam, hex: 1104}
        - {id: D1, type: dragon_team, hex: 1014}
    ussr:
      name: 4th Company
      briefing: Start both bridges in turn 1. Use the wait to bring up your tanks and to clear the far bank by fire.
      setup: {zone: [1901-2818, 1801-1803, 1813-1817]}
      units:
        - {id: T1, type: t62, hex: 2203, facing: NW}
        - {id: T2, type: t62, hex: 2304, facing: NW}
        - {id: T3, type: t62, hex: 2214, facing: SW}
        - {id: T4, type: t62, hex: 2009, facing: NW}
        - {id: B1, type: bmp, hex: 2303, facing: NW}
        - {id: R1, type: rifle_team, in: B1}
        - {id: B2, type: bmp, hex: 2315, facing: NW}
        - {id: R2, type: rifle_team, in: B2}
        - {id: 601, type: mtu, hex: 1803, facing: NW}
        - {id: 602, type: mtu, hex: 1815, facing: SW}
      batteries:
        - {id: GUN, type: howitzer, planned: [1104, 1014], fpf: 1604, missions: {he: 3, smoke: 2, flare: 0, mines: 0}}
    victory:
      may_end_from: 9
      objectives:
        - {hex: 1309, points: 6, name: the road post, held_by: us}
        - {hex: 1204, points: 4, name: the Zollhof, held_by: us}
        - {hex: 1212, points: 4, name: the south wood, held_by: us}
