"""A voyage between islands, to a treasure chest."""

from printplay.games.choppah.art.scenery import Scenery
from printplay.games.choppah.art.sea import chart, decoration, pictures

SEA = Scenery(
    icon="sail-boat",
    goal_icon="treasure-chest",
    crest=decoration.crest,
    road=chart.road,
    surroundings=chart.ocean,
    blank_tile=decoration.open_water,
    tile_picture=pictures.picture,
    tile_foreground=pictures.foreground,
    card_distance=decoration.card_distance,
    card_foreground=decoration.card_foreground,
    back=decoration.back,
    vista=decoration.vista,
)
