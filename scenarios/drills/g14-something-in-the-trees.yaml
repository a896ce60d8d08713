name: Something in the trees
map: {size: [9, 7], woods: [0702-0906]}
options: {house_rules: none, guest_rules: [wild_animals], hidden: none}
start: {animal: [0704]}
dice: {prowl: [6], animal_save: [9], melee: [5]}
us:
  units:
    - {id: F1, type: fireteam, hex: 0403}
    - {id: F2, type: mg_team, hex: 0305}
drill:
  rules: [G14]
  level: 2
  task: Bring F1 to 0504 this turn without its being attacked by the animal.
  by: {turn: 1, phase: movement}
  judge: at_the_end
  goal:
    - unit: {id: F1, in: [0504]}
      say: A unit that fires cannot move in that turn, so the shot must be another's.
  mistakes:
    - attack: {kind: mauling}
      say: Within ${wild_animals.charges_within} hexes the animal charges as soon as the nearest team has moved.
      show: [0704]
  hints: [Select a team and look for Hunt., F2 has nowhere to go this turn.]
  solution: [hunt F2, until 1 movement, move F1 0504]
  wrong_plans: [[until 1 movement, move F1 0504], [hunt F1]]
  moral: A shot usually kills the animal, and drives it off if it does not.
