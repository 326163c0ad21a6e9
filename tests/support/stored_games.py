"""Games for the storage tests to save."""

from dataclasses import replace
from itertools import count
from random import Random

from bot.engine import Game, HouseRules, Record, Result, Rules, conceded, result_of, shuffle
from bot.storage import Author, Ending, LoggedMove, NewGame, Outcome, Player, TableChange

GUILD, OTHER_GUILD = 700 << 22, 701 << 22  # on shards 0 and 1 of two
ANNA, BORIS, VERA, GLEB = (
    Player(900_000_000_000_000_001 + number, name) for number, name in enumerate(["Anna", "Boris", "Вера", "Gleb"])
)
COMPUTER = Player(None, "", "easy")
NOON = 1_781_092_800.0  # Wednesday 10 June 2026, UTC
DAY = 86_400

_ids = count(3 << 60)  # clear of the ids in tests/fixtures


def dealt(*players, guild=GUILD, at=NOON, seed=0, teams=False):
    """Return the change that deals a game at a new table."""
    house = HouseRules(Rules(teams=teams))
    record = Record(house.rules, shuffle(house, len(players), Random(seed)))
    table = next(_ids)
    return TableChange(table, guild, "{}", next(_ids), NewGame(record, players, '{"pace": "normal"}', table, at))


def played(deal, moves=None, seed=0):
    """Add random legal moves to a change: so many of them, or all of them and the outcome."""
    rng, at = Random(seed), deal.new_game.at
    game = Game.start(deal.new_game.record.rules, deal.new_game.record.deal)
    logged = []
    while not game.over and len(logged) != moves:
        move = rng.choice(game.legal())
        game = game.play(move)
        logged.append(LoggedMove(len(logged), move, rng.choice(list(Author)), at + len(logged)))
    outcome = Outcome(Ending.PLAYED_OUT, result_of(game), at + len(logged)) if game.over else None
    return replace(deal, moves=tuple(logged), outcome=outcome)


def lost_by_last(*players, guild=GUILD, at=NOON, epaulettes=0):
    """Make a whole game in which the players go out in the order given."""
    last = len(players) - 1
    result = Result(tuple((seat,) for seat in range(len(players))), last, last - 1, epaulettes)
    return replace(dealt(*players, guild=guild, at=at), outcome=Outcome(Ending.PLAYED_OUT, result, at))


def lost_by_team(winners, fools, guild=GUILD, at=NOON):
    """Make a team game whose winners have the even seats."""
    players = [player for pair in zip(winners, fools, strict=True) for player in pair]
    result = Result((tuple(range(0, len(players), 2)), tuple(range(1, len(players), 2))), fool=1, maker=0)
    return replace(dealt(*players, guild=guild, at=at, teams=True), outcome=Outcome(Ending.PLAYED_OUT, result, at))


def given_up(*players, bout=1, idlers=None, teams=False, seed=0, guild=GUILD, at=NOON):
    """Make a game whose last seat concedes as `bout` begins, or in which the computer then plays for `idlers`."""
    deal, rng = dealt(*players, guild=guild, at=at, seed=seed, teams=teams), Random(seed)
    game, logged, last = deal.new_game.record.replay(), [], len(players) - 1
    while not game.over and (idlers or game.bout.number < bout):
        move = rng.choice(game.legal())
        absent = players[move.seat].level or (game.bout.number >= bout and move.seat in idlers)
        logged.append(LoggedMove(len(logged), move, Author.COMPUTER if absent else Author.PERSON, at))
        game = game.play(move)
    if idlers:
        return replace(deal, moves=tuple(logged), outcome=Outcome(Ending.PLAYED_OUT, result_of(game), at))
    return replace(deal, moves=tuple(logged), outcome=Outcome(Ending.CONCEDED, conceded(game, last), at))


def drawn(*players, at=NOON):
    result = Result((tuple(range(len(players))),), None)
    return replace(dealt(*players, at=at), outcome=Outcome(Ending.PLAYED_OUT, result, at))


def called_off(*players, at=NOON):
    return replace(dealt(*players, at=at), outcome=Outcome(Ending.CALLED_OFF, None, at))


async def finish(store, change):
    """Save a finished game and remove its table, as the bot does."""
    recorded = await store.tables.save(change)
    await store.tables.remove(change.table)
    return recorded


def any_team_result(rng, seats):
    if rng.random() < 0.1:
        return Result((tuple(range(seats)),), None)
    winners, fools = rng.sample([tuple(range(side, seats, 2)) for side in (0, 1)], 2)
    return Result((winners, fools), rng.choice(fools), rng.choice(winners), rng.choice([0] * 8 + [1, 2]))


def any_result(rng, seats):
    """Draw an order of going out with shared places, and now and then a draw or epaulettes."""
    order = rng.sample(range(seats), seats)
    if rng.random() < 0.1:
        return Result((*((seat,) for seat in order[:-2]), tuple(order[-2:])), None)
    places = [(order[0],)]
    for seat in order[1:-1]:
        places[-1:] = [(*places[-1], seat)] if rng.random() < 0.2 else [places[-1], (seat,)]
    return Result((*places, (order[-1],)), order[-1], order[-2], rng.choice([0] * 8 + [1, 2]))
