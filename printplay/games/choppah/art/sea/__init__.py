"""A voyage between islands, to a treasure chest."""

from printplay.games.choppah.art.scenery import Scenery
from printplay.games.choppah.art.sea import chart, pictures
from printplay.games.choppah.art.sea import decoration as dressing

SEA = Scenery(
    icon="sail-boat",
    goal_icon="treasure-chest",
    crest=dressing.crest,
    road=chart.road,
    surroundings=chart.ocean,
    blank_tile=dressing.open_water,
    tile_picture=pictures.picture,
    tile_foreground=pictures.foreground,
    card_distance=dressing.card_distance,
    card_foreground=dressing.card_foreground,
    back=dressing.back,
    vista=dressing.vista,
)
