"""Everything in a Spider-Man kit."""

from functools import partial

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, fanned, standing
from printplay.art.pieces.cards import deck_part
from printplay.art.pieces.dice import die_part
from printplay.art.pieces.standees import FOLDING, standee
from printplay.art.pieces.tokens import counter
from printplay.art.theme_pictures import backdrop
from printplay.art.typeset import label_within, readable
from printplay.core.messages import players_range
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene, Stroke, group, placed
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.spider_man.art import cards, gear
from printplay.games.spider_man.art.board import draw_board
from printplay.games.spider_man.art.spaces import KEY, dice_table, key_picture, signed
from printplay.games.spider_man.art.webs import rooftops
from printplay.games.spider_man.board import CHAPTERS, SpiderManBoard
from printplay.games.spider_man.rules import PLAYERS
from printplay.games.spider_man.story import BADDIES, BLOWS, WINNING_TALLY, Recovery, Rescue, Story
from printplay.themes.theme import Theme

_LARGE_TOKEN = 5
_SURPLUS = 27  # points that a player may gather of one kind while hunting for the other
_ROW = 10


def make_kit(beat: SpiderManBoard, caption: str, setting: KitSettings) -> Kit:
    theme, palette, names = setting.theme, setting.theme.palette, setting.theme.names
    board = draw_board(beat, caption, theme)
    faces, backs = list(cards.faces(beat.story, theme)), cards.backs(beat.story, theme)
    pawns = [(theme.pawns[seat], seat + 1) for seat in setting.seats(PLAYERS)]
    foes = [*((theme.cast[n], n + 1) for n in range(BADDIES)), (theme.pieces["goblin"], None)]
    tokens = [
        token
        for kind in ("power", "smart")
        for value, count in token_counts(beat.story).items()
        for token in [counter(theme.pieces[kind], value)] * count
    ]
    dial = gear.fight_dial(beat.story.fight, theme)
    marks = [mark for home in beat.of_kind("home") for mark in beat.marks(home)]
    parts: list[Part] = [
        Poster("board", "The board", board, beat.surface.in_use([*beat.spots, *marks])),
        deck_part("cards", f"{len(faces)} {names['chapter']} cards", faces, backs),
        Cutouts(
            "figures",
            f"{len(pawns)} pawns, {BADDIES} {names['baddies']}, {names['the goblin']}",
            [standee(figure, number, palette.ink) for figure, number in [*pawns, *foes]],
            FOLDING,
        ),
        Cutouts("tokens", f"{len(tokens)} {names['power']} and {names['smart']} tokens", tokens),
        die_part(palette, {}),
        Cutouts(
            "spinner",
            "The fight spinner",
            [gear.fight_card(dial, theme)],
            "**Cut** out the tokens and the spinner. Find a pencil and a paper clip.",
            sectors=_fight_sectors(beat.story, theme),
        ),
        Cutouts(
            "swing",
            "The swing and the pointer",
            [gear.swing_and_pointer(beat, theme)],
            "**Make** the swing, with a coin, thread and tape; or play with the dice table.",
            rectangular=False,
            tags_at=[(13.5, 57.5), (42, 64)],
        ),
        Pages(
            "rules",
            "The rules",
            rule_sheets("spider-man", theme, _facts(beat, theme), setting.page),
        ),
    ]
    hand = fanned([faces[0], faces[beat.story.deck_sizes[0]], faces[-1]])
    props = [hand, dial, standing([*pawns[:2], *foes[-2:]], palette.ink)]
    facts = [
        ("account-group", players_range(setting.players(PLAYERS))),
        (theme.icon, theme.words["adventure"]),
    ]
    return Kit(theme, partial(_banner, theme), partial(board_on_table, board, props), facts, parts)


def _fight_sectors(story: Story, theme: Theme) -> list[str]:
    goblin, hero = theme.pieces["goblin"].name, theme.words["hero"]
    scores = zip(story.fight.goblin, story.fight.spider_man, strict=True)
    return [f"{goblin} {signed(outer)}, {hero} {signed(inner)}" for outer, inner in scores]


def token_counts(story: Story) -> dict[int, int]:
    """How many of each value, for each kind of points. They come in whole rows."""
    priced: list[Rescue | Recovery] = [*story.chapter_1, *story.chapter_3]
    dearest = max(max(card.power, card.smart) for card in priced)
    needed = {1: _LARGE_TOKEN - 1, _LARGE_TOKEN: (dearest + _SURPLUS) // _LARGE_TOKEN}
    return {value: -(-each * PLAYERS[-1] // _ROW) * _ROW for value, each in needed.items()}


def _facts(beat: SpiderManBoard, theme: Theme) -> RuleFacts:
    key = [
        (key_picture(kind, 10, theme), f"**{theme.spaces[kind].name}.** {theme.spaces[kind].text}")
        for kind in KEY
    ]
    numbers = {
        "fewest": PLAYERS[0],
        "most": PLAYERS[-1],
        "baddie-count": BADDIES,
        **{f"brief-{n}": theme.cards[f"chapter-{n}"].brief for n in CHAPTERS},
        "spins": 2 * BLOWS,
        "tally": signed(WINNING_TALLY),
        "odds": f"{float(beat.story.fight.odds):.0%}",
        "large": _LARGE_TOKEN,
    }
    table = dice_table(beat.story.dice, theme).scaled(1.2)
    return RuleFacts(numbers, [beat.story.reward], {"spaces": key}, {"dice": table})


def _banner(theme: Theme, size: Size) -> Scene:
    palette, scale = theme.palette, size.height / 75
    width = size.width / scale
    view = rooftops(Box(0, 0, width, 75), (width - 30, 24), 36, 34, theme)
    room = (width - 66) * scale
    name = Style("display", 70 * scale, WHITE, leading=1, rim=Stroke(palette.ink, 3 * scale))
    gold = readable(theme.spaces["bonus"].colour, palette.ink)
    tagline = Style("display", 17 * scale, gold, rim=Stroke(palette.ink, 1.6 * scale))
    title = group(
        label_within(theme.title.upper(), name, 0, 13 * scale, room),
        fitted(theme.tagline, tagline, Box(1, 25 * scale, room, 8 * scale)),
    )
    art = backdrop("banner", theme, size) or placed(view, 0, 0, scale)
    return Scene.of(*size, art, placed(title, 9 * scale, 10 * scale, turn=-4))
