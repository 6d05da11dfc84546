"""The die, or a spinner in its place if it does not have six sides."""

from printplay.art.kit import Cutouts
from printplay.art.pages.setup_picture import SHADOW
from printplay.art.pieces.dice import die_part, folded_die
from printplay.art.pieces.spinner import dial, worded_spinner_part
from printplay.core.i18n import gettext
from printplay.draw.colour import tint
from printplay.draw.outline import circle, ellipse
from printplay.draw.shapes import Node, Scene, Shape
from printplay.games.choppah.art.theme_entries import tile_entry
from printplay.games.choppah.rules import Rules
from printplay.themes.theme import Theme


def die_or_spinner(rules: Rules, theme: Theme) -> Cutouts:
    if not rules.has_spinner:
        return die_part(theme.palette, {rules.sides: tile_entry("vines", theme).colour})
    note = gettext("It takes the place of a die with {sides} sides.", sides=rules.sides)
    return worded_spinner_part(_dial(rules, theme), [*map(str, rules.die)], theme.palette, note)


def on_table(rules: Rules, theme: Theme) -> list[Node]:
    """For the front page, to the right of the pawns."""
    if not rules.has_spinner:
        return [Shape(ellipse((51, 15), 13, 4.5), SHADOW), folded_die(6, theme.palette).at(45, 4.5)]
    face = _dial(rules, theme).as_picture()
    return [Shape(circle((51.4, 10.4), 8), SHADOW), face.centred(51, 10, 16 / face.width)]


def _dial(rules: Rules, theme: Theme) -> Scene:
    """The number that hides has the colour of a lost turn, as on the die."""
    palette = theme.palette
    moving = (palette.paper, palette.light, tint(palette.accent, 0.25))
    colours = [moving[face % len(moving)] for face in range(rules.longest_roll)]
    return dial(rules.die, [*colours, tile_entry("vines", theme).colour], palette.ink)
