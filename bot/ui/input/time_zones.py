"""Finds a time zone from what an admin typed."""

import difflib
import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.]?(00|30|45))?")
_MOST_MINUTES = {"+": 14 * 60, "-": 12 * 60}  # no clock on Earth is further from UTC
# People say EST all year and mean New York's clock, but the zone that is called EST has no summer time.
_ABBREVIATIONS = {
    "America/New_York": "et est edt est5edt eastern",
    "America/Chicago": "ct cst cdt cst6cdt central",
    "America/Denver": "mt mst mdt mst7mdt mountain",
    "America/Los_Angeles": "pt pst pdt pst8pdt",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "UTC": "utc gmt",
    "Europe/London": "bst",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest met mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk мск",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist",
    "Asia/Jerusalem": "ist idt",
    "Europe/Dublin": "ist",
    "Asia/Riyadh": "ast",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aet aest aedt",
    "Pacific/Auckland": "nzt nzst nzdt",
}


@cache
def _zones() -> list[str]:
    """List the zones' names. The first call reads hundreds of files."""
    return sorted(available_timezones() - {"localtime", "Factory"})


def _folded(name: str) -> str:
    return name.strip().casefold().replace("_", " ")


def _city(zone: str) -> str:
    return _folded(zone.rpartition("/")[2])


def _offset(typed: str) -> str | None:
    """Return the stored spelling of an offset, such as UTC+3 for +03:00."""
    text = re.sub("[−–—]", "-", "".join(unicodedata.normalize("NFKC", typed).casefold().split()))
    if not (found := _OFFSET.fullmatch(text)):
        return None
    sign, hours, minutes = found[1], int(found[2]), int(found[3] or 0)
    if hours * 60 + minutes > _MOST_MINUTES[sign]:
        return None
    if minutes:
        return f"UTC{sign}{hours}:{minutes}"
    return f"UTC{sign}{hours}" if hours else "UTC"


def _spelled_out(typed: str) -> list[str]:
    return [zone for zone, short in _ABBREVIATIONS.items() if _folded(typed) in short.split()]


def abbreviated(typed: str) -> str | None:
    """Return the zone meant by an offset, or by an abbreviation that only one zone has."""
    found = _spelled_out(typed)
    return found[0] if len(found) == 1 else _offset(typed)


def matching(typed: str) -> list[str]:
    """Suggest zones, the likeliest first. Etc/GMT+3 and its kind are left out, since their sign is reversed."""
    if offset := _offset(typed):
        return [offset]
    wanted, meant = _folded(typed), _spelled_out(typed)
    offered = [zone for zone in _zones() if not zone.startswith("Etc/") and abbreviated(zone) in (None, zone)]
    found = [zone for zone in offered if wanted in _folded(zone) and zone not in meant]
    if meant or found:
        return meant + sorted(found, key=lambda zone: (zone != "UTC", not _city(zone).startswith(wanted)))
    by_city = {_city(zone): zone for zone in offered if "/" in zone}
    return [by_city[city] for city in difflib.get_close_matches(wanted.rpartition("/")[2], by_city, cutoff=0.7)]


def named(typed: str) -> str | None:
    """Find a zone by its offset from UTC, its abbreviation, its whole name or its city, ignoring case."""
    if short := abbreviated(typed):
        return short
    wanted = _folded(typed)
    whole = [zone for zone in _zones() if _folded(zone) == wanted]
    return next(iter(whole or [zone for zone in matching(typed) if _city(zone) == wanted]), None)
