"""The list that a game is made from when the user gives none."""

from random import Random

from printplay.core.items import Item

_TABLES = range(2, 13)


def sample_items(seed: int, count: int) -> list[Item]:
    """Times tables, and then additions if those run out. No two have the same answer."""
    rng = Random(seed)
    facts = [(a, b) for a in _TABLES for b in _TABLES]
    rng.shuffle(facts)
    sums = {a * b: f"{a} × {b}" for a, b in facts}
    totals = [total for total in range(11, 2 * count) if total not in sums]
    for total in rng.sample(totals, max(0, count - len(sums))):
        sums[total] = f"{(first := rng.randint(2, total - 2))} + {total - first}"
    results = rng.sample(sorted(sums), count)
    return [Item(sums[result], str(result)) for result in results]
