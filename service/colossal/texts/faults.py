"""Why a state is impossible, in English and Japanese."""

from service.colossal.rules.codes import FaultCode, FaultDetails
from service.colossal.rules.state import BASIC_ALTITUDES, HUNTER_NUMBERS
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import (
    area,
    area_ja,
    bubble_needs_water,
    bubble_needs_water_ja,
    limit,
    limit_ja,
    off_field,
    off_field_ja,
    whose_option,
    whose_option_ja,
)
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import counted


def _duplicate_id(d: FaultDetails, n: Cast) -> str:
    if "id" not in d:
        return "Two prepared attacks have the same id."
    own = " A hunter's own numbers count too." * (d["id"] in HUNTER_NUMBERS)
    return f'The id "{d["id"]}" appears twice in this list.{own}'


def _duplicate_id_ja(d: FaultDetails, n: Cast) -> str:
    if "id" not in d:
        return "登録された攻撃に、同じ ID が2つあります。"
    return f"この一覧に ID「{d['id']}」が2つあります。" + "ハンター自身の数値も数えます。" * (d["id"] in HUNTER_NUMBERS)


def _off_field(d: FaultDetails, n: Cast) -> str:
    if "ground_marker" in d:
        return f"The ground marker is at altitude {d['ground_marker']}, but the field ends at {d['altitudes']}."
    return off_field(d, n)


def _off_field_ja(d: FaultDetails, n: Cast) -> str:
    if "ground_marker" in d:
        return f"地上マーカーが高度{d['ground_marker']}にありますが、戦場は高度{d['altitudes']}までです。"
    return off_field_ja(d, n)


def _over_limit(d: FaultDetails, n: Cast) -> str:
    if "option" in d:
        return f"{whose_option(d, n)} has been used {counted(d['count'], 'time')}, but its limit is {limit(d)}."
    return f"{n.hunter[d['hunter']]} has placed {d['count']} bubbles, but the limit is {d['limit']} a round."


def _over_limit_ja(d: FaultDetails, n: Cast) -> str:
    return f"{whose_option_ja(d, n)}の使用回数{d['count']}が、回数制限（{limit_ja(d)}）を超えています。"


FAULTS: dict[str, Phrase[FaultDetails, Cast]] = {
    FaultCode.DUPLICATE_ID: Phrase(_duplicate_id, _duplicate_id_ja),
    FaultCode.OFF_FIELD: Phrase(_off_field, _off_field_ja),
    FaultCode.BUBBLE_NEEDS_WATER: Phrase(bubble_needs_water, bubble_needs_water_ja),
    FaultCode.DUPLICATE_BUBBLE: Phrase(
        lambda d, n: f"There are two bubbles at {area(d['at'])}.",
        lambda d, n: f"{area_ja(d['at'])}に気泡が2つあります。",
    ),
    FaultCode.ALTITUDES_NEED_MARKER: Phrase(
        lambda d, n: (
            f"The basic rules have {BASIC_ALTITUDES} altitudes. For {d['altitudes']}, give the field a ground_marker."
        ),
        lambda d, n: (
            f"基本ルールの高度は1〜{BASIC_ALTITUDES}です。高度{d['altitudes']}までの戦場には、"
            "地上マーカー（ground_marker）を置いてください。"
        ),
    ),
    FaultCode.OVER_LIMIT: Phrase(_over_limit, _over_limit_ja),
    FaultCode.TOO_MUCH_TEXT: Phrase(
        lambda d, n: (
            f"The notes, metas and counters' names hold {d['count']:,} characters, but {d['limit']:,} is the most."
        ),
        lambda d, n: f"note、meta、カウンター名が合わせて{d['count']:,}文字あります。上限は{d['limit']:,}文字です。",
    ),
    FaultCode.MUST_START_ON_GROUND: Phrase(
        lambda d, n: (
            f"{n.hunter[d['hunter']]} must start at the ground marker's altitude, {d['ground_marker']}, "
            f"not at {d['altitude']}. To allow that, set rules.start_on_ground to false."
        ),
        lambda d, n: (
            f"{n.hunter[d['hunter']]}の初期配置は、高度{d['altitude']}ではなく地上マーカーのある高度{d['ground_marker']}です。"
            "自由に配置するには rules.start_on_ground を false にしてください。"
        ),
    ),
}
