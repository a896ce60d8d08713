format: 1
name: Night Attack on Dornhagen
minutes: 50
teaches: Darkness, flares, night sights and blind play.
briefing: >-
  An overcast night. The naked eye reaches ten hexes, direct fire is halved, and a unit that fires shows itself to
  all. A flare lights five hexes around it and hides whatever lies beyond. The Americans attack a Soviet outpost, and
  neither player is shown anything that has not been spotted.
turns: 13
map: dornhagen
# With a column as the standing order, reaction fire needs no change of seat.
options: {night: overcast, hidden: blind, watch: 5}

us:
  name: Team Charlie
  briefing: >-
    Take two of the Funkberg, the Weidhof bridge and Dornhagen, whose houses make it the hardest, and lose no more than
    he does. Your tanks have night sights. More than ten hexes from every enemy they see without being seen, until they
    fire or a flare goes up. Do not count on that on the Kiebitzhöhe: his forward posts may be nearer. Close in by the
    lane or the brook. Darkness does not weaken shells or overruns, so use those on teams in houses.
  setup: {zone: [0101-0214]}
  units:
    - {id: A1, type: m60a1, hex: 0206, facing: SE, night_vision: yes}
    - {id: A2, type: m60a1, hex: 0203, facing: NE, night_vision: yes}
    - {id: A3, type: m60a1, hex: 0207, facing: NE, night_vision: yes}
    - {id: A4, type: m60a1, hex: 0209, facing: NE, night_vision: yes}
    - {id: A5, type: m60a1, hex: 0204, facing: NE, night_vision: yes}
    - {id: A6, type: m60a1, hex: 0208, facing: NE, night_vision: yes}
    - {id: P1, type: m113, hex: 0104, facing: NE}
    - {id: F1, type: fireteam, in: P1, flares: 1}
    - {id: G1, type: mg_team, in: P1}
    - {id: P2, type: m113, hex: 0109, facing: NE}
    - {id: F2, type: fireteam, in: P2, flares: 1}
    - {id: F3, type: fireteam, in: P2}
  batteries:
    - {id: HOW, type: howitzer, planned: [2203, 1812], fpf: 0509, missions: {he: 6, smoke: 0, flare: 2, mines: 0}}
    - {id: MOR, type: mortar, planned: [1711, 1804], fpf: 0508, missions: {he: 2, smoke: 2, flare: 3}}

ussr:
  name: Combat Outpost, 6th Company
  briefing: >-
    Hold two of the three objectives to the end. His guns will have listed some of them, so stand two hexes off until he
    comes. None of your units has night sights, and a Sagger needs ten hexes to arm, so it needs a flare or a muzzle
    flash to aim at. Call mortar flares early and let the forward teams fire theirs. Drop them on the enemy: a flare
    that falls short hides him and shows you. A tank comes from the east in turn 3, and another in turn 6.
  setup: {zone: [1601-2614]}
  units:
    - {id: T1, type: t62, hex: 2004, facing: SW}
    - {id: T2, type: t62, hex: 2207, facing: SW}
    - {id: B1, type: bmp, hex: 1911, facing: NW}
    - {id: S1, type: sagger_team, hex: 1907}
    - {id: M1, type: mg_team, hex: 1606, flares: 2}
    - {id: R2, type: rifle_team, hex: 1613, flares: 2}
    - {id: R1, type: rifle_team, hex: 2108, flares: 1}
    - {id: T3, type: t62, hex: 2607, facing: NW, arrives: 3}
    - {id: T4, type: t62, hex: 2607, facing: NW, arrives: 6}
  batteries:
    - {id: MTR, type: mortar, planned: [0805, 0910], fpf: 1508, missions: {he: 2, smoke: 0, flare: 3}}
  variants:
    - units:
        - {id: T1, hex: 2107, facing: SW}
        - {id: B1, hex: 2401, facing: SW}
        - {id: S1, hex: 2208}
        - {id: M1, hex: 1605}
        - {id: R2, hex: 2113}
    - units:
        - {id: T1, hex: 2109, facing: NW}
        - {id: B1, hex: 2005, facing: SW}
        - {id: S1, hex: 2301}
        - {id: M1, hex: 1807}
        - {id: R2, hex: 1614}
        - {id: R1, hex: 2008}
    - units:
        - {id: T1, hex: 1907, facing: NW}
        - {id: B1, hex: 2213, facing: NW}
        - {id: S1, hex: 2107}
        - {id: M1, hex: 2109}
        - {id: R2, hex: 1605}

victory:
  may_end_from: 11
  levels: {1: narrow, 6: clear, 15: decisive}
  # Teams in houses are very hard to hit at night, so the two objectives in the open are enough to win.
  objectives:
    - {hex: 2108, points: 6, name: Dornhagen, held_by: ussr}
    - {hex: 2203, points: 4, name: the Funkberg, held_by: ussr}
    - {hex: 1812, points: 4, name: the Weidhof bridge, held_by: ussr}
