"""Playing a game on the studio's Play page, beside the same game in Python."""

import json
import secrets

from browsing import expect, press

LUCK = -1
_FRAME = """async () => {
    const { choices, table } = (await import("/static/js/play-match.js")).playing().frame;
    return JSON.stringify({ choices, table });
}"""


def open_play(page, address, game, settings=None):
    """The Play step of a new project with those settings."""
    made = page.request.post(f"{address}api/projects", data={"game": game, "seed": 1}).json()
    for path, value in (settings or {}).items():
        action = {"type": "set", "path": path.split("."), "value": value, "may-replace": True}
        body = {"id": secrets.token_hex(8), "action": action}
        job = page.request.post(f"{address}api/projects/{made['id']}/actions", data=body).json()
        while not job["done"]:
            job = page.request.get(f"{address}api/jobs/{job['id']}").json()
        assert not job["result"]["snapshot"]["refused"]
    page.goto(f"{address}#/project/{made['id']}/play")
    expect(page.get_by_role("button", name="Start the game")).to_be_enabled()


def start(page, seed):
    page.evaluate("seed => void (Math.random = () => (seed - 0.5) / 999999)", seed)
    press(page, "Start the game")
    page.get_by_label("Speed").select_option("Instant")


def reached(page, play):
    """Waits until the page is as far on as that game, and ready for the next action."""
    ready = "step => document.querySelector('.play')?.dataset.step === String(step)"
    page.wait_for_function(ready, arg=len(play.history), polling=30)


def run_on(play, people=(0,)):
    """Takes the actions that the page takes by itself: the bots', and those that are forced."""
    while play.winner is None:
        if play.actor not in people:
            play.apply(play.bot_action())
        elif _is_forced(play):
            play.apply(play.actions()[0])
        else:
            break
    return play


def _is_forced(play):
    """Whether there is one action, and it is no roll, spin or draw."""
    (action, name), *others = play.action_names().items()
    # Some games number a roll among their choices, and Batman's "no card" has luck's number.
    is_luck = name in ("Roll", "Spin") or (action == LUCK and name != "Play no card")
    return not (others or is_luck)


def click_action(page, action):
    """On the board or the table if it is there, and else on its button. Gives which it was."""
    frame = json.loads(page.evaluate(_FRAME))
    choice = next(each for each in frame["choices"] if each["action"] == action)
    if choice is next((each for each in frame["choices"] if each["isLuck"]), None):
        _click(page, "#play-main")
        return "roll"
    if choice.get("isOnTable"):
        pieces = [piece or {} for group in frame["table"] for piece in group["pieces"]]
        _click(page, ".piece", [piece.get("action") for piece in pieces].index(action))
        return "table"
    moves = [each for each in frame["choices"] if "to" in each]
    needs_piece = len({each["from"] for each in moves if "from" in each}) > 1
    is_on_board = "to" in choice and ("from" in choice or not needs_piece)
    if is_on_board:
        if needs_piece:
            _click(page, f'.play-light.from[data-space="{choice["from"]}"]')
            moves = [each for each in moves if each.get("from") == choice["from"]]
        _click(page, f'.play-light.to[data-space="{choice["to"]}"]')
        if [each["to"] for each in moves].count(choice["to"]) == 1:
            return "board"
    _click(page, f'.play-choices [data-action="{action}"]')
    return "board" if is_on_board else "button"


def _click(page, selector, index=0):
    """With the mouse, so whatever covers it would get the click. A locator's is far slower."""
    middle = """([selector, index]) => {
        const element = document.querySelectorAll(selector)[index];
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""
    page.mouse.click(*page.evaluate(middle, [selector, index]))
