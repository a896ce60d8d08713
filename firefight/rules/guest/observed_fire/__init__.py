"""G3: observed fire, from Geoff Titchener's rules for FireForce. It replaces B11's missions on unlisted hexes.

A call is approved on 6+ and arrives next turn, as one ranging shell or a battery of 6. The aim point strays
(d6 - 1) x 3 inches, and each shell falls (d6 - 1) x 2 inches from it. A unit under several shells is attacked once. An
observer who saw the fall may move the aim point, and each further turn on one point lessens the spread by 1.

Ruling: approval is a d10, and 3 inches make a hex. A follow-up is called as the shells fall, within 6 hexes of the aim
point, and neither needs approval nor strays. A ranging shell uses a sixth of a mission, and is always a fresh call. A
part mission fires the shells that it has left. Smoke, flares and mines are one round.
"""
