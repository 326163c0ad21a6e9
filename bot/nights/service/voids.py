"""Taking void games out of a night, and putting restored ones back, while it runs and after it has finished."""

import json
from collections.abc import Collection, Sequence

from bot.nights import rounds, standings
from bot.nights.night import Entrant, Night, NightGame, Plan
from bot.nights.service import saving
from bot.runtime.clock import Moment
from bot.storage.nights import NightTitles, PlayedGame, StoredNight
from bot.tables import Setup, Venue


def marked(night: Night, void: Collection[int]) -> Night:
    """Return the night with these games void, and no others."""
    return night._replace(games=tuple(each._replace(void=each.id in void) for each in night.games))


def follow(night: Night, moment: Moment, void: Collection[int]) -> Night:
    return rounds.advance(marked(night, void), moment)


def retitled(stored: StoredNight, games: Sequence[PlayedGame], champion: int | None) -> NightTitles:
    """Work out a retired night's titles again from its stored games.

    The earliest nights kept no notes on their seats. There the lot goes to the `champion` whom they named.
    """
    entrants: dict[int, Entrant] = {}
    night_games = []
    last_round = max(game.round or 0 for game in games)
    for game in games:
        played_for = []
        for seat, user in enumerate(game.people):
            crowned = user == champion or (champion is None and user < 0)  # an erased person's id is negative
            notes = json.loads(game.notes)[seat] if game.notes else {"lot": int(not crowned)}
            entrants[user] = Entrant(user, "", lot=notes["lot"], left=bool(notes.get("left")))
            played_for += [user] if notes.get("played_for") else []
        round, final = game.round or last_round + 1, game.round is None
        night_game = NightGame(game.id, round, game.people, final, played_for=tuple(played_for), void=game.voided)
        night_games.append(night_game.finished(game.result))
    night_games.sort(key=lambda night_game: night_game.round)
    venue, plan = Venue(stored.guild, stored.channel), Plan(Setup())  # the titles do not depend on the plan
    night = Night(stored.id, venue, plan, 0, tuple(entrants.values()), 0, last_round, games=tuple(night_games)).over()
    return NightTitles(*standings.titles(night), saving.counted(night))
