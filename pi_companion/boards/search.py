"""The one breadth-first search."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, filterfalse


def outward(
    links: Callable[[str], Iterable[str]], origins: Iterable[str], avoiding: Collection[str] = ()
) -> Iterator[tuple[str, int]]:
    """Each space that can be reached, nearest first, with the fewest steps from any of the origins."""
    ring, steps = dict.fromkeys(origins), 0
    seen = {*ring, *avoiding}
    while ring:
        for here in ring:
            yield here, steps
        ring = dict.fromkeys(filterfalse(seen.__contains__, chain.from_iterable(map(links, ring))))
        seen.update(ring)
        steps += 1
