"""The largest hands, bouts and names fit Discord's limits, in every language, in text and with emojis."""

from itertools import product
from random import Random

import pytest
from simcord.components import walk_components

from bot.ai import Advice, Level, Reason
from bot.engine import PRESETS, Action, Limit, Rules, full_deck, result_of
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Ending, Milestone, Outcome, RecordedResult
from bot.tables import ClockAction, Pace, Phase, Seat, Setup, Table, Venue, table_view_of
from bot.tables.gathering.invitations import LONGEST_QUEUE
from bot.tables.playing import play
from bot.ui import options
from bot.ui.art import EMOJI_NAMES
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.tables import banter, hand, house_rules, players_panel
from bot.ui.screens.tables import table as table_screen
from bot.ui.translator import Translator, languages
from tests.support.notation import play as moved
from tests.support.notation import position

LONGEST_ID = 2**63 - 1
USERS = range(LONGEST_ID - 6, LONGEST_ID)
DECK = [str(card) for card in full_deck(52)]


@pytest.fixture(params=[*product(languages(), (False, True)), ("ru", "words")], ids=str)
def display(request):
    language, emojis = request.param
    if emojis == "words":
        return Display(Translator(language), CardLabels(aloud=Translator(language)), pictures=True)
    return Display(
        Translator(language), CardLabels(dict.fromkeys(EMOJI_NAMES, LONGEST_ID) if emojis else None), pictures=True
    )


def in_an_inbox(display):
    return display._replace(away_from="*." * 50)


def crowded(game=None):
    seats = tuple(Seat(user, "*." * 16, clock_action=ClockAction.PLAYED, points=2) for user in USERS)
    table = Table(LONGEST_ID, Venue(1, 2, 3), USERS[0], Setup(match=True, hints=True), seats, 2e9)
    if game is None:
        return table
    table = table._replace(phase=Phase.PLAYING, round=999, game=game, game_id=LONGEST_ID)
    table = table._replace(votes=tuple(USERS[1:]), votes_until=2e9)
    return table if game.over else play.restart_clocks(table, Moment(2e9, Random(1)))


def assert_fits(screen):
    parts = list(walk_components(list(screen.parts)))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert all(part["content"] for part in parts if "content" in part)
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    assert all(len(part.get("label", "")) <= 80 and len(part.get("placeholder", "")) <= 150 for part in parts)
    assert all(1 <= len(part["components"]) <= 5 for part in parts if part["type"] == 1)
    for option in (option for part in parts for option in part.get("options", ())):
        assert len(option["label"]) <= 100
        assert len(option.get("description", "")) <= 100


def assert_every_screen_fits(display, game):
    table = crowded(game)._replace(setup=Setup(pace=Pace.SLOW, match=True, hints=True))  # for Throw in for me
    assert_fits(table_screen.screen(display, table_view_of(table, None)))
    for user in USERS[:2]:
        seen = table_view_of(table, user)
        advice = Advice(seen.view.legal[0], Reason.BEST_ODDS) if seen.view.legal else None
        busy = hand.HandState(refused=Refused(Refusal.EARLIER_BOUT), advice=advice, asleep=True)
        assert_fits(hand.screen(display, seen, busy._replace(picker=banter.Picker(too_soon=True)), None))
        assert_fits(hand.screen(in_an_inbox(display), seen, busy._replace(asleep=False), None))
        for question in (None, *{move.card for move in seen.view.legal if move.action is Action.COVER}):
            for page in range(1 if question else 3):
                assert_fits(hand.screen(display, seen, busy._replace(question=question, page=page), None))


@pytest.mark.parametrize("held", [1, 12, 13, 24, 25, 26, 46])
def test_hands_of_every_size(display, held):
    big, others = " ".join(DECK[-held:]), DECK[1:5]
    assert_every_screen_fits(display, position(trump="c", hands=[big, DECK[5], *others]))
    game = position(trump="c", hands=[DECK[5], big, *others], transfer=True)
    assert_every_screen_fits(display, moved(game, f"0 attack {DECK[5]}"))


