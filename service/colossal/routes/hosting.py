"""What `GET /v1/games` tells a host about starting a fight, in English and Japanese."""

from collections.abc import Iterable, Mapping

from service.colossal.rules.actions import RemoveHunter
from service.colossal.rules.areas import MAX_ALTITUDES, MAX_COLUMNS
from service.colossal.rules.state import BASIC_ALTITUDES, BASIC_FIELD, MAX_HUNTERS
from service.referee.lines import Said
from service.wire.hosting import Hosting, Seats, SheetSeat, setting
from service.wire.phrasebook import Lang

_SHEET = Said(
    "hunter: Kai  AP: 10  humanity: 12  HP: 20\n[Harpoon] AP: 3  roll: 3CH+2  damage: 8",
    "名前：カイ AP：10 人間性：12 HP：20\n《銛打ち》 AP：3 判定：3CH+2 ダメージ：8",
)
_SCRIPT = Said(
    """# The Dagon of the north pier
add part Jaw 2-2 :target=8 :HP=16 hidden
add part Tail 3-1 :target=10 :HP=12
prepare "Tidal wave" altitude 1 :HP-6 dive
prepare Bite :HP-10""",
    """# 北の桟橋のダゴン
部位追加 顎 2-2 :目標値=8 :HP=16 非公開
部位追加 尾 3-1 :目標値=10 :HP=12
攻撃登録 「大波」 高度1 :HP-6 潜行
攻撃登録 噛みつき :HP-10""",
)


def _numbered(english: str, japanese: str, numbers: Iterable[int]) -> dict[object, Said]:
    return {number: Said(f"{english} {number}", f"{japanese}{number}") for number in numbers}


_COLUMNS = _numbered("Columns:", "列の数：", range(1, MAX_COLUMNS + 1))

# By its place in `new`: a setting's default, and its other values.
_SETTINGS: dict[str, tuple[Said, Mapping[object, Said]]] = {
    "/field/ground_marker": (
        Said("No ground marker (basic rules)", "地上マーカーなし（基本ルール）"),
        _numbered("Ground marker at altitude", "地上マーカー：高度", range(1, MAX_ALTITUDES + 1)),
    ),
    "/field/columns": (
        _COLUMNS[BASIC_FIELD.columns],
        {columns: label for columns, label in _COLUMNS.items() if columns != BASIC_FIELD.columns},
    ),
    "/field/altitudes": (
        Said(
            f"Altitudes: {BASIC_ALTITUDES}, or {MAX_ALTITUDES} with a marker",
            f"高度の数：{BASIC_ALTITUDES}（マーカーがあれば{MAX_ALTITUDES}）",
        ),
        _numbered("Altitudes with a marker:", "高度の数（マーカーあり）：", range(BASIC_ALTITUDES, MAX_ALTITUDES)),
    ),
    "/field/diagonals": (
        Said("Corners are not adjacent", "斜めは隣接としない"),
        {True: Said("Corners are adjacent too", "斜めも隣接とする")},
    ),
    "/rules/surface_penalty": (
        Said("An attack across the surface is harder", "水面をまたぐ攻撃は目標値が上がる"),
        {False: Said("No penalty across the surface", "水面をまたいでも目標値は同じ")},
    ),
    "/rules/marker_follows": (
        Said("The marker moves with a dive or surfacing", "潜行／浮上で地上マーカーも動く"),
        {False: Said("The marker stays where it is", "地上マーカーは動かない")},
    ),
    "/rules/rapid_shifts": (
        Said("Rapid dives and surfacing are allowed", "急速潜航／急速浮上あり"),
        {False: Said("No rapid dive or surfacing", "急速潜航／急速浮上なし")},
    ),
    "/rules/start_on_ground": (
        Said("Hunters start on the ground", "ハンターは地上から始める"),
        {False: Said("Hunters may start at any altitude", "ハンターはどの高度からでも始められる")},
    ),
    "/rules/limit_break_lasts": (
        Said("A limit break lasts the combat", "リミットブレイクは戦闘の終わりまで"),
        {"round": Said("A limit break lasts the round", "リミットブレイクはラウンドの終わりまで")},
    ),
}


def hosting(lang: Lang) -> Hosting:
    return Hosting(
        title=Said("Colossal Hunter", "コロッサルハンター").of(lang),
        seats=Seats("hunters", least=1, usual=1, most=MAX_HUNTERS),
        sheet=SheetSeat("hunter", _SHEET.of(lang)),
        gm=True,
        bots=False,
        ask_first=[RemoveHunter.type],
        settings=[setting(pointer, lang, *values) for pointer, values in _SETTINGS.items()],
        script_example=_SCRIPT.of(lang),
    )
