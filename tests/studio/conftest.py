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
def tab(window, address):
    """An empty tab. It must log no error, and label every control that it shows.

    To ask another host would be an error, since the page's Content-Security-Policy forbids it.
    """
    page, mishaps = window.new_page(), []
    stored = {"origin": address[:-1], "storageTypes": "local_storage"}
    window.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
    page.on("pageerror", lambda error: mishaps.append(error))
    page.on("console", lambda entry: entry.type == "error" and mishaps.append(entry.text))
    # The tests share a studio, but are not to meet each other's projects.
    answer(page, {"/api/recent": {"projects": []}})
    yield page
    try:
        require_usable(page)
    finally:
        for each in window.pages:
            each.close()
    assert not mishaps


@pytest.fixture
def page(tab, address):
    """A tab on the first page."""
    tab.goto(address)
    return tab
