"""The Play page, in a real browser. Each game is played in Python too, as the measure."""

import pytest
from browsing import (
    enter,
    expect,
    folder_of,
    press,
    require_usable,
    skip_queries,
    small_race,
    state_of,
)
from playing_page import LUCK, click_action, open_play, reached, run_on, start
from studio_client import Studio
from support import CASES

import printplay

SUMS = "\n".join(f"{n} × 7" for n in range(2, 11))
QUESTIONS = "6 × 7 | 42\n7 × 6 | 42\n2 × 21 | 42"
WATCH_PAWNS = """window.hops = 0, new MutationObserver((all) => (hops += all.length)).observe(
    document.querySelector(".play-pieces"), { subtree: true, attributeFilter: ["data-at"] })"""
MOST_CLICKS = 12  # in a longer game, a bot then takes the person's seat over
# For each: a small board, a seed whose game is short, and a kind of control that it must use.
GAMES = {
    "batman": ({"options.city": "small"}, 8, "board"),
    "bingo": ({"words": SUMS, "options.cards": "2"}, 2, "roll"),
    "capital-punishment": ({"options.length": "34"}, 9, "board"),
    "captain-america": ({"options.length": "16"}, 10, "roll"),
    "choppah": ({}, 5, "button"),
    "custom": ({}, 12, "board"),
    "dominoes": ({"words": SUMS}, 3, "table"),
    "memory": ({"options.pairs": "3"}, 2, "table"),
    "race": ({"options.spaces": "12"}, 2, "roll"),
    "spider-man": ({"options.side": "7", "options.maze": "4", "options.effort": "2"}, 8, "board"),
}


@pytest.fixture
def page(tab):
    """These tests go straight to their project."""
    return tab


def opened(page, address, game, settings=None):
    skip_queries(page, "play-card", "playtest", "thumbnail")
    settings = GAMES[game][0] if settings is None else settings
    open_play(page, address, game, {f"board.{key}": value for key, value in settings.items()})


def started(page, seed, players=2):
    start(page, seed)
    return printplay.start(folder_of(page) / "layout.toml", players=players, seed=seed)


def history(page):
    return tuple(state_of(page)["screen"]["play"]["match"]["history"])


def test_every_playable_game_is_listed():
    games = Studio().ask("/api/catalogue").json["games"]
    assert {game["name"] for game in games if game["isPlayable"]} == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_a_bot_to_the_end(page, address, game):
    _, seed, control = GAMES[game]
    opened(page, address, game)
    play, used = started(page, seed), set()
    for _ in range(MOST_CLICKS):
        if run_on(play).winner is not None:
            break
        reached(page, play)
        action = play.bot_action()
        used.add(click_action(page, action))
        play.apply(action)
    names = ["You win!", "Player 2 wins!"]
    if run_on(play).winner is None:
        reached(page, play)
        press(page, "Players")
        press(page, "All bots")
        press(page, "Back to the game")
        names[0] = "Player 1 wins!"
    winner = names[run_on(play, people=()).winner]
    expect(page.locator(".play-win p")).to_have_text(winner)
    assert history(page) == play.history
    assert control in used


def test_a_game_can_be_undone_left_and_taken_up_until_its_board_changes(page, address):
    opened(page, address, "race", {"options.spaces": "40"})
    page.get_by_label("Name of player 2").fill("<Robo>")
    play = started(page, 5)
    reached(page, play)
    page.get_by_role("button", name="Roll").dblclick(delay=100)
    play.apply(LUCK)
    reached(page, run_on(play))
    one_round = play.copy()
    page.keyboard.press("Space")
    play.apply(LUCK)
    reached(page, run_on(play))
    expect(page.locator(".play-log ol")).to_contain_text("<Robo> rolls")

    page.reload()
    reached(page, play)
    page.keyboard.press("Control+z")
    reached(page, one_round)
    assert state_of(page)["snapshot"]["project"]["board"]["options"]["spaces"] == "40"
    press(page, "Pause")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    assert history(page) == (*one_round.history, LUCK)

    page.get_by_role("navigation").get_by_role("link", name="Make").click()
    page.go_back()
    reached(page, play)
    page.get_by_role("navigation").get_by_role("link", name="Make").click()
    enter(page, "Spaces", "12")
    expect(page.get_by_text("12 spaces")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("The board has changed")).to_be_visible()
    expect(page.get_by_label("Name of player 2")).to_have_value("<Robo>")


