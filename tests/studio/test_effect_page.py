"""Giving a game's spaces and cards their effects, in a browser."""

from browsing import expect, press, settled, skip_queries, state_of, store_of

CHOOSE_AND_CANCEL = """() => {
    const turns = document.querySelector("dialog [aria-label=Turns]");
    turns.value = "3";
    turns.dispatchEvent(new Event("change"));
    [...document.querySelectorAll("dialog button")].find((b) => b.innerText === "Cancel").click();
}"""


def test_an_effect_is_typed_with_completion_and_built_from_menus(page, address):
    skip_queries(page, "playtest")
    asked = {"game": "custom", "is-empty": True}
    key = page.request.post(f"{address}api/projects", data=asked).json()["id"]
    page.goto(f"{address}#/project/{key}/design")
    page.get_by_text("Spaces", exact=True).first.click()
    press(page, "Treasure")
    box = page.get_by_role("combobox", name="On landing")
    box.fill("take 3")
    expect(page.get_by_role("option").first).to_contain_text("take 3 coin from leader")
    box.press("ArrowDown")
    box.press("Enter")
    expect(page.locator(".effect-said").first).to_have_text("Take 3 coins from the leader.")

    press(page, "Build: On landing")
    page.get_by_label("What happens").select_option(label="If you have")
    press(page, "if not")
    expect(page.get_by_label("What happens").nth(2)).to_be_focused()
    text = "if have 1 coin: take 3 coin from leader; else forward 1"
    expect(page.get_by_label("Or type it")).to_have_value(text)
    page.get_by_label("Or type it").fill("miss 2 turns")
    expect(page.get_by_label("Turns", exact=True)).to_have_value("2")
    press(page, "Done")
    expect(page.get_by_role("button", name="Treasure 2 spaces. Miss")).to_be_visible()

    # Cancel comes before the answer to a choice.
    press(page, "Build: On landing")
    expect(page.get_by_label("Turns", exact=True)).to_have_value("2")
    page.evaluate(CHOOSE_AND_CANCEL)
    page.wait_for_function("store => !store.now().screen.designEffect.waiting", arg=store_of(page))
    settled(page)
    assert 'do = "miss 2 turns"' in state_of(page)["snapshot"]["project"]["board"]["layout"]
