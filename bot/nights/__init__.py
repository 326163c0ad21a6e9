"""A Durak night: a sign-up, rounds at many tables in one channel, and the fools' final.

A `Night` is an immutable value. `attendance` and `rounds` hold pure steps from one night to the next, which `service`
runs and saves. Only then does it apply `table_sync`, which says what the night's tables must look like.
"""

from bot.nights.night import Entrant, Night, NightCloseReason, NightGame, NightPhase, Plan
from bot.nights.night_view import NightView, night_view_of
from bot.nights.standings import Standing
