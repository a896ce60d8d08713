"""G9: dogs and robot dogs, from FireForce and Force on Force."""

from firefight.rules.guest.dogs.ammo_dogs import AmmoDogs
from firefight.rules.guest.dogs.gun_dogs import GunDogs
from firefight.rules.guest.dogs.handlers import Dogs

PARTS = (Dogs(), AmmoDogs(), GunDogs())
