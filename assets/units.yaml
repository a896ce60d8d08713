# B1: unit types. A scenario changes or adds to these under `unit_types`.
# `short` is printed on the counter. `rounds` are counted only when ammunition is (A2).
# In a firefight (G4) a team has 4 `figures` and no `support` dice unless it says otherwise.
m60a1: {name: M60A1 tank, short: M60, side: us, class: tank, weapons: [105mm, mg, hmg]}
m113: {name: M113 carrier, short: M113, side: us, class: apc, weapons: [hmg], carries: 3}
m150: {name: M150 TOW carrier, short: M150, side: us, class: apc, weapons: [tow], rounds: {tow: 10}}
avlb: {name: AVLB bridge layer, short: AVLB, side: us, class: bridge_layer}
fireteam: {name: Fire team, short: RIFLE, side: us, class: foot, weapons: [rifles, law], rounds: {law: 4}}
dragon_team: {name: Dragon team, short: DRGN, side: us, class: foot, weapons: [rifles, dragon], rounds: {dragon: 4}}
tow_team: {name: TOW team, short: TOW, side: us, class: foot, weapons: [tow], rounds: {tow: 6}}
t62: {name: T-62 tank, short: T62, side: ussr, class: tank, weapons: [115mm, mg]}
bmp: {name: BMP carrier, short: BMP, side: ussr, class: apc, weapons: [73mm, mg, sagger], rounds: {sagger: 4}, carries: 2}
brdm: {name: BRDM missile carrier, short: BRDM, side: ussr, class: apc, weapons: [sagger], rounds: {sagger: 14}}
mtu: {name: MTU bridge layer, short: MTU, side: ussr, class: bridge_layer}
rifle_team: {name: Rifle team, short: RIFLE, side: ussr, class: foot, weapons: [rifles, rpg7], rounds: {rpg7: 5}}
sagger_team: {name: Sagger team, short: SAGR, side: ussr, class: foot, weapons: [sagger], rounds: {sagger: 4}}
spg9_team: {name: SPG-9 team, short: SPG9, side: ussr, class: foot, weapons: [73mm]}
mg_team: {name: Machine-gun team, short: MG, side: both, class: foot, weapons: [mg], figures: 2, support: 4}
gun_dog: {name: Gun dog, short: GDOG, side: both, class: apc, weapons: [mg], armour_shift: -1, symbol: robot, robot: yes}  # G9
dummy: {name: Dummy, short: DUMMY, side: both, class: decoy}
