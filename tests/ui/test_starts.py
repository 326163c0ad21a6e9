from datetime import datetime

import pytest

from bot.storage import zone_of
from bot.ui import starts
from bot.ui.words import Words, languages

RIGA = zone_of("Europe/Riga")
NOW = datetime(2026, 10, 21, 20, 30, tzinfo=RIGA).timestamp()  # a Wednesday. The clocks go back on the Sunday


def local(instant):
    return instant and f"{datetime.fromtimestamp(instant, RIGA):%a %d %H:%M}"


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("21:15", "en", "Wed 21 21:15"),
        ("20", "en", "Thu 22 20:00"),
        ("Friday at 8pm", "en", "Fri 23 20:00"),
        ("fri 7:30 PM", "ru", "Fri 23 19:30"),
        ("12am", "en", "Thu 22 00:00"),
        ("завтра в 19.00", "ru", "Thu 22 19:00"),
        ("пт 20:00", "uk", "Fri 23 20:00"),
        ("Montag um 20 Uhr", "de", "Mon 26 20:00"),
        ("wed 20:30", "en", "Wed 28 20:30"),
        ("2026-10-27 18:00", "en", "Tue 27 18:00"),
        ("2026-10-28 20:31", "en", None),
        ("today 20:00", "en", None),
        ("2 20:00", "en", None),
        ("fri", "en", None),
        ("25:00", "en", None),
        ("20:75", "en", None),
        ("13pm", "en", None),
        ("soon", "en", None),
    ],
)
def test_a_start_is_read_in_the_servers_zone_and_within_a_week(typed, language, meant):
    assert local(starts.named(typed, NOW, RIGA, Words(language))) == meant


@pytest.mark.parametrize("zone", [RIGA, zone_of("UTC+5:30")])
@pytest.mark.parametrize("language", languages())
def test_every_suggestion_reads_back_as_itself(language, zone):
    words = Words(language)
    offered = starts.matching("", NOW, zone, words)
    assert len(offered) >= 21
    for start in offered:
        assert starts.named(starts.label(start, words), NOW, zone, words) == start.timestamp()


def test_the_next_night_keeps_its_time_of_day_when_the_clocks_change():
    assert local(starts.weeks_after(NOW, NOW + 7200, RIGA)) == "Wed 28 20:30"
    assert local(starts.weeks_after(NOW, NOW + 8 * 86400, RIGA)) == "Wed 04 20:30"
