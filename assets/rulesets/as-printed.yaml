# A ruleset for Firefight.
# It takes the house rules' published words literally, by switching off each of our rulings that adds to them.
name: As printed

tables:
  bridge_layers: {needs_lay: no}
  evasive: {must_move: no, must_be_mobile: no, reaction_fire: yes, after_firing: yes}
  facing: {pivot_then_move: no, reaction_before_turn: no}
