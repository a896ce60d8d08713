"""What the coach finds wrong with an order."""

from typing import NamedTuple

from firefight.engine.orders import AnyOrder

CLEAR = 0.5
"""The least loss that is called a mistake, where a tank scores three."""


class Fault(NamedTuple):
    """``subject`` is the unit or battery that could have done ``better``. ``loss`` is in the computer's own worth."""

    subject: str
    better: AnyOrder
    loss: float
    rule: str
    title: str
    why: str
    omission: bool = False
    """Whether it is something left undone, which a later order in the same phase can make good."""

    clear: float = CLEAR
