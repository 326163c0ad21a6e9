from datetime import UTC, datetime, timedelta

import pytest

from bot.storage import Period, zone_of
from bot.storage.boards.periods import bounds
from bot.ui.input import time_zones


@pytest.mark.parametrize(
    ("typed", "stored", "hours"),
    [
        *((typed, "UTC+3", 3) for typed in ["UTC+3", "utc + 3", "+03:00", "+3", "GMT+0300", "UTC＋３"]),
        *((typed, "UTC-5", -5) for typed in ["GMT-5", "UTC−05:00", "–5"]),
        *((typed, "UTC+5:30", 5.5) for typed in ["UTC+5:30", "+0530", "+530", "UTC+5.30"]),
        ("UTC-3:30", "UTC-3:30", -3.5),
        ("UTC+14", "UTC+14", 14),
        ("GMT+0", "UTC", 0),
        ("tokyo", "Asia/Tokyo", 9),
        ("Etc/GMT+3", "Etc/GMT+3", -3),
    ],
)
def test_a_zone_is_stored_in_one_spelling_and_means_what_was_typed(typed, stored, hours):
    assert time_zones.named(typed) == time_zones.named(stored) == str(zone_of(stored)) == stored
    assert zone_of(stored).utcoffset(datetime(2026, 1, 1)) == timedelta(hours=hours)


@pytest.mark.parametrize("typed", ["UTC+15", "UTC-13", "UTC+5.5", "UTC+3:70", "+30", "3", "MSK+2", "Berlinn", ""])
def test_nothing_is_guessed(typed):
    assert time_zones.named(typed) is None


@pytest.mark.parametrize(("typed", "first"), [("+3", "UTC+3"), ("Berlinn", "Europe/Berlin"), ("Tokio", "Asia/Tokyo")])
def test_an_offset_and_a_misspelt_city_are_suggested(typed, first):
    assert time_zones.matching(typed)[0] == first


def test_a_month_begins_at_the_offsets_midnight():
    start, end = (datetime(2026, month, 31, 18, 30, tzinfo=UTC).timestamp() for month in (7, 8))
    assert bounds(Period.MONTH, start, "UTC+5:30") == (start, end)


@pytest.mark.parametrize(
    ("typed", "winter", "summer"),
    [("EST", -5, -4), ("edt", -5, -4), ("MST", -7, -6), ("PST", -8, -7), ("MESZ", 1, 2), ("BST", 0, 1), ("мск", 3, 3)],
)
def test_an_abbreviation_means_the_clock_that_its_people_keep_all_year(typed, winter, summer):
    zone = zone_of(time_zones.named(typed))
    assert [zone.utcoffset(datetime(2026, month, 1)) / timedelta(hours=1) for month in (1, 7)] == [winter, summer]
    assert time_zones.matching(typed)[0] == str(zone)
    assert typed not in time_zones.matching(typed)


def test_an_abbreviation_that_several_zones_share_is_not_guessed():
    assert time_zones.named("IST") is None
    assert time_zones.matching("IST")[:3] == ["Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"]
