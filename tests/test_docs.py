"""What can be checked of the docs with Python alone. Their examples run in tests/integration."""

import re

import pytest

from service import __version__
from service.app import GAMES
from tools.generated_docs import SECTIONS, fresh_page
from tools.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CHANGELOG = ROOT / "CHANGELOG.md"


@pytest.mark.parametrize("name", SECTIONS)
def test_a_generated_section_is_current(name):
    assert (ROOT / "docs" / name).read_text("utf-8") == fresh_page(name), "Run `make docs`"


@pytest.mark.parametrize(
    ("game", "name"),
    [*((game.id, f"reference/{game.id}.md") for game in GAMES), ("colossal-hunter", "playing/gm-guide.ja.md")],
)
def test_a_games_pages_have_every_action_and_its_fields(game, name):
    page = (ROOT / "docs" / name).read_text("utf-8")
    (actions,) = [each.action_field.shapes for each in GAMES if each.id == game]
    for kind, shape in actions.items():
        assert [word for word in (kind, *shape.fields) if f"`{word}`" not in page] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, CHANGELOG], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_changelog_begins_with_this_version():
    assert re.findall("^## (.*)", CHANGELOG.read_text("utf-8"), re.MULTILINE)[0] == __version__
