"""Every reason, prompt and tip against the whole game, over thousands of turns under random rules.

Each check says what the English line claims, using the engine and the hidden cards, and nothing from `bot/ai`.
"""

import re
from collections import Counter
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from bot.ai import Budget, Reason
from bot.ai.coach.hints import advise, explain, guess
from bot.engine import Action, Card, view_of
from bot.engine.cards import ACE
from bot.runtime.clock import Moment
from bot.tables import Phase, Seat, Setup, Table, Venue, table_view_of
from bot.tables.playing import play
from bot.ui.screens.tables.prompt import prompt
from bot.ui.translator import ENGLISH, LOCALES
from tests.support.ai_positions import position, random_game
from tests.support.endings import small_endings, worth

DRAWS, WINS = 0, 1


@pytest.fixture(scope="module")
def games():
    return [game for seed in range(60) for game in list(random_game(seed))[-150::2]]


def price(game, card):
    return card.suit == game.trump, card.rank


def beaters(game, cards, attack):
    return {card for card in cards if card.beats(attack, game.trump)}


def beats_off(game, cards):
    attacks = game.bout.uncovered
    useful = {card for attack in attacks for card in beaters(game, cards, attack)}
    return all(beaters(game, useful, attack) for attack in attacks) and any(
        all(card.beats(attack, game.trump) for card, attack in zip(order, attacks, strict=True))
        for order in permutations(useful, len(attacks))
    )


def next_holder(game, seat):
    seats = len(game.hands)
    return next(other % seats for other in range(seat + 1, seat + seats) if game.hands[other % seats])


def is_true(game, move, reason):
    seat, action, card, target = move
    bout, hand, legal, after = game.bout, game.hands[seat], game.legal(seat), game.play(move)
    attack, throws = action is Action.ATTACK, [each.card for each in legal if each.action is Action.ATTACK]
    waited_for = bout.turn in (None, seat)
    partners = [other for other in range(seat % 2, len(game.hands), 2) if other != seat and game.rules.teams]
    claims = {
        Reason.ONLY_MOVE: lambda: legal == [move] and waited_for,
        Reason.LAST_CARD: lambda: hand == {card} and not after.hands[seat] and not game.stock,
        Reason.UNBEATABLE: lambda: attack and not beaters(game, game.hands[bout.defender], card),
        Reason.LEAD_PAIR: lambda: attack and bout.limit > 1 and any(card.rank == each.rank for each in hand - {card}),
        Reason.PARTNER_FOLLOWS: lambda: any(each.rank == card.rank for one in partners for each in game.hands[one]),
        Reason.CHEAPEST: lambda: all(price(game, each) >= price(game, card) for each in hand),
        Reason.CHEAPEST_COVER: lambda: card == min(beaters(game, hand, target), key=lambda each: price(game, each)),
        Reason.ONLY_COVER: lambda: beaters(game, hand, target) == {card},
        Reason.PILE_ON: lambda: attack and bout.taken,
        Reason.THROW_IN: lambda: attack and bout.pairs and card in after.bout.uncovered and not bout.taken,
        Reason.NO_NEW_RANK: lambda: action is Action.COVER and any(each.rank == card.rank for each in bout.cards),
        Reason.TRANSFER: lambda: seat == bout.defender and after.bout.defender == next_holder(game, seat),
        Reason.TEAM_TRANSFER: lambda: partners and seat == bout.defender and after.bout.defender % 2 != seat % 2,
        Reason.SHOW: lambda: card.suit == game.trump and card in after.hands[seat] and after.bout.defender != seat,
        Reason.CANNOT_COVER: lambda: action is Action.TAKE and not beats_off(game, hand),
        Reason.TAKE_KEEP_TRUMPS: lambda: (
            action is Action.TAKE
            and beats_off(game, hand)
            and not beats_off(game, {each for each in hand if each.suit != game.trump})
        ),
        Reason.PASS_KEEP_TRUMPS: lambda: action is Action.PASS and {each.suit for each in throws} == {game.trump},
        Reason.HOLD_BACK: lambda: action is Action.PASS and throws,
        Reason.WAIT: lambda: bout.uncovered and not bout.taken and not waited_for,
        Reason.BEST_ODDS: lambda: len(legal) > 1 or not waited_for,
    }
    return bool(claims[reason]())


def test_every_reason_is_true_of_every_move_that_gets_it(games):
    seen, turns = Counter(), 0
    for game in games:
        for seat in {move.seat for move in game.legal()}:
            view = view_of(game, seat)
            turns += 1
            for move, reason in (guess(view), *(explain(view, move) for move in view.legal)):
                assert is_true(game, move, reason), (reason, str(move), game)
                seen[reason] += 1
    assert turns > 3000
    assert set(Reason) - set(seen) == {Reason.SOLVED_WIN, Reason.SOLVED_DRAW}


def test_a_searched_hint_is_true_and_a_solved_one_holds_against_a_search_of_the_engines_own_moves(games):
    for game in [game for game in games if game.stock][::20]:
        seat = game.legal()[0].seat
        assert is_true(game, *advise(view_of(game, seat), Budget(playouts=10), 0))
    seen = Counter()
    for game in (position(["6c 6s", "7c 7s"]), *(game for game, _ in small_endings(range(20)))):
        for seat in {move.seat for move in game.legal()}:
            move, reason = advise(view_of(game, seat), Budget(playouts=1000), 0)
            seen[reason] += 1
            if reason is Reason.SOLVED_WIN:
                assert worth(game.play(move), seat, hasty=1 - seat) == WINS
            elif reason is Reason.SOLVED_DRAW:
                assert worth(game.play(move), seat, hasty=1 - seat) == DRAWS == worth(game, seat, hasty=seat)
            else:
                assert is_true(game, move, reason)
    assert seen[Reason.SOLVED_WIN] and seen[Reason.SOLVED_DRAW]


