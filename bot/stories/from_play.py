"""Finds the stories in a game's own cards and moves. It reads a view, so it cannot tell of a hidden card."""

from collections import Counter
from collections.abc import Collection, Iterator

from bot.engine import HAND_SIZE, Action, Card, Result, View
from bot.engine.cards import ACE
from bot.stories.story import Story
from bot.stories.story import StoryKind as Kind

_MANY_TRUMPS = 4
_HUGE_TAKE = 10  # cards, as are the next three
_BIG_HAND = 12
_CLEAR_LEAD = 4
_FEW_CARDS = 3
_SEVERAL_BOUTS = 3
_MARATHON = 25  # bouts
_SMALL_RANK = 7
_ACTIONS_THAT_SHED = (Action.ATTACK, Action.COVER, Action.TRANSFER)


def from_play(view: View, result: Result, computers: Collection[int] = (), away: Collection[int] = ()) -> list[Story]:
    """Return the true stories, which are always of two kinds or more. Those of a concession or a draw all say so."""
    if result.fool is None:
        return list(_draw(view))
    if not view.over:
        return list(_concession(view, result.fool, result.maker))
    assert result.maker is not None
    holders = sorted((seat for seat in result.fools if view.counts[seat]), key=lambda seat: -view.counts[seat])
    fool, maker = holders[0], result.maker
    found = [Story(Kind.MAKER, fool, maker), *_finish(view, result, fool, maker), *_course(view, fool, maker)]
    for seat in holders:
        found += [*_hand(view, seat), *_takes(view, seat)]
        found += [Story(Kind.ABSENT, seat)] if seat in away else []
    found += [Story(Kind.STAND_IN, fool, maker)] if maker in away else []
    if view.rules.teams:
        found += _teams(view, result, fool, maker)
    elif (fool in computers) != (maker in computers):
        found.append(Story(Kind.COMPUTER_LOST if fool in computers else Kind.COMPUTER_WON, fool, maker))
    return found


def _draw(view: View) -> Iterator[Story]:
    yield Story(Kind.NO_FOOL, figure=len(view.past))
    if any(view.counts):
        yield Story(Kind.STALEMATE)
    else:
        defender = view.past[-1].defender
        yield Story(Kind.LAST_DEFENCE, other=defender, card=_last_card(view, defender))


def _concession(view: View, fool: int, maker: int | None) -> Iterator[Story]:
    if view.rules.teams:
        yield from (Story(Kind.TEAM_CONCEDED, fool), Story(Kind.TEAM_WALKOVER, fool, maker))
        return
    bout = view.bout.number
    yield Story(Kind.CONCEDED, fool)
    yield Story(Kind.CONCEDED_EARLY if bout <= _SEVERAL_BOUTS else Kind.CONCEDED_LATE, fool, figure=bout)
    if maker is not None:  # nobody is, when several computers were still in
        yield Story(Kind.WALKOVER, fool, maker)
        if view.counts[fool] + _CLEAR_LEAD <= view.counts[maker]:
            yield Story(Kind.CONCEDED_AHEAD, fool, maker)
    if view.counts[fool] >= _BIG_HAND:
        yield Story(Kind.CONCEDED_BURIED, fool, figure=view.counts[fool])


def _hand(view: View, fool: int) -> Iterator[Story]:
    """Yield the stories of the cards that a fool turned over."""
    held, trump_ace = view.known[fool], Card(ACE, view.trump)
    trumps = sum(card.suit == view.trump for card in held)
    fours = [rank for rank, times in Counter(card.rank for card in held).items() if times == 4]
    yield Story(Kind.LEFT_HOLDING, fool, figure=len(held))
    if fours:
        yield Story(Kind.FOUR_ACES if ACE in fours else Kind.FOUR_OF_A_KIND, fool)
    if trump_ace in held:
        yield Story(Kind.TRUMP_ACE, fool, card=trump_ace)
    if trumps >= _MANY_TRUMPS:
        yield Story(Kind.TRUMPS, fool, figure=trumps)
    if not trumps and len(held) > _FEW_CARDS:
        yield Story(Kind.NO_TRUMPS, fool, figure=len(held))
    if len(held) >= _BIG_HAND:
        yield Story(Kind.BIG_HAND, fool, figure=len(held))
    if view.turned in held and view.deck_size > HAND_SIZE * len(view.counts):
        yield Story(Kind.TURNED_CARD, fool, card=view.turned)


