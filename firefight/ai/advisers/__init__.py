"""The one list of advisers. A rule needs one only for what the computer cannot learn by asking the engine."""

from firefight.ai.adviser import Adviser
from firefight.ai.advisers.animals import Hunting
from firefight.ai.advisers.batteries import Batteries
from firefight.ai.advisers.bridging import Bridging
from firefight.ai.advisers.buildings import Buildings
from firefight.ai.advisers.civilians import Restraint
from firefight.ai.advisers.close_quarters import CloseQuarters
from firefight.ai.advisers.drills import Drills
from firefight.ai.advisers.driving import Driving
from firefight.ai.advisers.fire_discipline import FireDiscipline
from firefight.ai.advisers.night import NightWatch
from firefight.ai.advisers.overlooking import Overlooking
from firefight.ai.advisers.treelines import Treelines
from firefight.ai.advisers.wildfire import Wildfire
from firefight.engine.view import View

ADVISERS = (
    Bridging(),
    Driving(),
    NightWatch(),
    FireDiscipline(),
    Batteries(),
    Drills(),
    Wildfire(),
    Restraint(),
    Hunting(),
    Buildings(),
    CloseQuarters(),
    Treelines(),
    Overlooking(),
)


def advisers_for(view: View) -> list[Adviser]:
    return [adviser for adviser in ADVISERS if any(rule in view.rules for rule in adviser.rules)]
