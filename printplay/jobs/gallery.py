"""Publishing a gallery of boards."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from printplay.art.pages.gallery import Thumbnail, gallery_pages
from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.files import FontFiles, PathLike, write_files
from printplay.core.i18n import N_, gettext, join_sentences
from printplay.core.languages import in_its_language
from printplay.core.options import listed, require_type
from printplay.core.paper import find_paper
from printplay.core.resources import DEFAULT_THEME
from printplay.draw.render.pdf import render_pdf
from printplay.engine.wording import INTERVALS
from printplay.export.single_pdf import require_replaceable, with_checksum
from printplay.games.checking import require_passing
from printplay.games.registry import game_for
from printplay.playtesting.ranking import Ranking, heading, noun_of, read_order, ties
from printplay.playtesting.report_pages import printable
from printplay.sheets.sheet import content_area, numbered, whole_page


@in_its_language
def gallery(
    boards: Sequence[Board] | Ranking,
    file: PathLike,
    *,
    theme: PathLike = DEFAULT_THEME,
    fonts: FontFiles = (),
    paper: str | None = None,
    lang: PathLike | None = None,
    force: bool = False,
) -> Path:
    """Write a PDF of numbered thumbnails of one game's boards; for a ranking, with its figures."""
    if not isinstance(boards, Ranking):
        boards = listed(boards)
        for board in boards:
            require_type("boards", board, Board, "a list of Boards, or a Ranking")
    require_replaceable(Path(file), force)
    write_files({Path(file): gallery_pdf(boards, (), theme, paper, fonts)})
    return Path(file)


def gallery_pdf(
    shown: Sequence[Board] | Ranking,
    names: Sequence[str],
    choice: PathLike,
    paper: str | None,
    fonts: FontFiles = (),
) -> bytes:
    """Without `names`, each board goes by its file's name or its caption."""
    if isinstance(shown, Ranking):
        boards = [row.board for row in shown]
        names = [printable(Path(r.file).name) if r.file else r.board.caption for r in shown]
        measure = read_order(shown.by)[0]
        figures = [measure.words(row.figure) for row in shown]
        order, key = heading(shown), _key(shown)
    else:
        boards, names = list(shown), names or [board.caption for board in shown]
        figures, order, key = [""] * len(boards), "", ""
    if len({board.game for board in boards}) != 1:
        raise InputError("a gallery needs one or more boards, all of the same game.")
    stock, game = find_paper(paper), game_for(boards[0])
    if game.is_from_a_list:
        order = order or gettext("Choose a version")
    look = game.theme(choice, fonts)
    thumbnails = []
    for board, name, figure in zip(boards, names, figures, strict=True):
        with look.drawing():
            require_passing(board, name)
        picture = partial(game_for(board).thumbnail, board, look.theme)
        thumbnails.append(Thumbnail(picture, name, game.summary(board), figure))
    is_one_title = all(game_for(board).title == game.title for board in boards)
    theme = game.styled(boards[0], look.theme) if is_one_title else look.theme
    title = gettext("{title} · gallery", title=theme.title)
    with look.drawing():
        scenes = gallery_pages(thumbnails, theme, content_area(stock).size, order, key)
        pages = numbered([whole_page(stock, "gallery", scene) for scene in scenes], title)
    return with_checksum(render_pdf([(page.title, page.scene) for page in pages], title))


def _key(ranking: Ranking) -> str:
    measure = read_order(ranking.by)[0]
    under = N_("Under each board: “{measure}”.")
    if noun_of(ranking.boards) != "board":
        under = N_("Under each version: “{measure}”.")
    sentences = [
        gettext(under, measure=gettext(measure.title)),
        gettext(INTERVALS) if any(row.games for row in ranking) else "",
        ties(ranking.boards),
    ]
    return join_sentences(*filter(None, sentences))
