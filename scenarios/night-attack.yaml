format: 1
name: Night Attack on Dornhagen
minutes: 40
teaches: Darkness, flares, night sights and blind play.
briefing: >-
  An overcast night. The naked eye reaches ten hexes, every rating is halved, and a unit that fires shows itself to
  all. A flare lights five hexes around it and hides whatever lies beyond. The Americans attack a Soviet outpost, and
  neither player is shown anything that has not been spotted.
turns: 10
map: dornhagen
# With a column as the standing order, reaction fire needs no change of seat.
options: {night: overcast, hidden: blind, watch: 3}

us:
  name: Team Charlie
  briefing: >-
    Take two of Dornhagen, the Funkberg and the Weidhof. Your tanks have night sights and can see from the Kiebitzhöhe
    without being seen, until they fire or a flare goes up. Your infantry has none. Keep out of the light, close in by
    the lane or the brook, and look for flank shots.
  setup: {zone: [0101-0414]}
  units:
    - {id: A1, type: m60a1, hex: 0306, facing: SE, night_vision: yes}
    - {id: A2, type: m60a1, hex: 0303, facing: NE, night_vision: yes}
    - {id: A3, type: m60a1, hex: 0309, facing: SE, night_vision: yes}
    - {id: P1, type: m113, hex: 0203, facing: NE}
    - {id: F1, type: fireteam, in: P1, flares: 1}
    - {id: G1, type: mg_team, in: P1}
    - {id: P2, type: m113, hex: 0210, facing: NE}
    - {id: F2, type: fireteam, in: P2, flares: 1}
    - {id: F3, type: fireteam, in: P2}
  batteries:
    - {id: MOR, type: mortar, planned: [1608, 1703], fpf: 0608, missions: {he: 2, smoke: 0, flare: 2}}

ussr:
  name: Combat Outpost, 6th Company
  briefing: >-
    Hold until turn 10. None of your units has night sights, and a Sagger needs ten hexes to arm, so it is all but
    useless without light. Call mortar flares early and let the forward teams fire theirs. Drop them on the enemy:
    a flare that falls short hides him and shows you.
  setup: {zone: [1201-2214]}
  units:
    - {id: T1, type: t62, hex: 1703, facing: SW}
    - {id: T2, type: t62, hex: 1608, facing: SW}
    - {id: B1, type: bmp, hex: 1813, facing: NW}
    - {id: S1, type: sagger_team, hex: 1802}
    - {id: R1, type: rifle_team, hex: 1206, flares: 2}
    - {id: R2, type: rifle_team, hex: 1411, flares: 2}
    - {id: R3, type: rifle_team, hex: 1708, flares: 1}
  batteries:
    - {id: MTR, type: mortar, planned: [0604, 0609], fpf: 1208, missions: {he: 2, smoke: 0, flare: 3}}

victory:
  objectives:
    - {hex: 1708, points: 6, name: Dornhagen, held_by: ussr}
    - {hex: 1803, points: 4, name: the Funkberg, held_by: ussr}
    - {hex: 1411, points: 4, name: the Weidhof, held_by: ussr}
