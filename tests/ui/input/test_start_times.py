from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.storage import zone_of
from bot.ui.input import start_times
from bot.ui.translator import Translator, languages

RIGA = zone_of("Europe/Riga")
NOW = datetime(2026, 10, 21, 9, 30, tzinfo=RIGA).timestamp()  # a Wednesday. The clocks go back on the Sunday

# What is booked at once. With a question mark, what is offered.
SAID = {
    "en": {
        "Wed 21 20:00": ["20", "20:00", "20.00", "2000", "8pm", "8 p.m.", "tonight at 8", "today at 8", "20h"],
        "Wed 21 23:00": ["tonight at 11", "11 tonight", "tonight 11:00", "eleven in the evening"],
        "Wed 21 12:00": ["noon", "12 noon", "12pm", "12:00", "in 2.5 hours", "in 2h30", "in two and a half hours"],
        "Thu 22 00:00": ["midnight", "12am", "tonight at 12", "tonight at midnight", "24:00"],
        "Thu 22 01:00": ["tonight at 1", "tonight 1am"],
        "Wed 21 10:00": ["in 30 minutes", "in half an hour", "30 min", "in 30m", "30 minutes from now"],
        "Wed 21 10:30": ["in an hour"],
        "Wed 21 11:00": ["in an hour and a half"],
        "Wed 21 19:45": ["quarter to 8 tonight", "7:45PM"],
        "Thu 22 08:30": ["08:30", "tomorrow morning at half past eight", "tom 8:30am"],
        "Fri 23 20:00": [
            *("Friday at 8pm", "fri night at 8", "this Friday, 20:00", "Oct 23 8pm", "23rd of October at 8pm"),
            *("10/23 8pm", "23/10 20:00", "2026-10-23 20:00", "the 23rd at 20", "in 2 days at 8pm", "fri 1pm EST"),
            *("в пятницу в 20:00", "Freitag um 20 Uhr", "fri 17:00 UTC", "<t:1792774800:F>", "October 23, 2026 8pm"),
        ],
        "Sun 01 20:00": ["1 Nov 8pm", "Nov 1 8pm", "sun 1 20:00", "8pm on November 1st"],
        "Mon 26 20:00": ["next monday 8pm", "mo 20:00"],
        "Wed 28 09:00": ["wed 09:00", "next wednesday 9am"],
        "Fri 30 20:00": [
            *("friday next week at 8pm", "a week from Friday at 8pm", "8pm a week on friday", "fri in a week 8pm"),
            *("9 days from now at 8pm", "8 days from tomorrow 8pm"),
        ],
        "Wed 28 20:00": ["a week from today at 8pm", "a week from now at 8pm", "in a week at 8pm"],
        "Wed 21 10:10": ["in forty minutes"],
        "Wed 21 10:15": ["in forty-five minutes", "in three quarters of an hour"],
        "Wed 21 20:25": ["twenty five past eight tonight", "eight twenty-five pm"],
        "Fri 30 19:00, Fri 30 20:00, Fri 30 21:00?": ["a week from Friday"],
        "Wed 28 09:00, Wed 04 09:00?": ["a week from wednesday 9am"],
        "Mon 26 20:00, Mon 02 20:00?": ["in a week on monday 8pm"],
        "Thu 22 08:00, Thu 22 20:00?": ["tomorrow at 8", "tomorrow 8:00", "tomorrow 8 o'clock"],
        "Thu 22 10:30, Thu 22 22:30?": ["tomorrow 10:30"],
        "Wed 21 11:00, Wed 21 23:00?": ["11", "at 11"],
        "Fri 23 20:00, Fri 30 20:00?": ["next friday 8pm"],
        "Fri 23 00:00, Sat 24 00:00?": ["friday midnight"],
        "Fri 23 19:00, Fri 23 20:00, Fri 23 21:00?": ["fri", "friday evening"],
        "Sun 25 03:30, Sun 25 03:30?": ["sun 03:30"],
        "Tue 03 20:00?": ["03/11 20:00", "11/03 8pm"],  # or the 11th of March
        "Thu 22 09:25?": ["09:25"],
        "?": ["today 09:00", "25:00", "20:75", "8-10pm", "in 20", "tonight 11am", "fri 22 oct 20:00", "5 Nov 20:00"],
    },
    "de": {
        "Mon 26 20:00": ["Mo 20:00", "Mo. 20 Uhr", "am Montag um 20 Uhr", "Montagabend um acht", "26.10. 20:00"],
        "Thu 22 19:30": ["morgen Abend halb acht", "Do 19.30 Uhr", "22. Oktober 19 Uhr 30", "22.10.2026, 19:30"],
        "Thu 22 10:30": ["morgen 10:30", "morgen früh um halb 11", "tomorrow 10:30am"],
        "Wed 21 11:00": ["heute Morgen um 11", "in anderthalb Stunden", "in 1,5 Stunden"],
        "Fri 23 12:00": ["übermorgen Mittag", "Freitag um 12 Uhr mittags"],
        "Wed 21 20:10": ["um 20.10", "20.10 Uhr", "heute 20.10"],
        "Fri 23 08:00, Fri 23 20:00?": ["um 8 am Freitag"],
        "Wed 21 20:00, Thu 22 08:00?": ["8 Uhr"],
        "Wed 21 09:55": ["in fünfundzwanzig Minuten"],
        "Fri 30 20:00": ["Freitag in einer Woche um zwanzig Uhr"],
        "Thu 29 20:00": ["morgen in einer Woche um 20 Uhr"],
        "Fri 23 09:00": ["Freitagmorgen um 9"],
        "Fri 23 20:00, Fri 30 20:00?": ["nächsten Freitag 20 Uhr"],
    },
    "ru": {
        "Fri 23 20:00": ["в пятницу в 20:00", "пт 20", "23 октября в 8 вечера", "23.10 20.00", "23-го в 20 часов"],
        "Thu 22 19:30": ["завтра в 19.30", "завтра вечером в полвосьмого", "thu 7:30 PM", "в чт в 19 30", "чт 19-30"],
        "Wed 21 14:00": ["в 2 дня", "сегодня в два часа дня", "в 14:00 мск"],
        "Wed 21 10:30": ["через час", "через 60 минут"],
        "Thu 22 01:00": ["в час ночи", "сегодня ночью в 1"],
        "Fri 23 12:00": ["через 2 дня в полдень", "послезавтра в 12 дня"],
        "Wed 21 23:10, Fri 23 19:00, Fri 23 20:00, Fri 23 21:00?": ["23.10"],
        "Wed 21 10:15": ["через сорок пять минут"],
        "Fri 30 20:00": ["через неделю в пятницу в 20:00"],
        "Wed 21 12:02?": ["12.02"],
        "Sat 24 20:00, Sat 31 20:00?": ["в следующую субботу в 20:00"],
    },
    "uk": {
        "Fri 23 20:00": ["у п'ятницю о 20:00", "в п’ятницю о восьмій вечора", "23 жовтня о 20 годині", "пт 20:00"],
        "Sun 25 19:30": ["у неділю ввечері о пів на восьму", "нд 19:30"],
        "Wed 21 10:00": ["за пів години", "через 30 хвилин"],
        "Wed 21 19:00": ["о девʼятнадцятій"],
        "Wed 21 21:00": ["о двадцять першій"],
        "Wed 21 10:20": ["за пʼятдесят хвилин"],
        "Thu 22 00:00": ["опівночі", "сьогодні опівночі"],
        "Thu 22 08:00, Thu 22 20:00?": ["завтра о 8"],
    },
}


