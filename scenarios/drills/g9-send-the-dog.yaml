name: Send the dog
map: {size: [8, 7], woods: [0304-0504]}
options: {house_rules: none, guest_rules: [dogs], hidden: blind, watch: hold}
start: {phase: movement}
dice: {melee: [7, 4]}
us:
  units:
    - {id: F1, type: fireteam, hex: 0401, dog: yes}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0405}]
drill:
  rules: [G9]
  level: 2
  task: A team is hiding just behind the middle of the wood. Find it, and attack it in the next fire phase.
  by: {turn: 2, phase: fire}
  goal:
    - attack: {by: F1, at: R1}
      say: A dog finds enemies within ${dogs.scent_hexes} hexes, and needs no line of sight.
      show: [0403]
  hints: [Move F1 up to the middle of the wood., "In the next turn, select F1 and press Set dog."]
  solution: [move F1 0402 0403, dog F1 0405]
  wrong_plans: [[move F1 0402]]
  moral: A dog finds and reaches what rifles cannot see.
