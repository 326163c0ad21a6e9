"""Finished games for the demo's boards. The easy computer player chooses every move, for the made-up members too."""

from random import Random

from bot.ai import Level, easy
from bot.engine import Game, Record, result_of, shuffle, view_of
from bot.storage import Author, Ending, LoggedMove, NewGame, Outcome, Player, Store, TableChange
from bot.tables import Setup

_APART = 3 * 3600
_SOLO_SHARE = 0.15


def played_out(game: Game) -> Game:
    while not game.over:
        turn = game.bout.turn
        game = game.play(easy(view_of(game, game.legal()[0].seat if turn is None else turn)))
    return game


async def play_history(store: Store, guild: int, members: list[Player], games: int, now: float, rng: Random) -> None:
    setup = Setup()
    players: tuple[Player, ...]
    for number in range(1, games + 1):
        if rng.random() < _SOLO_SHARE:
            players = (rng.choice(members), Player(None, level=Level.EASY))
        else:
            players = tuple(rng.sample(members, rng.randint(2, 4)))
        record = Record(setup.house.rules, shuffle(setup.house, len(players), rng))
        game, at = played_out(record.replay()), now - (games - number) * _APART - 1
        authors = [Author.COMPUTER if player.level else Author.PERSON for player in players]
        moves = tuple(LoggedMove(index, move, authors[move.seat], at) for index, move in enumerate(game.moves))
        dealt = NewGame(record, players, setup.to_json(), number, at)
        outcome = Outcome(Ending.PLAYED_OUT, result_of(game), at)
        await store.tables.save(TableChange(number, guild, "{}", number, dealt, moves, outcome))
        await store.tables.remove(number)
