"""Violations and faults in Japanese, in the rule text's terms."""

from typing import Any

from service.colossal.rules.codes import Code, FaultCode
from service.colossal.rules.state import BASIC_ALTITUDES
from service.colossal.texts.cast import Cast
from service.colossal.texts.ja import MOVE_FORMS, area, areas
from service.wire.flaws import echoed
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import listed_ja

_ZONES = {"water": "水中", "ground": "地上", "air": "空中"}


def _option(d: Any, n: Cast) -> str:
    """The option in question, or Follow Bubble when there is none."""
    return f"{n.hunter[d['hunter']]}の《{n.option(d['hunter'], d['option']) if 'option' in d else 'フォローバブル'}》"


def _known(d: Any) -> str:
    return f"使える ID は {listed_ja(d['known'])} です。" if d["known"] else "1つも登録されていません。"


def _off_field(d: Any, n: Cast) -> str:
    if "ground_marker" in d:
        return f"地上マーカーが高度{d['ground_marker']}にありますが、戦場は高度{d['altitudes']}までです。"
    return f"{area(d['at'])}は戦場の外です。戦場は列{d['columns']}、高度{d['altitudes']}までです。"


def _bubble_needs_water(d: Any, n: Cast) -> str:
    return f"気泡を設置できるのは水中だけですが、{area(d['at'])}は{_ZONES[d['zone']]}です。"


def _wrong_position(d: Any, n: Cast) -> str:
    text = f"{_option(d, n)}は「位置：{_ZONES[d['position']]}」なので、{_ZONES[d['zone']]}では使えません。"
    if d["position"] == "air":
        return f"{text}空中か水中なら使えます。"
    return text + ("そのエリアに気泡があるか、リミットブレイク中なら使えます。" if d["zone"] == "water" else "")


def _out_of_range(d: Any, n: Cast) -> str:
    if "part" in d:
        distance = f"{area(d['at'])}から{n.part[d['part']]}までの距離は{d['distance']}"
        return f"{distance}ですが、{_option(d, n)}の射程は{d['range']}です。"
    return f"{_option(d, n)}で攻撃できる部位がありません" + (f"（射程{d['range']}）。" if "range" in d else "。")


def _part_required(d: Any, n: Cast) -> str:
    choice = (
        f"part に {listed_ja(d['known'])} のどれかを指定してください。"
        if d["known"]
        else "残っている部位はありません。"
    )
    return f"{_option(d, n)}には攻撃する部位が必要です。{choice}"


