"""Both games' pictures, as SVG and as text."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from service.deep_sea.routes.examples import MID_GAME
from tests.support.api import CLIENT, COLOSSAL, DEEP_SEA
from tests.support.colossal import counters, fight, hunter
from tests.support.deep_sea import NAMES, back, diving, left, out_of_air, random_game, returning, table_of

SVG = "{http://www.w3.org/2000/svg}"


def words_in(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(SVG + "text")]


def named(name):
    yield DEEP_SEA, table_of(diving(2, [1]) | {"name": name})
    yield COLOSSAL, fight(kai={"name": name, "counters": [{"id": name, "value": 1}]}, part={"name": name})


@pytest.mark.parametrize(
    ("picture", "media_type"), [(None, "image/svg+xml"), ("svg", "image/svg+xml"), ("text", "text/plain")]
)
def test_media_types(picture, media_type):
    response = CLIENT.post("/v1/deep-sea-adventure/render", json={"state": MID_GAME, "format": picture})
    assert response.content_type == f"{media_type}; charset=utf-8"


def test_an_impossible_state_is_not_drawn():
    assert DEEP_SEA.post("render", 409, state=table_of(diving(11)))["error"]["code"] == "impossible_state"


def test_the_board_says_everything_in_words_too():
    assert {"Round 2/3", "To roll: ben", "Air 19/25", "322", "29", "up", "down", "cho"} <= set(
        words_in(DEEP_SEA.render(MID_GAME))
    )
    ended = out_of_air(diving(2, *[[3]] * 8), back([4] * 5, treasure=[7]), left())
    assert {"drowned", "back", "left", "7", "+2", "x5"} <= set(words_in(DEEP_SEA.render(ended)))
    assert "引き分け： ana, ben, cho" in words_in(DEEP_SEA.render(table_of(phase="over", path=[]), lang="ja"))


@pytest.mark.parametrize(
    ("hidden", "show_hidden", "figures", "key"),
    [
        ("both", False, ["?", "?"], "? hidden"),
        ("hp", False, ["10", "?"], "? hidden"),
        ("both", True, ["(10)", "(20)"], "( ) hidden from players"),
        ("target_number", True, ["(10)", "20"], "( ) hidden from players"),
    ],
)
def test_a_picture_marks_hidden_numbers_and_shows_them_only_to_the_gm(hidden, show_hidden, figures, key):
    state = fight(part={"hidden": hidden})
    words = words_in(COLOSSAL.render(state, show_hidden=show_hidden))
    assert (words[-2:], key in words) == (figures, True)
    *_, row, _, _, last = COLOSSAL.render(state, show_hidden=show_hidden, format="text").splitlines()
    assert (row.split()[-2:], last) == (figures, key)


def test_a_destroyed_part_is_drawn_so_although_its_hp_is_hidden():
    words = words_in(COLOSSAL.render(fight(part={"hidden": "hp", "hp": 0})))
    assert (words[-1], "? hidden" in words) == ("destroyed", False)


def test_the_field_names_its_zones_and_crops_empty_sky():
    svg = COLOSSAL.render(fight(marker=3, bubbles=[(1, 1)], others=[hunter("mio", 1, 12)], part={"hp": 0}))
    assert {"water", "ground", "air", "bubble", "destroyed", "6–11", "14–20"} <= set(words_in(svg))
    drawn = {int(group.get("data-altitude")) for group in ElementTree.fromstring(svg).iterfind(".//*[@data-altitude]")}
    assert drawn == {1, 2, 3, 4, 5, 12, 13}


def test_every_piece_of_the_fullest_area_is_marked_in_its_own_place():
    parts = [fight()["parts"][0] | {"id": f"part{index}"} for index in range(40)]
    state = fight((2, 4), others=[hunter(f"h{index}", 2, 4) for index in range(11)], parts=parts, field={"columns": 12})
    marks = [*"ABCDEFGHIJKL", *map(str, range(1, 41))]
    square = ElementTree.fromstring(COLOSSAL.render(state)).find(".//*[@data-column='2'][@data-altitude='4']")
    assert [element.text for element in square.iter(SVG + "text")] == marks
    assert len({token.get("transform") for token in square.find(SVG + "g")}) == len(marks)
    rows = [line.split("|") for line in COLOSSAL.render(state, format="text").splitlines() if "|" in line]
    assert " ".join(row[3] for row in rows[1:-3]).split() == marks


@settings(max_examples=60)
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=64))
@example('</text><script>alert("x")</script>&amp;]]>')
@example("```@everyone")
@example("\u202eevil\u2028\uffff")
def test_a_name_is_only_ever_text(name):
    for (api, state), (_, plain) in zip(named(name), named("plain"), strict=True):
        tags, plain_tags = (
            [element.tag for element in ElementTree.fromstring(api.render(each)).iter()] for each in (state, plain)
        )
        assert tags == plain_tags
        board = api.render(state, format="text")
        assert len(board.splitlines()) == len(api.render(plain, format="text").splitlines())
        assert not set(board) & set("`\u202e")


def test_a_long_name_is_cut_but_kept_as_a_title():
    svg = DEEP_SEA.render(table_of(diving(1) | {"name": "W" * 64}))
    assert any(re.fullmatch("W{8,12}…", word) for word in words_in(svg))
    assert "W" * 64 in [title.text for title in ElementTree.fromstring(svg).iter(SVG + "title")]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_columns_line_up_with_japanese_names(lang):
    divers = [
        diving(seat + 1, [1]) | {"name": name}
        for seat, name in enumerate(["アナ", "Zoe\u0308", "とても長い名前の探検家さん"])
    ]
    rows = [
        line
        for line in DEEP_SEA.render(table_of(*divers), format="text", lang=lang).splitlines()
        if line[:2] in ("A ", "B ", "C ")
    ]
    assert len(rows) == 3
    assert len({wcswidth(row) for row in rows}) == 1


def test_a_text_board_fits_a_chat_message():
    players = [{"id": name, "name": name * 20} for name in NAMES]
    boards = [DEEP_SEA.render(reply["state"], format="text") for reply in random_game({"players": players}, 1)]
    party = [hunter(name * 20, 1, 2 * seat + 1) for seat, name in enumerate(NAMES[:5])]
    parts = [fight()["parts"][0] | {"id": f"{index}" * 64} for index in range(8)]
    boards.append(COLOSSAL.render(fight(marker=6, others=party, parts=parts), format="text"))
    assert max(len(f"```\n{board}```") for board in boards) <= 2000


@pytest.mark.parametrize(("diver", "points_down"), [(diving(3), True), (returning(3), False)])
def test_both_arrows_point_the_way_the_diver_heads(diver, points_down):
    paths = ElementTree.fromstring(DEEP_SEA.render(table_of(diver))).iter(SVG + "path")
    triangles = [re.fullmatch(r"M-6 -?4h12l-6 (-?10)z", path.get("d")) for path in paths]
    assert [int(found[1]) > 0 for found in triangles if found] == [points_down] * 2


def test_both_pictures_show_counters():
    state = fight(kai={"counters": counters(HP=17, SR=2, a=3, b=4, c=55)}, others=[hunter("mio", 1, 1)])
    words = words_in(COLOSSAL.render(state))
    assert words[words.index("HP") :][:10] == ["HP", "17", "SR", "2", "a", "3", "b", "4", "c", "55"]
    assert "A: HP 17, SR 2, a 3, b 4\nA: c 55\n" in COLOSSAL.render(state, format="text")


@pytest.mark.parametrize(
    ("names", "on_the_field"),
    [
        (["Tentacle (left)", "Tentacle (right)"], ["…left)", "…righ…"]),
        (["Tentacle 10", "Tentacle 11", "Tentacle"], ["Te…10", "Te…11", "Tent…"]),
        (["巨大な触手・右", "巨大な触手・左"], ["巨大…右", "巨大…左"]),
        (["Left tentacle 1", "Left tentacle 2", "Left claw"], ["Lef…1", "Lef…2", "…claw"]),
        (["Tail", "Tail"], ["Tail", "Tail"]),
    ],
)
def test_parts_whose_names_begin_alike_are_told_apart_on_the_field(names, on_the_field):
    parts = [fight()["parts"][0] | {"id": f"part{index}", "name": name} for index, name in enumerate(names)]
    picture = ElementTree.fromstring(COLOSSAL.render(fight(parts=parts, field={"columns": 4})))
    tokens = picture.findall(".//*[@data-part]")
    assert [list(token.iter(SVG + "text"))[-1].text for token in tokens] == on_the_field


def test_long_names_that_begin_alike_are_told_apart_in_the_rosters():
    names = [f"The great armoured tentacle of the {side}" for side in ("north", "south")]
    state = fight(parts=[fight()["parts"][0] | {"id": name} for name in names])
    roster = ElementTree.fromstring(COLOSSAL.render(state)).find(".//*[@data-roster-top]")
    assert [text.text[-6:] for text in roster.iter(SVG + "text") if "…" in text.text] == ["…north", "…south"]
    assert re.findall(r"The great\.\.(\w+)", COLOSSAL.render(state, format="text")) == ["north", "south"]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_no_text_is_under_12_pixels_on_a_phone(lang):
    crowded = fight(marker=3, bubbles=[(1, 2)], kai={"counters": counters(HP=1)}, field={"columns": 5})
    for picture in (DEEP_SEA.render(MID_GAME, lang=lang), COLOSSAL.render(crowded, lang=lang)):
        root = ElementTree.fromstring(picture)
        scale = 360 / int(root.get("viewBox").split()[2])
        assert min(float(text.get("font-size")) for text in root.iter(SVG + "text")) * scale >= 12


def test_the_submarine_and_each_space_can_be_found():
    spaces = ElementTree.fromstring(DEEP_SEA.render(table_of())).iterfind(".//*[@data-position]")
    assert sorted(int(space.get("data-position")) for space in spaces) == list(range(11))
