"""A class, as groups that get a set each."""

from dataclasses import dataclass

from printplay.core.messages import counted, listing


@dataclass(frozen=True)
class ClassGroups:
    """`groups` has the pupils in each, the largest first, or is empty if they are not known.

    `seats` is the most who play at once. Any more in a group pair up.
    """

    sets: int
    groups: tuple[int, ...] = ()
    seats: int | None = None

    def players(self, number: int) -> int | None:
        return self.seats and (
            min(self.seats, self.groups[number - 1]) if self.groups else self.seats
        )

    def notes(self) -> list[str]:
        if not self.groups:
            return []
        sizes = (
            f"{counted(self.groups.count(n), 'group')} of {n}" for n in dict.fromkeys(self.groups)
        )
        notes = [f"{counted(sum(self.groups), 'pupil')}: {listing(sizes)}."]
        if self.groups[0] > (self.seats or 0):
            notes.append(f"In the group of {self.groups[0]}, two pupils play as a team.")
        return notes
