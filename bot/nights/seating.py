"""Decides who sits with whom at a night."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, permutations, product

SMALLEST, USUAL, LARGEST = 3, 4, 5


def table_sizes(people: int) -> list[int]:
    """Return the tables' sizes, largest first: equal if possible, else one apart, and as near to four as can be."""
    counts = range(-(-people // LARGEST), people // SMALLEST + 1)
    tables = min(counts, key=lambda count: (people % count > 0, abs(people / count - USUAL)))
    return [people // tables + (number < people % tables) for number in range(tables)]


def seated(order: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Fill the tables in this order, and then separate those who sat together at an `earlier` table.

    People change places only between neighbouring tables, and nobody ends more than one table from where they began.
    """
    queue = iter(order)
    tables = [list(islice(queue, size)) for size in table_sizes(len(order))]
    home = {user: number for number, table in enumerate(tables) for user in table}
    rank = {user: place for place, user in enumerate(order)}
    met = Counter(pair for table in earlier for pair in permutations(table, 2))

    def gain(user: int, own: list[int], other: int, theirs: list[int]) -> int:
        return sum(met[user, each] for each in own) - sum(met[user, each] for each in theirs if each != other)

    swapped = True
    while swapped:
        swapped = False
        for number, (upper, lower) in enumerate(pairwise(tables)):
            swaps = [
                (gain(down, upper, up, lower) + gain(up, lower, down, upper), -abs(rank[up] - rank[down]), down, up)
                for down, up in product(upper, lower)
                if home[down] >= number and home[up] <= number + 1
            ]
            if swaps and (best := max(swaps))[0] > 0:
                *_, down, up = best
                upper[upper.index(down)], lower[lower.index(up)] = up, down
                swapped = True
    return tables