def test_with_motion_a_die_settles_and_a_pawn_walks_through_each_space(page, address):
    page.emulate_media(reduced_motion="no-preference")
    opened(page, address, "captain-america")
    press(page, "All people")
    play = started(page, 10)
    page.get_by_label("Speed").select_option("Fast")
    reached(page, play)
    page.evaluate(WATCH_PAWNS)
    while all(len(set(seat.pawns.values())) == 1 for seat in play.view()):
        click_action(page, action := play.actions()[0])
        play.apply(action)
        reached(page, run_on(play, people=(0, 1)))
    [furthest] = [space for space in play.view()[0].pawns.values() if space]
    assert page.evaluate("hops") == furthest > 1


def test_a_hand_is_face_down_until_its_owner_asks_and_again_when_the_turn_passes(page, address):
    opened(page, address, "choppah")
    press(page, "All people")
    play = started(page, 3)
    reached(page, play)
    cards = page.get_by_role("button", name="Enlarge the card")
    expect(page.locator(".play-backs")).to_have_count(2)
    expect(cards).to_have_count(0)
    [held] = play.view(0)[0].hand
    assert held not in page.locator(".play").inner_text()

    page.locator(".play-seats").get_by_role("button", name="Show my cards").first.click()
    expect(cards).to_have_attribute("title", held)
    cards.click()
    expect(page.get_by_role("dialog")).to_contain_text(held)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    while play.actor == 0:
        reached(page, play)
        click_action(page, action := play.actions()[0])
        play.apply(action)
    reached(page, play)
    expect(page.locator(".play-seats .play-card")).to_have_count(0)


def test_a_teacher_asks_a_class_questions_full_screen(page, address):
    opened(page, address, "race", {"options.spaces": "20", "questions": QUESTIONS})
    enter(page, "Players", "8")
    page.get_by_label("Names, one on each line").fill("Ada\nBo\nCy\nDi\nEd\nFlo\nGus\nHal")
    press(page, "All people")
    require_usable(page)
    play = started(page, 1, players=8)
    press(page, "Full screen")
    expect(page.get_by_role("navigation")).to_be_hidden()
    question = page.get_by_role("group", name="Question")
    for key, name in [("r", "Right answer"), ("w", "Wrong answer")]:
        while play.actions() == [LUCK]:
            reached(page, play)
            page.keyboard.press("Space")
            play.apply(LUCK)
        reached(page, play)
        expect(question).to_contain_text("×")
        expect(question).not_to_contain_text("42")
        assert question.bounding_box()["width"] == page.evaluate("innerWidth")
        page.keyboard.press("a")
        expect(question).to_contain_text("42")
        page.keyboard.press(key)
        play.apply({words: action for action, words in play.action_names().items()}[name])
    reached(page, play)
    assert history(page) == play.history
    expect(page.locator(".play-log ol")).to_contain_text("Ada rolls")
    press(page, "Leave full screen")
    expect(page.get_by_role("navigation")).to_be_visible()


def test_a_problem_is_watched_step_by_step_and_to_its_end(page, address):
    page.goto(address)
    small_race(page)
    page.locator("input[type=file]").first.set_input_files(CASES / "choppah-trap.toml")
    page.get_by_role("link", name="Watch problem").first.click()
    verdict = page.locator(".play .verdict")
    expect(verdict).to_contain_text("6 to 11")
    expect(page.locator(".play-fault").first).to_be_visible()
    steps = len(history(page))
    press(page, "Step back")
    expect(page.get_by_text(f"{steps - 1} of {steps}")).to_be_visible()
    expect(verdict).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(verdict).to_be_visible()
    press(page, "Back to the board")
    expect(page.get_by_role("link", name="Watch problem").first).to_be_visible()
