"""The spinner that decides the final fight."""

from collections.abc import Sequence

from printplay.art.kit import Cutouts
from printplay.art.pieces.spinner import HOW
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import paragraph_within
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, polar
from printplay.draw.outline import circle, joined, line, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed, stacked
from printplay.draw.text.typesetting import Style, fitted, label, paragraph
from printplay.games.spider_man.art.spaces import signed
from printplay.games.spider_man.story import BLOWS, SEGMENTS, WINNING_TALLY, Fight
from printplay.themes.theme import Theme, ThemeEntry

# A usual paper clip reaches about 28 mm, so the two rings of moves lie beyond its tip.
_RIM, _BETWEEN, _HUB = 65.0, 47.5, 29.0
_WIDTH = 192.0


def move_names(scores: Sequence[int], names: Sequence[str]) -> list[str]:
    """Name each segment's move. `names` runs from the lowest score to the highest."""
    order = sorted(range(len(scores)), key=scores.__getitem__)
    return [names[order.index(segment)] for segment in range(len(scores))]


def segment_names(fight: Fight, is_hero: bool, theme: Theme) -> list[str]:
    """The move that is printed in each segment of one side's ring."""
    side = "hero" if is_hero else "goblin"
    names = [theme.words[f"{side}-move-{n + 1}"] for n in range(SEGMENTS)]
    return move_names(fight.spider_man, names) if is_hero else move_names(fight.goblin, names[::-1])


def fight_dial(fight: Fight, theme: Theme) -> Scene:
    """Two rings of scores: the Goblin's outside, and the hero's inside."""
    ink, step = theme.palette.ink, 360 / SEGMENTS
    goblin, hero = theme.pieces["goblin"], theme.spaces["swinger"]
    rings = (
        (fight.goblin, segment_names(fight, False, theme), goblin.colour, _RIM, _BETWEEN),
        (fight.spider_man, segment_names(fight, True, theme), hero.colour, _BETWEEN, _HUB),
    )
    nodes: list[Node] = []
    for scores, names, colour, outer, inner in rings:
        wedge = polygon((0, 0), *(polar(outer, step * (n / 12 - 0.5) - 90) for n in range(13)))
        room = Box.around((0, -inner - 4.6), inner * 0.74, 7)
        for segment, (score, name) in enumerate(zip(scores, names, strict=True)):
            ground = shade(colour, segment % 2 * 0.2)
            art = group(
                Shape(wedge, ground, Stroke(WHITE, 0.6)),
                label(
                    signed(score),
                    Style("display", 21, legible_on(ground), "centre"),
                    0,
                    -outer + 5.6,
                ),
                fitted(name, Style("bold", 8.5, legible_on(ground), "centre", 1), room),
            )
            nodes.append(placed(art, 0, 0, turn=segment * step))
    spokes = joined(line((0, 0), polar(_HUB, step * (n + 0.5))) for n in range(SEGMENTS))
    nodes += [
        Shape(circle((0, 0), _HUB), WHITE, Stroke(ink, 0.5)),
        Shape(spokes, stroke=Stroke(ink, 0.4)),
        Shape(circle((0, 0), _RIM), stroke=Stroke(ink, 1.2)),
        Shape(circle((0, 0), 3.2), WHITE, Stroke(ink, 0.5)),
        Shape(circle((0, 0), 0.6), ink),
    ]
    return Scene.of(2 * _RIM, 2 * _RIM, placed(group(*nodes), _RIM, _RIM))


def fight_part(dial: Scene, fight: Fight, theme: Theme) -> Cutouts:
    sectors = [
        gettext("{goblin} {outer}, {hero} {inner}", theme.names, outer=signed(a), inner=signed(b))
        for a, b in zip(fight.goblin, fight.spider_man, strict=True)
    ]
    assembly = gettext("**Cut** out the tokens and the spinner. Find a pencil and a paper clip.")
    card = _fight_card(dial, theme)
    return Cutouts("spinner", gettext("The fight spinner"), [card], assembly, sectors=sectors)


def _fight_card(dial: Scene, theme: Theme) -> Scene:
    """The dial, with its instructions beside it."""
    palette, card = theme.palette, Box(0, 0, _WIDTH, dial.height + 12)
    frame, left = card.inset(3), dial.width + 10
    width, body = frame.right - left - 3, Style("regular", 9.5, palette.ink, "centre")
    hero = ThemeEntry(theme.words["hero"], theme.spaces["swinger"].colour, theme.icon)

    def side(fighter: ThemeEntry, where: str) -> Scene:
        ink = legible_on(fighter.colour)
        return Scene.of(
            width,
            13,
            Shape(rectangle(Box(0, 0, width, 13), 2), fighter.colour),
            emblem(fighter, (7, 6.5), 9.5, ink),
            fitted(fighter.name, Style("display", 12, ink), Box(13.5, 1.2, width - 15, 5.6)),
            label(where, Style("regular", 9, ink), 13.5, 9.4),
        )

    rule = ngettext(
        "Spin **{count} time**: first for {the goblin}, then for you, and so on. Add up the "
        "scores. You need **{total} or more**.",
        "Spin **{count} times**: first for {the goblin}, then for you, and so on. Add up the "
        "scores. You need **{total} or more**.",
        2 * BLOWS,
        theme.names,
        total=signed(WINNING_TALLY),
    )
    column = stacked(
        [
            paragraph(gettext("The fight"), Style("display", 24, palette.dark, "centre"), width),
            side(theme.pieces["goblin"], gettext("the outer ring")),
            side(hero, gettext("the inner ring")),
            *(paragraph_within(text, body, width, 26) for text in (rule, *map(gettext, HOW))),
        ],
        4,
    )
    return Scene.of(
        *card.size,
        Shape(rectangle(frame, 4), tint(palette.light, 0.7), Stroke(palette.dark, 1)),
        dial.at(6, 6),
        column.at(left, (card.height - column.height) / 2),
    )
