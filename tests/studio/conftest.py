import pytest
from browsing import chromium, require_usable, small_laptop, studio


@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    with studio(tmp_path_factory.mktemp("projects")) as served:
        yield served


@pytest.fixture
def page(browser, address):
    """It must log no error, ask no other host, and label every control that it shows."""
    page, mishaps = small_laptop(browser), []
    page.on("pageerror", lambda error: mishaps.append(error))
    page.on("console", lambda entry: entry.type == "error" and mishaps.append(entry.text))
    page.on("request", lambda asked: address[:-1] in asked.url or mishaps.append(asked.url))
    # The tests share a studio, but are not to meet each other's projects.
    page.route("**/api/recent", lambda route: route.fulfill(json={"projects": []}))
    page.goto(address)
    yield page
    require_usable(page)
    page.context.close()
    assert not mishaps
