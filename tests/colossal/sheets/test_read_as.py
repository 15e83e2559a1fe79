"""What was understood, in words."""

import pytest

from tests.support.api import COLOSSAL

SHEET = """hunter: Kai AP: 10 humanity: 12 HP: 20 SR: 1
[Flare] AP: 3 (crafter 2) materials: 1SR limit: 1 per fight
[Harpoon] position: air move: down 2 roll: 3CH+2 range: 1 damage: 8"""


def read_as(text, **request):
    return COLOSSAL.post("sheet", text=text, **request)["read_as"]


def test_the_hunter_comes_first_with_every_number():
    assert read_as(SHEET) == [
        "Kai: AP 10, materials 0, humanity 12, HP 20, SR 1; not a crafter",
        "Flare: 3 AP, 1 SR; 1 use a fight",
        "Harpoon: free; in the air or the water; move down 2; attack 3CH+2, range 1, damage 8",
    ]
    assert read_as(SHEET, crafter=True, lang="ja")[:2] == [
        "Kai：AP 10、Rマテリアル 0、人間性 12、HP 20、SR 1／クラフター",
        "《Flare》2AP、SR 1／戦闘1回",
    ]


@pytest.mark.parametrize(("lang", "form"), [("en", "{id}: {text}"), ("ja", "《{id}》{text}")])
def test_an_option_is_in_the_words_of_inspect(lang, form):
    reply = COLOSSAL.post("sheet", text=SHEET, lang=lang)
    state = COLOSSAL.post("new", hunters=[reply["hunter"]])["state"]
    (hunter,) = COLOSSAL.post("inspect", state=state, lang=lang)["hunters"]
    assert reply["read_as"][1:] == [form.format(**option) for option in hunter["options"]]


def test_only_what_was_read_has_a_line():
    assert read_as("hunter: Kai\n[Leap] AP: 1") == ["Leap: 1 AP"]
    assert read_as("Dear diary") == []
