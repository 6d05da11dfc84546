"""A trail through the jungle, to a helicopter."""

from printplay.games.choppah.art.jungle import decoration, land, pictures
from printplay.games.choppah.art.jungle.helicopter import helicopter
from printplay.games.choppah.art.scenery import Scenery

JUNGLE = Scenery(
    icon="palm-tree",
    goal_icon="helicopter",
    logo=helicopter,
    track_colours=land.track_colours,
    surroundings=land.jungle,
    blank_tile=decoration.clearing,
    tile_picture=pictures.picture,
    tile_foreground=lambda palette: [],
    card_background=decoration.card_background,
    card_foreground=decoration.card_foreground,
    back=decoration.back,
    banner_picture=decoration.banner_picture,
)
