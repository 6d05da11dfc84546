import pytest
from browsing import answer, chromium, require_usable, small_window, studio
from reuse_studio import reuse_boards


@pytest.fixture(scope="module", autouse=True)
def reused_boards():
    with pytest.MonkeyPatch.context() as patch:
        reuse_boards(patch)
        yield


@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    with studio(tmp_path_factory.mktemp("projects"), is_quick=True) as served:
        yield served


@pytest.fixture(scope="package")
def window(browser):
    """The tests share it for its cache."""
    with small_window(browser) as opened:
        yield opened


@pytest.fixture
def page(window, address):
    """It must log no error, ask no other host, and label every control that it shows."""
    page, mishaps = window.new_page(), []
    stored = {"origin": address[:-1], "storageTypes": "local_storage"}
    window.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
    page.on("pageerror", lambda error: mishaps.append(error))
    page.on("console", lambda entry: entry.type == "error" and mishaps.append(entry.text))
    page.on("request", lambda asked: address[:-1] in asked.url or mishaps.append(asked.url))
    # The tests share a studio, but are not to meet each other's projects.
    answer(page, {"/api/recent": {"projects": []}})
    page.goto(address)
    yield page
    try:
        require_usable(page)
    finally:
        for tab in window.pages:
            tab.close()
    assert not mishaps
