"""Who sits with whom in a round. It does no I/O."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random
from typing import Final, TypeAlias

Tables: TypeAlias = list[list[int]]

# A player may be moved about this many places up or down the standings to meet somebody new.
_REACH: Final = 12
_PASSES: Final = 4


def table_sizes(players: int, seats: int) -> list[int]:
    """The fewest tables, as equal as can be, the larger first."""
    count = -(-players // seats)
    size, larger = divmod(players, count)
    return [size + 1] * larger + [size] * (count - larger)


def seat_in_order(players: Sequence[int], seats: int) -> Tables:
    waiting = iter(players)
    return [[next(waiting) for _ in range(size)] for size in table_sizes(len(players), seats)]


def seat_at_random(players: Sequence[int], seats: int, rng: Random) -> Tables:
    return seat_in_order(rng.sample(players, len(players)), seats)


def seat_by_score(ranked: Sequence[int], seats: int, past: Iterable[Tables]) -> Tables:
    """`ranked` is best first, and `past` has the earlier rounds. The leaders' table comes first.

    Sharing the short tables evenly matters most, then new opponents, then close scores.
    """
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    times_short: Counter[int] = Counter()
    for earlier in past:
        full = max(map(len, earlier))
        for table in earlier:
            if len(table) < full:
                times_short.update(table)
            for player, other in permutations(table, 2):
                met[player][other] += 1

    rank = {player: place for place, player in enumerate(ranked)}
    sizes = table_sizes(len(ranked), seats)
    short_seats = sum(size for size in sizes if size < sizes[0])
    by_turn = sorted(ranked, key=lambda player: (times_short[player], -rank[player]))
    short = set(by_turn[:short_seats])
    tables = seat_in_order(sorted(ranked, key=short.__contains__), seats)
    tables.sort(key=lambda table: sum(map(rank.__getitem__, table)) / len(table))
    _part_old_opponents(tables, rank, met, times_short)
    return sorted(tables, key=lambda table: min(map(rank.__getitem__, table)))


def _part_old_opponents(
    tables: Tables, rank: dict[int, int], met: dict[int, Counter[int]], times_short: Counter[int]
) -> None:
    """Swaps players between nearby tables while that makes for fewer repeated meetings."""
    reach = -(-_REACH // max(map(len, tables)))
    home = {player: number for number, table in enumerate(tables) for player in table}

    def repeats(player: int, table: list[int], leaving: int) -> int:
        known = met[player]
        return sum([known[other] for other in table if other in known and other != leaving])

    def best_swap(player: int, number: int) -> tuple[int, int] | None:
        here = tables[number]
        if not (before := repeats(player, here, player)):
            return None
        best, found = (0, 0), None
        for far in range(max(home[player] - reach, 0), min(home[player] + reach + 1, len(tables))):
            there = tables[far]
            for other in there if far != number else ():
                is_fair = len(here) == len(there) or times_short[player] == times_short[other]
                if is_fair and abs(home[other] - number) <= reach:
                    after = repeats(player, there, other) + repeats(other, here, player)
                    change = after - before - repeats(other, there, other)
                    if (merit := (change, abs(rank[player] - rank[other]))) < best:
                        best, found = merit, (far, other)
        return found

    for _ in range(_PASSES):
        has_swapped = False
        for number, table in enumerate(tables):
            for seat in range(len(table)):
                if swap := best_swap(table[seat], number):
                    there = tables[swap[0]]
                    there[there.index(swap[1])], table[seat] = table[seat], swap[1]
                    has_swapped = True
        if not has_swapped:
            return
