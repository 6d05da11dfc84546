"""A voyage between islands, to a treasure chest."""

from printplay.games.choppah.art.scenery import Scenery
from printplay.games.choppah.art.sea import decoration, ocean, pictures

SEA = Scenery(
    icon="sail-boat",
    goal_icon="treasure-chest",
    logo=decoration.logo,
    track_colours=ocean.track_colours,
    surroundings=ocean.ocean,
    blank_tile=decoration.open_water,
    tile_picture=pictures.picture,
    tile_foreground=pictures.foreground,
    card_background=decoration.card_background,
    card_foreground=decoration.card_foreground,
    back=decoration.back,
    banner_picture=decoration.banner_picture,
)
