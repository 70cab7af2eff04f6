"""The Grundy value of three equal heaps, by memoised search."""

import functools
import sys


@functools.cache
def grundy(a, b, c):
    seen = set()
    for take in (1, 2, 3):
        if a >= take:
            seen.add(grundy(a - take, b, c))
        if b >= take:
            seen.add(grundy(a, b - take, c))
        if c >= take:
            seen.add(grundy(a, b, c - take))
    if a and b:
        seen.add(grundy(a - 1, b - 1, c))
    if a and c:
        seen.add(grundy(a - 1, b, c - 1))
    if b and c:
        seen.add(grundy(a, b - 1, c - 1))
    value = 0
    while value in seen:
        value += 1
    return value


heap = int(sys.argv[1])
print(grundy(heap, heap, heap))
