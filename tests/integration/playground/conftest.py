import pytest

from tests.support.playground import COLOSSAL, DESKTOP, Playground


@pytest.fixture
def visit(browser, server):
    """Opens the page in a new browser profile, or in another tab `beside` a visit. Any error fails the test."""
    visits = []

    def visit(viewport=DESKTOP, locale="en-GB", path="/", beside=None, stored=None, **options):
        items = [{"name": name, "value": value} for name, value in (stored or {}).items()]
        context = (
            beside.page.context
            if beside
            else browser.new_context(
                viewport=viewport,
                locale=locale,
                permissions=["clipboard-read", "clipboard-write"],
                storage_state={
                    "cookies": [],
                    "origins": [{"origin": server.url, "localStorage": items}] if items else [],
                },
                **options,
            )
        )
        visits.append(Playground(context.new_page(), server.url))
        visits[-1].page.goto(server.url + path)
        if path == "/":
            visits[-1].settle()
        return visits[-1]

    yield visit
    for each in visits:
        each.page.context.close()
    assert [complaint for each in visits for complaint in each.complaints] == []


@pytest.fixture
def tab(visit):
    """The page with the basic sample fight on it."""
    tab = visit()
    tab.press(COLOSSAL)
    return tab
