# What a quick battle's forces cost. Written by: python benchmarks/costs.py fit --write
units:
  m60a1: 20
  m113: 3
  m150: 11
  fireteam: 5
  dragon_team: 10
  tow_team: 8
  t62: 18
  bmp: 11
  brdm: 3
  rifle_team: 5
  sagger_team: 5
  spg9_team: 9
  mg_team: 3
defending:
  fireteam: 17
  dragon_team: 19
  tow_team: 18
  rifle_team: 17
  sagger_team: 15
  spg9_team: 18
  mg_team: 15
batteries:
  mortar: 6
  howitzer: 13
minefield: 3