VIOLATIONS: dict[str, Phrase] = {
    Code.UNKNOWN_HUNTER: lambda d, n: f"「{d['hunter']}」という ID のハンターはいません。{_known(d)}",
    Code.UNKNOWN_OPTION: lambda d, n: (
        f"{n.hunter[d['hunter']]}に「{d['option']}」という ID のオプションはありません。{_known(d)}"
    ),
    Code.UNKNOWN_MOVE: lambda d, n: f"{_option(d, n)}の移動 {echoed(d['move'])} を読み取れません。{MOVE_FORMS}",
    Code.SUPPORT_NEEDS_MOVE: lambda d, n: (
        f"気泡は移動への支援ですが、{_option(d, n)}には移動がありません。"
        "単独で設置するには place_bubble を使ってください。"
    ),
    Code.OFF_FIELD: _off_field,
    Code.BUBBLE_NEEDS_WATER: _bubble_needs_water,
    Code.BUBBLE_ALREADY_THERE: lambda d, n: f"{area(d['at'])}にはすでに気泡があります。",
    Code.BUBBLE_LIMIT_REACHED: lambda d, n: (
        f"{n.hunter[d['hunter']]}はこのラウンド、上限の{d['limit']}回まで気泡を設置しています。"
    ),
    Code.WRONG_POSITION: _wrong_position,
    Code.OPTION_LIMIT_REACHED: lambda d, n: f"{_option(d, n)}は回数制限（ラウンド{d['limit']}回）に達しています。",
    Code.NOT_ENOUGH_AP: lambda d, n: f"{_option(d, n)}には{d['needed']}AP必要ですが、残りは{d['available']}APです。",
    Code.NOT_ENOUGH_MATERIALS: lambda d, n: (
        f"{_option(d, n)}にはRマテリアルが{d['needed']}個必要ですが、残りは{d['available']}個です。"
    ),
    Code.OPTION_HAS_NO_MOVE: lambda d, n: f"{_option(d, n)}には移動がないので、to は指定できません。",
    Code.NO_GROUND_TO_REACH: lambda d, n: (
        f"{_option(d, n)}は「移動：地上」ですが、移動先がありません。"
        "気泡を設置するか、リミットブレイクを宣言すれば使えます。"
    ),
    Code.NO_DESTINATION: lambda d, n: f"{area(d['at'])}からは、{_option(d, n)}で移動できるエリアが戦場にありません。",
    Code.DESTINATION_REQUIRED: lambda d, n: (
        f"{_option(d, n)}の移動先を to で選んでください。候補は{areas(d['destinations'])}です。"
    ),
    Code.UNREACHABLE_DESTINATION: lambda d, n: (
        f"{_option(d, n)}では{area(d['at'])}に移動できません。移動できるのは{areas(d['destinations'])}です。"
    ),
    Code.OPTION_HAS_NO_ATTACK: lambda d, n: f"{_option(d, n)}には攻撃がないので、part、dice、attack は指定できません。",
    Code.PART_REQUIRED: _part_required,
    Code.UNKNOWN_PART: lambda d, n: f"「{d['part']}」という ID の部位はありません。{_known(d)}",
    Code.PART_DESTROYED: lambda d, n: f"{n.part[d['part']]}はすでに破壊されているので、攻撃できません。",
    Code.OUT_OF_RANGE: _out_of_range,
    Code.WRONG_DICE_COUNT: lambda d, n: f"{_option(d, n)}で振るダイスは{d['needed']}個です（指定：{d['given']}個）。",
    Code.OUTCOME_REQUIRED: lambda d, n: (
        f"サーバーではダイスを振らない設定です。{_option(d, n)}の出目{d['needed']}個を dice で指定してください。"
    ),
    Code.ALREADY_IN_LIMIT_BREAK: lambda d, n: f"{n.hunter[d['hunter']]}はすでにリミットブレイク中です。",
    Code.RAPID_SHIFT_NOT_IN_PLAY: lambda d, n: (
        "急速潜行／急速浮上には"
        + (
            "地上マーカーが必要です"
            if d["setting"] == "ground_marker"
            else "、rules.rapid_shifts を true にしてください"
        )
        + "。通常の潜行／浮上は行えます。"
    ),
}


def _over_limit(d: Any, n: Cast) -> str:
    return f"{_option(d, n)}の使用回数{d['count']}が、回数制限（ラウンド{d['limit']}回）を超えています。"


FAULTS: dict[str, Phrase] = {
    FaultCode.DUPLICATE_ID: lambda d, n: f"この一覧に ID「{d['id']}」が2つあります。",
    FaultCode.OFF_FIELD: _off_field,
    FaultCode.BUBBLE_NEEDS_WATER: _bubble_needs_water,
    FaultCode.DUPLICATE_BUBBLE: lambda d, n: f"{area(d['at'])}に気泡が2つあります。",
    FaultCode.ALTITUDES_NEED_MARKER: lambda d, n: (
        f"基本ルールの高度は1〜{BASIC_ALTITUDES}です。高度{d['altitudes']}までの戦場には、"
        "地上マーカー（ground_marker）を置いてください。"
    ),
    FaultCode.OVER_LIMIT: _over_limit,
    FaultCode.MUST_START_ON_GROUND: lambda d, n: (
        f"{n.hunter[d['hunter']]}の初期配置は、高度{d['altitude']}ではなく地上マーカーのある高度{d['ground_marker']}です。"
        "自由に配置するには rules.start_on_ground を false にしてください。"
    ),
}