# A display that translates nothing, so that each line is its key and its values.
BARE = SimpleNamespace(
    words=lambda key, **values: (key, values),
    name=lambda table, seat: seat,
    card=str,
    card_labels=SimpleNamespace(card=str, suit=str, listed=lambda cards: " ".join(map(str, cards))),
)


def line_is_true(game, table, seat, key, values):
    bout, hand, legal, trump = game.bout, game.hands[seat], game.legal(seat), game.trump
    attacks, can = bout.uncovered, {move.action for move in legal}
    defending = seat == bout.defender and attacks and not bout.taken
    facts = {
        "defender": lambda: bout.defender,
        "attacker": lambda: bout.attacker,
        "trump": lambda: trump,
        "cards": lambda: " ".join(map(str, attacks)),
        "suit": lambda: attacks[0].suit,
        "rank": lambda: attacks[0].face,
        "card": lambda: str(Card(attacks[0].rank, trump)),
    }
    if any(value != facts[name]() for name, value in values.items()):
        return False

    def only(plain, ace):
        return defending and [(each.suit != trump, each.rank == ACE) for each in attacks] == [(plain, ace)]

    def handed_to():
        return game.play(next(move for move in legal if move.action is Action.TRANSFER)).bout.defender

    out, teams = seat not in game.playing, game.rules.teams
    may_throw = Action.ATTACK in can and bout.pairs and (table.reserved_until is None or seat == bout.attacker)
    open_to_throws = bout.pairs and len(bout.pairs) < bout.limit and set(game.throwers) - bout.passed
    claims = {
        "prompt-lead": lambda: not bout.pairs and Action.ATTACK in can,
        "prompt-leading": lambda: not bout.pairs and seat not in (bout.attacker, bout.defender),
        "prompt-leading-at-you": lambda: not bout.pairs and seat == bout.defender,
        "prompt-beat": lambda: can == {Action.COVER, Action.TAKE},
        "prompt-beat-or-transfer": lambda: {Action.COVER, Action.TAKE} < can,
        "prompt-transfer": lambda: {Action.TAKE} < can and Action.COVER not in can,
        "prompt-must-take": lambda: can == {Action.TAKE} and not any(beaters(game, hand, each) for each in attacks),
        "prompt-throw": lambda: may_throw and Action.PASS in can and not bout.taken,
        "prompt-throw-taken": lambda: may_throw and Action.PASS in can and bout.taken,
        "prompt-may-add": lambda: may_throw and attacks and not bout.taken,
        "prompt-held-back": lambda: Action.ATTACK in can and not may_throw and game.hands[bout.attacker],
        "prompt-defending": lambda: attacks and not bout.taken,
        "prompt-covered": lambda: bout.pairs and not attacks,
        "prompt-taking": lambda: bout.taken,
        "prompt-you-covered": lambda: seat == bout.defender and bout.pairs and not attacks,
        "prompt-you-take": lambda: seat == bout.defender and bout.taken,
        "prompt-out": lambda: out and not teams,
        "teams-prompt-out": lambda: out and teams and any(each % 2 == seat % 2 for each in game.playing),
        "lesson-lead": lambda: {move.card for move in legal} == hand and not bout.pairs,
        "lesson-cover": lambda: only(plain=True, ace=False),
        "lesson-cover-ace": lambda: only(plain=True, ace=True),
        "lesson-cover-trump": lambda: only(plain=False, ace=False),
        "lesson-cover-top": lambda: only(plain=False, ace=True),
        "lesson-cover-each": lambda: defending and len(attacks) > 1,
        "lesson-transfer": lambda: handed_to() == next_holder(game, seat),
        "teams-lesson-transfer": lambda: teams and handed_to() % 2 != seat % 2,
        "lesson-show": lambda: Action.SHOW in can,
        "lesson-throw": lambda: (
            may_throw and {move.card for move in legal} >= {card for card in hand if card.rank in bout.ranks}
        ),
        "lesson-window": lambda: open_to_throws,
        "teams-lesson-window": lambda: teams and open_to_throws and all(each % 2 != seat % 2 for each in game.throwers),
        "teams-lesson-partner": lambda: teams and seat != bout.defender and seat % 2 == bout.defender % 2 and not legal,
    }
    return bool(claims[key]())


def test_every_prompt_and_tip_is_true_for_every_seat(games):
    seen = Counter()
    for game in games[::2]:
        seats = tuple(Seat(100 + seat, "Ann") for seat in range(len(game.hands)))
        table = Table(1, Venue(1, 2), 100, Setup(), seats, 0)._replace(phase=Phase.PLAYING, game=game)
        table = play.restart_clocks(table, Moment(0, Random(0)))
        for seat in range(len(seats)):
            shown = table_view_of(table, 100 + seat)
            for key, values in filter(None, prompt(BARE, shown, shown.view, seat)):
                assert line_is_true(game, table, seat, key, values), (key, values, seat, game)
                seen[key] += 1
    english = "\n".join(file.read_text("utf-8") for file in (LOCALES / ENGLISH).glob("*.ftl"))
    lines = set(re.findall(r"^((?:teams-)?(?:prompt|lesson)-[\w-]+) =", english, re.MULTILINE))
    assert lines - set(seen) == {"prompt-which", "prompt-how", "prompt-left"}  # no position leads to these
