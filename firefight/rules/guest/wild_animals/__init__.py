"""G14: wild animals, from FireForce. Foot in deep woods may rouse one, which stalks and charges the nearest team."""
