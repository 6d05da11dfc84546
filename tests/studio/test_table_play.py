"""Bingo, dominoes and memory as people play them: on a table, with no board."""

import json

from studio_client import Studio

import printplay

LUCK = -1


def frame(project, *history, seats=("", ""), **more):
    return project.query("play", seats=seats, seed=1, history=history, **more)


def names(group):
    return [piece and piece["name"] for piece in group["pieces"]]


def test_memorys_cards_keep_their_places_and_their_secrets():
    project = Studio().new("memory")

    def cards(*history):
        return frame(project, *history)["table"][0]["pieces"]

    first = frame(project)
    assert [choice["action"] for choice in first["choices"]] == list(range(1, 25))
    assert all(choice["isOnTable"] for choice in first["choices"])
    grid = {place: int(cards(place)[place - 1]["picture"]) for place in range(1, 25)}
    assert sorted(grid.values()) == list(range(1, 25)) != list(grid.values())
    # Cards 1 and 2 are a pair, and so are 3 and 4.
    one, two, three, four = sorted(grid, key=grid.get)[:4]

    missed = frame(project, one, three)
    assert (missed["actor"], len(missed["choices"])) == (1, 24)
    assert sorted({card["picture"] for card in cards(one, three)}) == ["1", "3", "back"]
    assert sorted({card["picture"] for card in cards(one, three, four)}) == ["4", "back"]
    word = cards(one)[one - 1]["name"].partition(": ")[2]
    assert word not in json.dumps(frame(project, one, three, four), ensure_ascii=False)

    found = frame(project, one, two, three)
    assert (found["actor"], found["seats"][0]["counts"]) == (0, [["pair", 1]])
    assert {n for n, name in enumerate(names(found["table"][0]), 1) if not name} == {one, two}

    # A bot finds a card that it saw in the last two tries, but guesses after that.
    def replies(*history):
        return frame(project, *history, seats=["sensible"] * 2)["botAction"]

    odd = [place for place in grid if grid[place] % 2 and grid[place] > 4]
    assert replies(one, three, two) == one
    assert {replies(one, three, *odd[n : n + 4], two) for n in range(4)} != {one}


def test_dominoes_make_a_chain_from_hidden_hands():
    project, history = Studio().new("dominoes"), []
    onlooker = frame(project)
    assert (onlooker["choices"], onlooker["hasHiddenChoices"]) == ([], True)
    assert {piece["picture"] for piece in onlooker["table"][-1]["pieces"]} == {"back"}
    while (shown := frame(project, *history))["winner"] is None:
        own = frame(project, *history, viewer=shown["actor"])
        picks = [piece["action"] for piece in own["table"][-1]["pieces"] if "action" in piece]
        assert picks == [choice["action"] for choice in own["choices"]]
        history.append(picks[-1])
    assert "tries one that does not fit" in [line["text"] for line in shown["log"]]
    chain = [int(piece["picture"]) for piece in shown["table"][0]["pieces"]]
    (project.folder / "played.toml").write_text(project.board["layout"])
    graph = printplay.load(project.folder / "played.toml").graph
    assert len(chain) > 11 and all(map(graph.has_edge, chain, chain[1:]))
    assert shown["seats"][shown["winner"]]["hand"] == []


def test_a_bingo_call_covers_nothing_until_its_answer_is_asked_for():
    project, seats = Studio().new("bingo"), ["sensible", *[""] * 31]  # more than the kit's 30
    called, answered = (frame(project, *[LUCK] * n, seats=seats) for n in (1, 2))
    assert (called["actor"], called["botAction"]) == (1, None)
    assert names(called["table"][0])[1] == "The answer, face down"
    assert not any(card.get("marks") for card in called["table"][1]["pieces"])
    answer = names(answered["table"][0])[1].removeprefix("The answer: ")
    assert not any(f"“{answer}”" in line["text"] for line in called["log"])
    cards = answered["table"][1]["pieces"]
    squares = [card["name"].partition(": ")[2].replace(" (covered)", "") for card in cards]
    has_it = [answer in each.split(", ") for each in squares]
    assert any(has_it) and [bool(card.get("marks")) for card in cards] == has_it
    assert "<svg" in project.query("play-card", picture=cards[-1]["picture"])["svg"]
    assert "error" in project.query("play-card", picture="card 0 1 2")


def test_loop_cards_say_why_they_cannot_be_played():
    assert "no chance and no choices" in str(frame(Studio().new("loop"))["error"])
