"""What both pictures show: which altitudes, which pieces where, and in which words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from service.colossal.rules.areas import Area
from service.colossal.rules.field import zone
from service.colossal.rules.secrets import UNTOLD
from service.colossal.rules.state import Counter, Hunter, Part, State, Zone
from service.drawing.canvas import piece_letter
from service.wire.phrasebook import Lang

LABELS: dict[Lang, dict[str, str]] = {
    "en": {
        "title": "Colossal Hunter",
        "round": "Round {}",
        "basic": "Basic rules: all water",
        "marker": "Ground marker: altitude {}",
        "water": "water",
        "ground": "ground",
        "air": "air",
        "empty": "empty air",
        "bubble": "bubble",
        "hunter": "Hunter",
        "part": "Part",
        "ap": "AP",
        "materials": "Materials",
        "humanity": "Humanity",
        "limit_break": "Limit break",
        "none": "-",
        "declared": "declared",
        "active": "active",
        "target_number": "Target",
        "hp": "HP",
        "destroyed": "destroyed",
        "hidden": "? hidden",
        "shown": "( ) hidden from players",
        "text_key": "o bubble  ~ water  = ground  . air",
    },
    "ja": {
        "title": "コロッサルハンター",
        "round": "第{}ラウンド",
        "basic": "基本ルール：すべて水中",
        "marker": "地上マーカー：高度{}",
        "water": "水中",
        "ground": "地上",
        "air": "空中",
        "empty": "空中（誰もいない）",
        "bubble": "気泡",
        "hunter": "ハンター",
        "part": "部位",
        "ap": "AP",
        "materials": "マテリアル",
        "humanity": "人間性",
        "limit_break": "リミットブレイク",
        "none": "-",
        "declared": "宣言",
        "active": "継続中",
        "target_number": "目標値",
        "hp": "HP",
        "destroyed": "破壊",
        "hidden": "? 非公開",
        "shown": "( ) プレイヤーには非公開",
        "text_key": "o 気泡  ~ 水中  = 地上  . 空中",
    },
}

HUNTER_COLUMNS = ("hunter", "ap", "materials", "humanity", "limit_break")
PART_COLUMNS = ("part", "target_number", "hp")


@dataclass(frozen=True)
class Piece:
    """A hunter, marked with a letter, or a part, marked with a number."""

    index: int
    piece: Hunter | Part

    @property
    def mark(self) -> str:
        return piece_letter(self.index) if isinstance(self.piece, Hunter) else str(self.index + 1)

    @property
    def name(self) -> str:
        return self.piece.name or self.piece.id

    @property
    def counters(self) -> Sequence[Counter]:
        return (self.piece.counters or ()) if isinstance(self.piece, Hunter) else ()

    def figures(self, lang: Lang) -> list[str]:
        """List the figures that follow the name, in the order of HUNTER_COLUMNS or PART_COLUMNS."""
        piece, words = self.piece, LABELS[lang]
        if isinstance(piece, Hunter):
            return [str(piece.ap), str(piece.materials), str(piece.humanity), words[piece.limit_break]]
        hp = words["destroyed"] if piece.is_destroyed else _figure(piece, "hp")
        return [_figure(piece, "target_number"), hp]


def _figure(part: Part, name: str) -> str:
    """A hidden number is "?" in a masked state. Where the GM sees it, brackets say that the players do not."""
    number = getattr(part, name)
    return "-" if number is None else f"({number})" if part.hides(name) and number is not UNTOLD else str(number)


def hidden_key(state: State, lang: Lang) -> str:
    """What the marks of hidden numbers mean, if the picture has any."""
    marks = {figure[0] for part in state.parts if part.hidden for figure in Piece(0, part).figures(lang)}
    return LABELS[lang]["shown"] if "(" in marks else LABELS[lang]["hidden"] if "?" in marks else ""


@dataclass(frozen=True)
class Band:
    """One altitude, or a stretch of empty sky that is cropped to a line."""

    lowest: int
    highest: int
    zone: Zone

    @property
    def is_cropped(self) -> bool:
        return self.highest > self.lowest


def rosters(state: State) -> list[tuple[tuple[str, ...], list[Piece]]]:
    hunters = [Piece(index, hunter) for index, hunter in enumerate(state.hunters)]
    parts = [Piece(index, part) for index, part in enumerate(state.parts)]
    return [(HUNTER_COLUMNS, hunters), (PART_COLUMNS, parts)] if parts else [(HUNTER_COLUMNS, hunters)]


def pieces_by_area(state: State) -> dict[Area, list[Piece]]:
    found = defaultdict(list)
    for _, pieces in rosters(state):
        for piece in pieces:
            found[piece.piece.at].append(piece)
    return found


def bands(state: State) -> list[Band]:
    """List the bands from the top down. One empty altitude stays over each piece and over the ground."""
    field = state.field
    used = {area.altitude for area in pieces_by_area(state)} | {field.ground_marker or 0}

    def is_empty_sky(altitude: int) -> bool:
        return zone(field, Area(1, altitude)) == "air" and used.isdisjoint((altitude, altitude - 1))

    found = []
    for empty, run in groupby(range(field.altitudes, 0, -1), is_empty_sky):
        altitudes = list(run)
        if empty:
            found.append(Band(altitudes[-1], altitudes[0], "air"))
        else:
            found += [Band(altitude, altitude, zone(field, Area(1, altitude))) for altitude in altitudes]
    return found


def headline(state: State, lang: Lang) -> tuple[str, str]:
    words, marker = LABELS[lang], state.field.ground_marker
    return words["round"].format(state.round), words["marker"].format(marker) if marker else words["basic"]
