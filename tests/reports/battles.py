"""Scenarios that the page's tests and the print's tests share."""

HOSTILE = "<script>x</script>&amp;\"'{{7*7}}$\\frac{$"
HOSTILE_ID = "<i>$^$"

_QUOTED = "'" + HOSTILE.replace("'", "''") + "'"

NAMED_BADLY = f"""
name: {_QUOTED}
briefing: {_QUOTED}
map: {{size: [9, 8], names: {{0505: {_QUOTED}, 0202: "東京\\0\\n"}}}}
options: {{hidden: none}}
unit_types: {{m60a1: {{name: {_QUOTED}, short: '$_$'}}}}
tables: {{weapons: {{105mm: {{name: {_QUOTED}}}}}}}
us:
  name: {_QUOTED}
  briefing: {_QUOTED}
  units: [{{id: '{HOSTILE_ID}', type: m60a1, hex: 0302}}]
  batteries: [{{id: '<b>', type: mortar, fpf: 0303}}]
ussr: {{units: [{{id: '<u>', type: t62, hex: 0305, facing: S}}]}}
victory: {{objectives: [{{hex: 0302, points: 2, name: {_QUOTED}}}]}}
dice: {{first: [1], initiative: [1], attack: [2]}}
orders: ['fire {HOSTILE_ID} <u>']
"""

EVERYTHING = """
name: Everything
turns: 5
map:
  size: [14, 10]
  woods: [0202-0303]
  town: [0905, 0906]
  improved: [0404]
  levels: {1: [0403-0606], 2: [0504]}
  roads: [[0105, 0205, 0306, 0406, 0507, 0607, 0708, 0807]]
  trails: [[1001, 1002, 1102, 1101, 1001]]
  rivers: [0707/0807, 0708/0807, 0708/0808]
  streams: [1205/1305]
  bridges: [0708/0807]
  defilade: [0504/0604]
  names: {0905: Aufeld}
options: {night: moonlit, ammo: on}
us:
  setup: {zone: [0101-0510], mines: 3, mine_zone: [0601-0704]}
  units:
    - {id: A1, type: m60a1, hex: 0504, facing: SE}
    - {id: P1, type: m113, hex: 0504}
    - {id: F1, type: fireteam, in: P1, flares: 2}
    - {id: D1, type: dummy, hex: 0303}
  mines: [0603, 0702/0703]
  batteries: [{id: AB, type: howitzer, planned: [1107], fpf: 0605}]
ussr:
  units:
    - {id: T1, type: t62, hex: 1205, facing: NW}
    - {id: T2, type: t62, hex: 1405, arrives: 2}
    - {id: 601, type: mtu, hex: 0808}
    - {id: R1, type: rifle_team, hex: 0905}
victory:
  objectives: [{hex: 0905, points: 5}]
  exits: [{side: ussr, edge: west, points: 2}]
"""
