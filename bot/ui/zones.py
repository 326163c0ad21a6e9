"""Finding a time zone from what an admin typed."""

from functools import cache
from zoneinfo import available_timezones


@cache
def _zones() -> list[str]:
    """The first call reads hundreds of files."""
    return sorted(available_timezones() - {"localtime", "Factory"})


def _folded(name: str) -> str:
    return name.strip().casefold().replace("_", " ")


def _city(zone: str) -> str:
    return _folded(zone.rpartition("/")[2])


def matching(typed: str) -> list[str]:
    """Likeliest first. The Etc/GMT+3 kind is never offered, since its sign is the reverse of what anyone means."""
    wanted = _folded(typed)
    found = [zone for zone in _zones() if wanted in _folded(zone) and not zone.startswith("Etc/")]
    return sorted(found, key=lambda zone: (zone != "UTC", not _city(zone).startswith(wanted)))


def named(typed: str) -> str | None:
    """By its whole name or its city, in any case."""
    wanted = _folded(typed)
    whole = [zone for zone in _zones() if _folded(zone) == wanted]
    return next(iter(whole or [zone for zone in matching(typed) if _city(zone) == wanted]), None)
