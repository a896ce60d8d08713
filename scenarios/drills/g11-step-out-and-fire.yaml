name: Step out and fire
map: {size: [8, 7], woods: [0304, 0404]}
options: {house_rules: none, guest_rules: [special_forces], hidden: none, watch: hold}
start: {phase: movement}
us:
  units:
    - {id: F1, type: fireteam, hex: 0403, special_forces: yes}
ussr:
  units: [{id: R1, type: rifle_team, hex: 0406}]
drill:
  rules: [G11]
  level: 2
  task: Fire at R1 in this movement phase.
  by: {turn: 1}
  goal:
    - attack: {by: F1, at: R1, halved: yes}
      say: Special forces may fire after spending half their ${foot.movement.points} MP, and no more.
      show: [0504]
  hints: [The wood blocks the line from where F1 stands., Move one hex to the south-east and take the shot that is offered.]
  solution: [move F1 0504 halt, fire F1 R1]
  wrong_plans: [[move F1 0504 0505], [move F1 0404]]
  moral: A short move leaves special forces a shot, at half effect.
