"""Finished games for the demo's boards. Computer players choose every move, for the made-up members too."""

from collections.abc import Sequence
from random import Random

from bot.ai import Level, at_once
from bot.engine import Game, Record, result_of, shuffle, view_of
from bot.storage import Author, Ending, LadderGame, LoggedMove, NewGame, Outcome, Player, Store, TableChange
from bot.tables import Setup
from bot.tables.ladder import next_opponent

_APART = 3 * 3600
_SOLO_SHARE = 0.3


def played_out(game: Game, levels: Sequence[Level] = ()) -> Game:
    """Finish a game with these levels in its seats, or else with easy in all."""
    while not game.over:
        turn = game.bout.turn
        seat = game.legal()[0].seat if turn is None else turn
        game = game.play(at_once(levels[seat] if levels else Level.EASY, view_of(game, seat)))
    return game


async def play_history(store: Store, guild: int, members: list[Player], games: int, now: float, rng: Random) -> None:
    setup = Setup()
    players: tuple[Player, ...]
    for number in range(1, games + 1):
        climber, level = rng.choice(members[1:] or members), None  # the visitor starts at the foot of the ladder
        if rng.random() < _SOLO_SHARE:
            level = next_opponent((await store.boards.progress(climber.user or 0)).beaten)
            players = (climber, Player(None, level=level))
        else:
            players = tuple(rng.sample(members, rng.randint(2, 4)))
        record = Record(setup.house.rules, shuffle(setup.house, len(players), rng))
        levels = [Level(player.level or Level.MEDIUM) for player in players]  # members play well enough to climb
        game, at = played_out(record.replay(), levels), now - (games - number) * _APART - 1
        authors = [Author.COMPUTER if player.level else Author.PERSON for player in players]
        moves = tuple(LoggedMove(index, move, authors[move.seat], at) for index, move in enumerate(game.moves))
        dealt = NewGame(record, players, setup.to_json(), number, at)
        outcome = Outcome(Ending.PLAYED_OUT, result_of(game), at)
        won = outcome.result is not None and outcome.result.fool == 1
        ladder = LadderGame(climber.user, level.number, climbing=True, won=won) if level and climber.user else None
        await store.tables.save(TableChange(number, guild, "{}", number, dealt, moves, outcome, ladder=ladder))
        await store.tables.remove(number)
