"""A trail through the jungle, to a helicopter."""

from printplay.games.choppah.art.jungle import decoration, land, pictures
from printplay.games.choppah.art.jungle.helicopter import helicopter
from printplay.games.choppah.art.scenery import Scenery

JUNGLE = Scenery(
    icon="palm-tree",
    goal_icon="helicopter",
    crest=helicopter,
    road=land.road,
    surroundings=land.jungle,
    blank_tile=decoration.clearing,
    tile_picture=pictures.picture,
    tile_foreground=lambda palette: [],
    card_distance=decoration.card_distance,
    card_foreground=decoration.card_foreground,
    back=decoration.back,
    vista=decoration.vista,
)
