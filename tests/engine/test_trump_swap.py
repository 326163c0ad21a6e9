from bot.engine import Card, Deal, Game, Record, Rules, Swap, full_deck, view_of
from tests.support.notation import cards, holds, play, position

SWAPPING = Rules(trump_swap=True)
TWO, NINE, ACE = cards("2h 9s As")


def after_a_bout(stock, rules=SWAPPING):
    """Build a game of 52 cards in which hearts are trumps and each seat draws one card."""
    game = position(trump="h", hands=["9c 3s 4s 5s 6s 7s", "Jc 3d 4d 5d 6d 7d"], stock=stock, rules=rules)
    return play(game, "0 attack 9c", "1 cover 9c Jc", "0 pass")


def test_whoever_is_dealt_the_lowest_trump_exchanges_it_for_the_turned_card():
    deal = Deal(2, full_deck(24), lead=1, announced=NINE)
    game = Game.start(SWAPPING, deal)
    assert holds(game, 1, "9d As 10d 10s Jd Js")
    assert (game.stock[-1], len(game.stock), game.bout.attacker) == (NINE, 12, 1)
    view = view_of(game, 0)
    assert view.swap == Swap(seat=1, gave=NINE, got=ACE, after_bout=0)
    assert (view.turned, view.announced, view.known) == (NINE, NINE, (set(), {ACE}))
    assert Record.of(game) == Record(SWAPPING, deal, ())


def test_whoever_draws_the_lowest_trump_exchanges_it_after_the_whole_draw():
    game = after_a_bout("2h 8d Kh")
    assert holds(game, 0, "Kh 3s 4s 5s 6s 7s")
    assert game.stock == (TWO,)
    assert view_of(game, None).swap == Swap(seat=0, gave=TWO, got=Card.parse("Kh"), after_bout=1)


def test_everyone_knows_who_draws_the_swapped_trump_in_the_end():
    game = play(after_a_bout("2h 8d Kh"), "1 attack 3d", "0 take", "1 pass")
    assert view_of(game, None).known == (set(cards("Kh 3d")), {TWO})


def test_nothing_is_exchanged_once_the_draw_has_emptied_the_stock():
    game = after_a_bout("2h Kh")
    assert (TWO in game.hands[0], game.swap) == (True, None)


def test_only_the_decks_lowest_trump_is_exchanged():
    assert after_a_bout("3h 8d 2h Kh").swap is None


def test_without_the_option_nothing_is_exchanged():
    game = after_a_bout("2h 8d Kh", Rules())
    assert (TWO in game.hands[0], game.swap) == (True, None)
