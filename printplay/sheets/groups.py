"""A class, as groups that get a set each."""

from typing import NamedTuple

from printplay.core.i18n import gettext
from printplay.core.messages import counted, listing


class ClassGroups(NamedTuple):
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
        """For the terminal: how the class was divided."""
        if not self.groups:
            return []
        sizes = (
            f"{counted(self.groups.count(n), 'group')} of {n}" for n in dict.fromkeys(self.groups)
        )
        return [f"{counted(sum(self.groups), 'pupil')}: {listing(sizes)}.", *self.team_notes()]

    def team_notes(self) -> list[str]:
        """For the teacher's page, if a group has more pupils than the game has seats."""
        if not self.groups or self.groups[0] <= (self.seats or 0):
            return []
        return [gettext("In the group of {size}, two pupils play as a team.", size=self.groups[0])]
