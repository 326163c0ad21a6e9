"""A Durak night: a sign-up, rounds at many tables in one channel, and the fools' final.

A `Night` is an immutable value. The modules `attendance` and `rounds` are pure steps from one night to the next, and
`tables` says what the hall's tables must look like as a result. The `Programme` has each night's `Keeper` run the
steps, save them, and only then bring the tables into line.
"""

from bot.nights.night import Entrant, Night, NightClosing, NightPhase, Plan, Sitting
from bot.nights.night_view import NightSight, night_sight
from bot.nights.service.night_service import Programme
from bot.nights.standings import Standing

__all__ = [
    "Entrant",
    "Night",
    "NightClosing",
    "NightPhase",
    "NightSight",
    "Plan",
    "Programme",
    "Sitting",
    "Standing",
    "night_sight",
]