def _takes(view: View, fool: int) -> Iterator[Story]:
    attacked = [bout for bout in view.past if bout.defender == fool]
    taken = [bout for bout in attacked if bout.taken]
    if (most := max((len(bout.cards) for bout in taken), default=0)) >= _HUGE_TAKE:
        yield Story(Kind.HUGE_TAKE, fool, figure=most)
    if len(taken) == len(attacked) >= _SEVERAL_BOUTS:
        yield Story(Kind.NO_DEFENCE, fool, figure=len(taken))
    if (came_back := max((len(bout.cards) for bout in taken if bout.opener == fool), default=0)) > _FEW_CARDS:
        yield Story(Kind.BOOMERANG, fool, figure=came_back)


def _finish(view: View, result: Result, fool: int, maker: int) -> Iterator[Story]:
    if result.epaulettes:
        yield Story(Kind.EPAULETTES, view.past[-1].defender, maker, result.epaulettes)
    last = view.past[-1]
    unplayed = view.known[fool].difference(last.cards)
    if last.defender == fool and len(unplayed) == len(last.uncovered) == 1 and view.counts[fool] == sum(view.counts):
        yield Story(Kind.ONE_CARD, fool, card=min(unplayed))  # had it beaten the last attack, the game was a draw
    card = _last_card(view, maker)
    if card.rank <= _SMALL_RANK and card.suit != view.trump:
        yield Story(Kind.SMALL_FINISH, fool, maker, card=card)


def _course(view: View, fool: int, maker: int) -> Iterator[Story]:
    """Yield the stories of how the game went from the deal to the end."""
    if len(view.past) >= _MARATHON:
        yield Story(Kind.MARATHON, fool, figure=len(view.past))
    takes = [bout.taken for bout in view.past if bout.defender == maker]
    if len(takes) >= _SEVERAL_BOUTS and not any(takes):
        yield Story(Kind.UNTOUCHED, fool, maker)
    after_bouts = list(_counts_after_each_bout(view))
    if (most := max(counts[maker] for counts, _ in after_bouts)) >= _BIG_HAND:
        yield Story(Kind.COMEBACK, fool, maker, most)
    leads = (counts[maker] - counts[fool] for counts, deck in after_bouts if not deck)
    if (lead := max(leads, default=0)) >= _CLEAR_LEAD and not view.rules.teams:
        yield Story(Kind.LEAD_LOST, fool, maker, lead)


def _teams(view: View, result: Result, fool: int, maker: int) -> Iterator[Story]:
    out = [seat for seat in result.fools if not view.counts[seat]]
    if not out:
        yield Story(Kind.TEAM_SWEPT, fool, maker)
    elif len(out) == len(result.fools) - 1:
        yield Story(Kind.LEFT_BEHIND, fool, out[0], view.counts[fool])


def _last_card(view: View, seat: int) -> Card:
    return next(move.card for move in reversed(view.past[-1].moves) if move.seat == seat and move.card)


def _counts_after_each_bout(view: View) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield how many cards each seat and the deck held once everyone had drawn. Replaying would cost far more."""
    seats = len(view.counts)
    counts, deck = [HAND_SIZE] * seats, view.deck_size - HAND_SIZE * seats
    for bout in view.past:
        for move in bout.moves:
            counts[move.seat] -= move.action in _ACTIONS_THAT_SHED
        counts[bout.defender] += len(bout.cards) if bout.taken else 0
        clockwise = [(bout.opener + step) % seats for step in range(seats)]
        for seat in sorted(clockwise, key=bout.defender.__eq__) if deck else ():
            drawn = min(deck, max(0, HAND_SIZE - counts[seat]))
            counts[seat], deck = counts[seat] + drawn, deck - drawn
        yield tuple(counts), deck
