"""An embedded graph reduced to its junctions and chains, and the ways to flip parts of it.

Chain n has two darts: 2n leaves its first bead, and 2n + 1 its last.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from printplay.layout.network.beads import Beads, Chain, Rotation, chains_of, neighbours_of

_MOST_WAYS = 6  # a junction with more keeps its order


@dataclass(frozen=True)
class Skeleton:
    """`darts` has the darts that leave each junction, in order round it."""

    chains: Sequence[Chain]
    darts: dict[int, list[int]]

    @staticmethod
    def of(beads: Beads, rotation: Rotation) -> "Skeleton":
        chains = chains_of(beads.edges)
        numbers = {
            (way[0], way[1]): 2 * n + back
            for n, chain in enumerate(chains)
            for back, way in enumerate((chain, chain[::-1]))
        }
        junctions = dict.fromkeys(bead for bead, _ in numbers)
        return Skeleton(chains, {a: [numbers[a, b] for b in rotation[a]] for a in junctions})

    def rotation(self) -> Rotation:
        ways = neighbours_of(edge for chain in self.chains for edge in pairwise(chain))
        for bead, darts in self.darts.items():
            ways[bead] = [self.chains[dart // 2][-2 if dart % 2 else 1] for dart in darts]
        return ways

    @cached_property
    def sides(self) -> list[int]:
        """The number of the face that each dart runs round."""
        onward = {a ^ 1: b for ds in self.darts.values() for a, b in pairwise([*ds, ds[0]])}
        sides, face = [-1] * len(onward), -1
        for dart in range(len(sides)):
            face += sides[dart] < 0
            while sides[dart] < 0:
                sides[dart], dart = face, onward[dart]
        return sides

    def flips(self, fixed: Set[int]) -> Iterator["Skeleton"]:
        """Other embeddings of the same graph, each with one part turned over or moved."""
        faces = max(self.sides)
        return (other for other in self._flips(fixed) if max(other.sides) == faces)

    def _flips(self, fixed: Set[int]) -> Iterator["Skeleton"]:
        # Two faces that meet at two junctions cut off a part, which can be turned over.
        meetings: dict[tuple[int, int], list[tuple[int, list[int]]]] = {}
        for bead, darts in self.darts.items():
            if bead in fixed or len(darts) > _MOST_WAYS:
                continue
            for i, j in combinations(range(len(darts)), 2):
                one, other = self.sides[darts[i]], self.sides[darts[j]]
                part, rest = darts[i:j], darts[j:] + darts[:i]
                if one == other:  # the part hangs from this junction alone
                    for hanging, host in ((part, rest), (rest, part)):
                        for k in range(1, len(host)):
                            moved = [*host[:k], *hanging, *host[k:]]
                            yield Skeleton(self.chains, self.darts | {bead: moved})
                else:
                    meeting = (bead, part if one < other else rest)
                    meetings.setdefault((min(one, other), max(one, other)), []).append(meeting)
        for shared in meetings.values():
            for (first, part), (second, _) in combinations(shared, 2):
                if first != second and (flipped := self._turned_over(first, part, second)):
                    yield flipped

    def _turned_over(self, first: int, part: Sequence[int], second: int) -> "Skeleton | None":
        """Mirror all that the darts in `part` lead to, as far as the junction `second`."""
        darts, inside, fringe = dict(self.darts), set(part), list(part)
        seen = {first, second}
        while fringe:
            dart = fringe.pop()
            inside.add(dart ^ 1)
            if (bead := self.chains[dart // 2][0 if dart % 2 else -1]) not in seen:
                seen.add(bead)
                darts[bead] = darts[bead][::-1]
                fringe += darts[bead]
        # Turning over one chain, or all but one, changes nothing.
        if not 2 < len(inside) < len(self.sides) - 2:
            return None
        for bead in (first, second):
            order = darts[bead]
            cut = next((n for n, dart in enumerate(order) if dart not in inside), 0)
            order = order[cut:] + order[:cut]
            mirrored = [dart for dart in order if dart in inside]
            darts[bead] = [mirrored.pop() if dart in inside else dart for dart in order]
        return Skeleton(self.chains, darts)
