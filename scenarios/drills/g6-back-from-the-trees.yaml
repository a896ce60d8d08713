name: Back from the trees
map:
  size: [10, 5]
  treelines: [0401/0501, 0401/0502, 0402/0502, 0402/0503, 0403/0503, 0403/0504, 0404/0504, 0404/0505, 0405/0505]
options: {house_rules: none, guest_rules: [fields], hidden: face_down}
start: {phase: movement}
dice: {first: [1, 1], attack: [12, 6]}
us:
  units: [{id: A1, type: m60a1, hex: 0103}]
ussr:
  units: [{id: T1, type: t62, hex: 0603, watch: 1}]
drill:
  rules: [G6]
  level: 3
  task: A tank waits in 0603, beyond the treeline. Bring A1 up to 0403 in this turn without being seen.
  by: {turn: 1, phase: movement}
  judge: at_the_end
  goal:
    - unit: {id: A1, in: [0403], seen: no}
      say: A unit beside a treeline sees and is seen through it, unless it stands back.
      show: [0403/0503]
  hints: [Select A1 and press Stand back before you move it.]
  solution: [stand_back A1, move A1 0203 0303 0403]
  wrong_plans: [[move A1 0203 0303 0403], [stand_back A1, move A1 0203 0303]]
  moral: Stand back to come up to a treeline unseen. Close up in the next fire phase, and you can fire through it.
  assumes: [fields]