def test_the_largest_bout_and_the_longest_question(display):
    hearts = [card for card in DECK if card.endswith("h")]
    diamonds = [card for card in DECK if card.endswith("d")]
    attacks = [card for card in DECK if card[-1] in "cs"][:22]
    hands = [" ".join(attacks), " ".join(hearts + diamonds[:-1]), "Kc", "Ks", "Ac", "As"]
    game = position(trump="d", hands=hands, rules=Rules(limit=Limit.HAND))
    for rank in range(11):
        game = moved(game, f"0 attack {attacks[2 * rank]}", f"0 attack {attacks[2 * rank + 1]}")
        game = moved(game, f"1 cover {attacks[2 * rank]} {diamonds[rank + 1]}")
        assert_every_screen_fits(display, game)
    assert len(game.bout.uncovered) == 11


def test_a_fool_who_holds_nearly_the_whole_deck(display):
    game = position(trump="c", hands=["6d", " ".join(card for card in DECK[1:] if card != "6d"), "", "", "", ""])
    game = moved(game, "0 attack 6d", "1 take")
    table = crowded(game)._replace(phase=Phase.BETWEEN, outcome=Outcome(Ending.PLAYED_OUT, result_of(game), 0))
    for milestone in Milestone:
        table = table._replace(recorded=RecordedResult(10**6, 10**5, milestone, 10**5))
        assert_fits(table_screen.screen(display, table_view_of(table, None)))
        assert_fits(hand.screen(in_an_inbox(display), table_view_of(table, USERS[0]), hand.HandState(), None))


def test_a_team_of_fools_who_hold_nearly_the_whole_deck(display):
    held = [card for card in DECK[1:] if card != "6d"]
    hands = ["6d", " ".join(held[:-2]), "", held[-2], "", held[-1]]
    game = moved(position(trump="c", hands=hands, teams=True), "0 attack 6d", "1 take")
    table = crowded(game)._replace(phase=Phase.BETWEEN, outcome=Outcome(Ending.PLAYED_OUT, result_of(game), 0))
    seats = tuple(seat._replace(order=number) for number, seat in enumerate(table.seats))
    table = table._replace(seats=seats, setup=Setup(PRESETS["teams"], match=True))
    for milestone in Milestone:
        recorded = RecordedResult(10**6, 10**5, milestone, 10**5, ((1, 10**5), (3, 10**5), (5, 10**5)), (1, 3, 5))
        assert_fits(table_screen.screen(display, table_view_of(table._replace(recorded=recorded), None)))


def test_the_lobby_and_house_rules(display):
    table = crowded()._replace(called=tuple(USERS[1:5]), deadline=2e9).with_seat(5, user=None, level=Level.HARD)
    table = table.with_guest_list(queue=tuple(Seat(user, "*." * 16) for user in range(1, LONGEST_QUEUE + 1)))
    assert_fits(table_screen.screen(display, table_view_of(table, None)))
    assert_fits(players_panel.screen(display, table, USERS[0], private_thread=False))
    for page in options.pages():
        assert_fits(house_rules.for_lobby(display, table, USERS[0], page, None, None))


@pytest.mark.parametrize(("cards", "pictured"), [(6, True), (11, True), (19, False), (23, False)])
def test_a_hand_too_tall_for_a_phone_has_text_in_place_of_its_picture(cards, pictured):
    display = Display(Translator(), CardLabels(dict.fromkeys(EMOJI_NAMES, 1)), pictures=True)
    game = position(trump="h", hands=[" ".join(DECK[:cards]), " ".join(DECK[-10:-4]), *DECK[-4:]])
    table = crowded(game)._replace(setup=Setup())
    screen = hand.screen(display, table_view_of(table, USERS[0]), hand.HandState(), None)
    said = "".join(part.get("content", "") for part in walk_components(list(screen.parts)))
    assert (screen.picture is not None, "Trump" not in said) == (pictured, pictured)


@pytest.mark.parametrize("language", languages())
def test_the_fullest_hand_has_room_for_the_guests_menu(language):
    display = Display(Translator(language, guests=True), CardLabels(dict.fromkeys(EMOJI_NAMES, 1)), pictures=True)
    game = position(trump="c", hands=[DECK[5], " ".join(DECK[-26:]), *DECK[1:5]], transfer=True)
    table = crowded(moved(game, f"0 attack {DECK[5]}"))
    for hints, picker in product((False, True), (None, banter.Picker())):
        seen = table_view_of(table._replace(setup=Setup(hints=hints)), USERS[1])
        assert_fits(screen := hand.screen(display, seen, hand.HandState(asleep=True, picker=picker), None))
        assert picker or "durak:menu" in str(screen.parts)
