# The battle that docs/api.md plays. Its first dice are scripted, so the page always reads the same.
name: Duel at the copse
turns: 2
seed: 1
map:
  size: [8, 16]
  woods: [0712]
options:
  house_rules: [facing]
us:
  units:
    - {id: A1, type: m60a1, hex: 0302, facing: S}
    - {id: A2, type: m113, hex: 0502, facing: S}
ussr:
  units:
    - {id: T1, type: t62, hex: 0314, facing: SE}
    - {id: R1, type: rifle_team, hex: 0712}
dice: {first: [1, 1], attack: [6]}
