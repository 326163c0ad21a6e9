"""The largest night that there can be fits in Discord's messages, in every language."""

import pytest
from simcord.components import walk_components

from bot.nights import attendance, night_view_of
from bot.tables import Person
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.nights import organising, private, public
from bot.ui.translator import Translator, languages
from tests.support.night_steps import SteppedNight


def phases(name):
    stepped = SteppedNight(60, rounds=2)
    for user in range(1, 61):
        stepped.do(attendance.mark_present, Person(user, name, username=f"_._._._._._._._._._._.{user}"))
    yield stepped.night
    stepped.now += 3600
    yield stepped.do(attendance.begin, 1).night
    stepped.night = stepped.night._replace(entrants=tuple(each._replace(away=False) for each in stepped.night.entrants))
    for _ in range(3):
        yield stepped.wait(120).night
        yield (after := stepped.finish_round().night)
        yield with_every_note(after)


def with_every_note(night):
    """The computer has played for some, others were removed, and the first round was all draws."""
    games = (
        each._replace(played_for=each.users[::2], places=(each.users,) if each.round == 1 else each.places)
        for each in night.games
    )
    entrants = (each._replace(left=True, removed=True) if each.user % 3 == 0 else each for each in night.entrants)
    return night._replace(games=tuple(games), entrants=tuple(entrants))


@pytest.mark.parametrize("name", ["*_" * 16, "👩‍👩‍👧‍👦" * 4, "Ann"])
@pytest.mark.parametrize("language", languages())
def test_sixty_namesakes_fit(language, name):
    display = Display(Translator(language), CardLabels(), pictures=True)
    for seen in map(night_view_of, phases(name)):
        own = seen.seen_by(60)
        hands = [private.screen(display, own, showing, asleep=False) for showing in (0, 1)]
        for screen in (public.screen(display, seen), organising.screen(display.words, own), *hands):
            parts = list(walk_components(screen.parts))
            assert len(parts) <= 40
            assert sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in parts) <= 4000
            assert all(part["content"] for part in parts if "content" in part)
            assert all(0 < len(part["options"]) <= 25 for part in parts if "options" in part)


def test_the_result_lists_all_sixty_when_their_names_are_of_an_ordinary_length():
    stepped = SteppedNight(60, rounds=1).begin().finish_round().wait(20).finish_round()
    said = str(public.screen(Display(Translator(), CardLabels()), night_view_of(stepped.night))).replace("\\xa0", " ")
    assert all(f" Player {user} **" in said for user in range(1, 61))


def test_a_hand_that_stops_updating_keeps_no_countdown():
    display, seen = (
        Display(Translator(), CardLabels()),
        night_view_of(SteppedNight(4).begin().finish_round().night).seen_by(1),
    )
    drawn = [str(private.screen(display, seen, 0, asleep=asleep)) for asleep in (False, True)]
    assert ["<t:" in each for each in drawn] == [True, False]
