"""Why one of the GM's actions is illegal, in English and Japanese."""

from service.colossal.rules.codes import Code, Details, FaultCode
from service.colossal.rules.state import MOST_TEXT
from service.colossal.texts.cast import Cast
from service.colossal.texts.words import area, area_ja
from service.wire.phrasebook import Phrase, fixed

_IMPOSSIBLE: dict[str, str] = {
    FaultCode.DUPLICATE_ID: "Each of a hunter's options and numbers needs a name of its own.",
    FaultCode.OVER_LIMIT: "An option, or Follow Bubble, would have been used more often than its limit allows.",
    FaultCode.TOO_MUCH_TEXT: f"The sheets and notes of one fight hold at most {MOST_TEXT:,} characters of text.",
}
_IMPOSSIBLE_JA: dict[str, str] = {
    FaultCode.DUPLICATE_ID: "1人のハンターのオプションや数値に、同じ名前は使えません。",
    FaultCode.OVER_LIMIT: "オプションかフォローバブルの使用回数が、回数制限を超えてしまいます。",
    FaultCode.TOO_MUCH_TEXT: f"1回の戦闘に持ち込める説明文などは、合わせて{MOST_TEXT:,}文字までです。",
}


def _piece(d: Details, n: Cast) -> str:
    return n.part[d["part"]] if "part" in d else n.hunter[d["hunter"]]


def _too_many(d: Details, n: Cast) -> str:
    if "option" in d or "counter" in d:
        return f"{_piece(d, n)} can have at most {d['limit']} {'options' if 'option' in d else 'counters'}."
    pieces = "prepared attacks" if "prepared" in d else "parts" if "part" in d else "hunters"
    return f"A fight can have at most {d['limit']} {pieces}."


def _too_many_ja(d: Details, n: Cast) -> str:
    if "option" in d or "counter" in d:
        return f"{_piece(d, n)}が持てる{'オプション' if 'option' in d else 'カウンター'}は{d['limit']}個までです。"
    if "prepared" in d:
        return f"登録できる攻撃は{d['limit']}個までです。"
    return f"部位は{d['limit']}個までです。" if "part" in d else f"ハンターは{d['limit']}人までです。"


GM_VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.RAPID_SHIFT_NOT_IN_PLAY: Phrase(
        lambda d, n: (
            f"A rapid dive or surfacing {'needs a ground marker' if d['setting'] == 'ground_marker' else 'is off'} "
            "in this fight. An ordinary one is allowed."
        ),
        lambda d, n: (
            f"この戦闘では{'地上マーカーがないので、' if d['setting'] == 'ground_marker' else ''}"
            "急速潜航／急速浮上は使えません。通常の潜行／浮上は行えます。"
        ),
    ),
    Code.UNKNOWN_PREPARED: Phrase(
        lambda d, n: f'No attack "{d["prepared"]}" is prepared.',
        lambda d, n: f"「{d['prepared']}」という攻撃は登録されていません。",
    ),
    Code.AREAS_REQUIRED: fixed(
        "The colossal's attack must say where it hits: an area, an altitude, a column or everywhere.",
        "コロッサルの攻撃には範囲（エリア、高度、列、全てのエリアのいずれか）が必要です。",
    ),
    Code.NO_RAPID_SHIFT: fixed(
        "Only a rapid dive or a rapid surfacing has a distance.", "距離を指定できるのは急速潜航／急速浮上だけです。"
    ),
    Code.ID_TAKEN: Phrase(
        lambda d, n: f"{_piece(d, n)} is already in the fight.", lambda d, n: f"{_piece(d, n)}はすでに戦場にいます。"
    ),
    Code.TOO_MANY_PIECES: Phrase(_too_many, _too_many_ja),
    Code.LAST_HUNTER: Phrase(
        lambda d, n: f"{_piece(d, n)} is the last hunter, and a fight needs one.",
        lambda d, n: f"{_piece(d, n)}は最後のハンターなので、戦場から外せません。",
    ),
    Code.NO_BUBBLE_THERE: Phrase(
        lambda d, n: f"There is no bubble at {area(d['at'])}.", lambda d, n: f"{area_ja(d['at'])}に気泡はありません。"
    ),
    Code.NO_MARKER: fixed(
        "This fight uses the basic rules, which have no ground marker.",
        "この戦闘は基本ルールなので、地上マーカーはありません。",
    ),
    Code.IMPOSSIBLE_PIECE: Phrase(lambda d, n: _IMPOSSIBLE[d["fault"]], lambda d, n: _IMPOSSIBLE_JA[d["fault"]]),
}
