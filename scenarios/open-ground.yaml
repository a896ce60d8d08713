format: 1
name: Open Ground
minutes: 10
teaches: Evading across open ground, and what it costs.
briefing: >-
  Eight Soviet scout cars and carriers must cross the Long Meadow, with a river on either hand and four American missile
  teams dug in at the far end. The teams have nine missiles between them. A vehicle that evades is much harder to hit,
  but it is slower, and it can neither fire as it moves nor overrun.
turns: 8
map: rieden
options: {hidden: none, ammo: on}
# So that the carriers may evade before the first shot.
start: {phase: movement}

us:
  name: Anti-tank Section, Company B
  briefing: >-
    You need to stop five. D2 has three missiles, and the other teams two. Save them for a vehicle that is not evading,
    and for flanks as they draw level. Stay spread out, so that none can face you all, or close up on the side that they
    choose. A team that moves does not fire, and a Dragon cannot hit the next hex.
  units:
    - {id: D1, type: dragon_team, hex: 0204, rounds: {dragon: 2}}
    - {id: D2, type: dragon_team, hex: 0307, rounds: {dragon: 3}}
    - {id: D3, type: dragon_team, hex: 0310, rounds: {dragon: 2}}
    - {id: D4, type: dragon_team, hex: 0213, rounds: {dragon: 2}}

ussr:
  name: Reconnaissance Company
  briefing: >-
    Get four vehicles off the west edge by turn 8. The six BRDMs have no weapon against men, and at long range the guns
    of the two BMPs do little to trenches. Evade all the way along one bank, with your front to the missiles. Or let the
    BMPs stop evading for the last bound, and overrun the nearest team.
  units:
    - {id: B1, type: brdm, hex: 1906, facing: SW}
    - {id: B2, type: brdm, hex: 2007, facing: NW}
    - {id: B3, type: bmp, hex: 1908, facing: NW}
    - {id: B4, type: brdm, hex: 2010, facing: SW}
    - {id: B5, type: brdm, hex: 2011, facing: NW}
    - {id: B6, type: bmp, hex: 1912, facing: NW}
    - {id: B7, type: brdm, hex: 2005, facing: SW}
    - {id: B8, type: brdm, hex: 2012, facing: NW}

victory:
  destroyed: {apc: 4, foot: 1}
  exits:
    - {side: ussr, edge: west, wins_with: 4, required: yes}
