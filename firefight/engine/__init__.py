"""State, orders, events, dice and views: the machinery that the rules plug into.

order --check--> refusal
          \\--resolve (dice)--> events --apply--> state --view--> players
"""