def read(typed, language="en", now=NOW, begun=()):
    found, sure = start_times.read(typed, now, RIGA, Translator(language), begun)
    return ", ".join(f"{datetime.fromtimestamp(each, RIGA):%a %d %H:%M}" for each in found) + ("" if sure else "?")


@pytest.mark.parametrize("language", SAID)
def test_a_start_is_booked_only_if_it_has_one_reading(language):
    meant = {typed: start for start, spellings in SAID[language].items() for typed in spellings}
    assert [(typed, read(typed, language)) for typed in meant if read(typed, language) != meant[typed]] == []


def test_a_time_that_the_clocks_skip_is_offered_on_both_sides():
    spring = datetime(2027, 3, 26, tzinfo=RIGA).timestamp()
    assert read("sun 03:30", now=spring) == "Sun 28 02:30, Sun 28 04:30?"


def test_a_night_that_has_begun_is_meant_by_its_start_even_across_midnight_and_the_new_year():
    began = datetime(2026, 12, 31, 23, 50, tzinfo=RIGA).timestamp()
    for typed in ("23:50", "thu 23:50", "31.12. 23:50"):
        assert read(typed, now=began + 1200, begun=[began]) == "Thu 31 23:50"
    assert read("23:50", now=began + 7200, begun=[began]) == "Thu 31 23:50, Fri 01 23:50?"
    assert read("2 Jan 20:00", now=began) == "Sat 02 20:00"


@pytest.mark.parametrize("zone", [RIGA, zone_of("UTC+5:30")])
@pytest.mark.parametrize("language", languages())
def test_every_suggestion_reads_back_as_itself(language, zone):
    words = Translator(language)
    offered = [
        each for typed in ("", "sun 03:30", "fri 10") for each in start_times.read(typed, NOW, zone, words).starts
    ]
    assert len(offered) >= 24
    for start in offered:
        for typed in (start_times.label(start, zone, words), start_times.value(start, zone)):
            assert start_times.read(typed, NOW, zone, words) == ([start], True), typed


@pytest.mark.parametrize("language", languages())
def test_the_examples_that_the_bot_gives_are_understood(language):
    assert not any("?" in read(each, language) for each in Translator(language)("start-move.example").split(","))


PIECES = [
    "0",
    "8",
    "12",
    "24",
    "99",
    "2026",
    "31.02",
    "9999-99-99",
    "٣",
    "²",
    "1.5",
    ":",
    ".",
    "/",
    "-",
    "in",
    "next",
    "days",
    "hours",
    "to",
    "fri",
    "oct",
    "th",
    "pm",
    "дня",
    "EST",
    "·",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map(" ".join))
def test_any_text_gives_only_starts_that_can_be_booked(typed):
    assert all(
        NOW < each <= NOW + 14 * 86400 + 3600 for each in start_times.read(typed, NOW, RIGA, Translator()).starts
    )


def test_the_next_night_keeps_its_time_of_day_when_the_clocks_change():
    assert start_times.value(start_times.weeks_after(NOW, NOW + 7200, RIGA), RIGA) == "2026-10-28 09:30"
    assert start_times.value(start_times.weeks_after(NOW, NOW + 8 * 86400, RIGA), RIGA) == "2026-11-04 09:30"
