# What a quick battle's forces cost. Written by: python benchmarks/costs.py fit --write
units:
  m60a1: 20
  m113: 4
  m150: 12
  fireteam: 3
  dragon_team: 8
  tow_team: 7
  t62: 19
  bmp: 10
  brdm: 3
  rifle_team: 5
  sagger_team: 4
  spg9_team: 7
  mg_team: 3
defending:
  fireteam: 9
  dragon_team: 11
  tow_team: 13
  rifle_team: 10
  sagger_team: 9
  spg9_team: 13
  mg_team: 9
batteries:
  mortar: 4
  howitzer: 4
minefield: 5
