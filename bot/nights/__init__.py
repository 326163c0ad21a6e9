"""A Durak night: a sign-up, rounds at many tables in one channel, and the fools' final.

A `Night` is an immutable value. The modules `attendance` and `rounds` are pure steps from one night to the next, and
`tables` says what the hall's tables must look like as a result. The `NightService` has each night's `Keeper` run the
steps, save them, and only then bring the tables into line.
"""

from bot.nights.night import Entrant, Night, NightClosing, NightPhase, Plan, Sitting
from bot.nights.night_view import NightView, night_view_of
from bot.nights.standings import Standing

__all__ = [
    "Entrant",
    "Night",
    "NightClosing",
    "NightPhase",
    "NightView",
    "Plan",
    "Sitting",
    "Standing",
    "night_view_of",
]
