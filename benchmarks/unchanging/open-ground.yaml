# This battle as release 0.2.0 had it, so that changing the shipped one cannot flatter the computer.
format: 1
name: Open Ground
minutes: 15
teaches: Evading across open ground, and what it costs.
briefing: >-
  Eight Soviet carriers must cross the Long Meadow by moonlight, with a river on either hand and four American missile
  teams dug in at the far end. Night halves their fire, and a vehicle that also evades is harder still to hit. But it is
  slower, and it cannot overrun.
turns: 12
map: rieden
options: {night: moonlit, hidden: none, ammo: on}
# So that the carriers may evade before the first shot.
start: {phase: movement}

us:
  name: Anti-tank Section, Company B
  briefing: >-
    You need to stop five, with four missiles a team. Save them for a carrier that is not evading, and for flanks as
    they draw level. Stay spread out, so that none can face you all, or close up on the side that they choose. A team
    that moves does not fire, and a Dragon cannot hit the next hex.
  units:
    - {id: D1, type: dragon_team, hex: 0204, rounds: {dragon: 4}}
    - {id: D2, type: dragon_team, hex: 0307, rounds: {dragon: 4}}
    - {id: D3, type: dragon_team, hex: 0310, rounds: {dragon: 4}}
    - {id: D4, type: dragon_team, hex: 0213, rounds: {dragon: 4}}

ussr:
  name: Reconnaissance Company
  briefing: >-
    Get four carriers off the west edge. At long range your guns can do little to men in trenches at night. Evade all
    the way along one bank, with your front to the missiles. Or stop evading for the last bound, and overrun the nearest
    team: darkness does not weaken that.
  units:
    - {id: B1, type: bmp, hex: 1906, facing: SW}
    - {id: B2, type: bmp, hex: 2007, facing: NW}
    - {id: B3, type: bmp, hex: 1908, facing: NW}
    - {id: B4, type: bmp, hex: 2010, facing: SW}
    - {id: B5, type: bmp, hex: 2011, facing: NW}
    - {id: B6, type: bmp, hex: 1912, facing: NW}
    - {id: B7, type: bmp, hex: 2005, facing: SW}
    - {id: B8, type: bmp, hex: 2012, facing: NW}

victory:
  destroyed: {apc: 4, foot: 3}
  exits:
    - {side: ussr, edge: west, points: 5}
