"""Folds a grid of streets that is too long for its frame, as deeply nested loops are.

A fold turns all that lies beyond a cut, and bends each street that crosses the cut to match.
"""

from itertools import islice, product
from random import Random

import numpy as np

from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Box
from printplay.layout.network.beads import Beads
from printplay.layout.network.embedding import Faces
from printplay.layout.network.model import Network
from printplay.layout.network.segments import Numbers
from printplay.layout.network.street_grid import StreetGrid

_LARGEST, _ROOMY = Box(0, 0, LONGEST_SIDE, LONGEST_SIDE), 21.0  # in mm, with the margins to spare
_EFFORT = 1_500  # beads that may be drawn
_CUTS = 0.5, 0.4, 0.6  # the shares of the beads that lie before a fold
_QUARTER_TURNS = 1, -1, 2, -2


def folded(network: Network, beads: Beads, faces: Faces, rng: Random) -> list[StreetGrid]:
    """Grids that are folded in several ways, until one is sure to fit the largest board."""
    along, grids = _lengthwise(beads), []
    ways = [(0.5, 0), *product(_CUTS, _QUARTER_TURNS)]
    for share, quarters in islice(ways, max(3, _EFFORT // beads.count)):
        folds = quarters * (along > np.quantile(along, share, method="lower"))
        grids.append(StreetGrid(network, beads, faces, rng, folds.tolist()))
        if grids[-1].width_in(_LARGEST) >= _ROOMY:
            break
    return grids


def _lengthwise(beads: Beads) -> Numbers:
    """Fiedler's vector, which orders the beads so that few edges cross any cut."""
    matrix = np.zeros((beads.count, beads.count))
    np.subtract.at(matrix, tuple(np.array(beads.edges).T), 1)
    matrix += matrix.T
    values, vectors = np.linalg.eigh(matrix - np.diag(matrix.sum(axis=1)))
    # A projection is the same whichever signs and basis a machine gives to the vectors.
    lowest = vectors[:, np.isclose(values, values[1], atol=1e-10)]
    return np.asarray(lowest @ (np.sqrt(np.arange(beads.count)) @ lowest)).round(5)
