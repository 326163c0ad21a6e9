"""Random options, drawn from the fields of `Rules` and `HouseRules`, so that a new one is tested at once."""

from dataclasses import fields, replace

from bot.engine import DECK_SIZES, HAND_SIZE, HouseRules, Rules


def values_of(option):
    """Return every value of a field that is a switch or an enum. Any other kind of field raises TypeError."""
    kind = type(option.default)
    return [False, True] if kind is bool else list(kind)


def _drawn(kind, rng, **given):
    return kind(**{each.name: rng.choice(values_of(each)) for each in fields(kind) if each.name not in given}, **given)


def random_rules(rng, seats=None):
    """Draw any rules that so many seats can play."""
    while True:
        rules = _drawn(Rules, rng)
        if seats is None or seats in rules.seat_counts:
            return rules


def random_table(rng, seats=None):
    """Draw house rules, and a number of seats that can play them."""
    house = _drawn(HouseRules, rng, rules=random_rules(rng, seats), deck=None)
    seats = seats or rng.choice(house.rules.seat_counts)
    return replace(house, deck=rng.choice([size for size in DECK_SIZES if size >= HAND_SIZE * seats])), seats
