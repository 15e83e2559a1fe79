"""Errors and flaws in Japanese."""

from collections.abc import Callable
from typing import Any

from service.wire.flaws import FlawCode, echoed
from service.wire.texts.grammar import listed_ja, nearest

_TYPES = {
    "integer": "整数",
    "boolean": "true か false",
    "string": "文字列",
    "array": "配列",
    "object": "オブジェクト",
    "string_or_object": "ID、または id を持つオブジェクト",
}


def _invalid_json(d: Any) -> str:
    if "encoding" in d:
        cause = f"として正しくありません（{d['byte']}バイト目）" if "byte" in d else "のようです"
        return f"本文の文字コードが {d['encoding']} {cause}。UTF-8 か、BOM 付きの UTF-16 で送ってください。"
    if "line" in d:
        return f"本文を JSON として読めません。{d['line']}行目の{d['column']}文字目を確認してください。"
    return "本文が途中で切れているか、チャンクの形式が正しくありません。"


def _unknown_field(d: Any) -> str:
    hint = nearest(d["name"], d["known"])
    advice = f'"{hint}" の間違いではありませんか？' if hint else f"ここで使えるのは {listed_ja(d['known'])} です。"
    return f"{echoed(d['name'])} というフィールドはありません。{advice}"


def _wrong_type(d: Any) -> str:
    text = f"ここには{_TYPES[d['expected']]}を指定してください" + (
        f"（指定値：{d['given']}）。" if "given" in d else "。"
    )
    if d["expected"] == "array" and d["given"] == "{}":
        return f"{text}空の配列を {{}} と書くエンコーダーでは、URL に ?dialect=lua を付けてください。"
    return text


def _span(d: Any) -> str:
    return str(d["most"]) if d["least"] == d["most"] else f"{d['least']}〜{d['most']}"


ERRORS: dict[str, Callable[[Any], str]] = {
    "invalid_json": _invalid_json,
    "invalid_request": lambda d: "リクエストが API のスキーマに合っていません。",
    "impossible_state": lambda d: "この状態はルール上ありえません。",
    "invalid_header": lambda d: "Host ヘッダーが不正か、WebSocket を要求しています。通常の HTTP で送ってください。",
    "not_found": lambda d: "この URL はありません。一覧は /docs にあります。",
    "method_not_allowed": lambda d: f"この URL で使えるメソッドは {listed_ja(d['allowed'])} だけです。",
    "request_timeout": lambda d: f"本文が{d['seconds']}秒以内に届きませんでした。",
    "too_large": lambda d: (
        f"本文は{d['most']:,}バイトまでです。" if d["of"] == "bytes" else f"本文の JSON の値は{d['most']:,}個までです。"
    ),
    "internal_error": lambda d: (
        "サーバー内部でエラーが起きました。原因は、この応答の X-Request-Id でログから探せます。"
    ),
}

FLAWS: dict[FlawCode, Callable[[Any], str]] = {
    FlawCode.MISSING_FIELD: lambda d: "このフィールドは必須です。",
    FlawCode.UNKNOWN_FIELD: _unknown_field,
    FlawCode.WRONG_TYPE: _wrong_type,
    FlawCode.OUT_OF_BOUNDS: lambda d: f"指定できる値は{_span(d)}です（指定値：{d['given']}）。",
    FlawCode.WRONG_LENGTH: lambda d: (
        f"{'要素数' if d['of'] == 'array' else '文字数'}は{_span(d)}にしてください（現在：{d['length']}）。"
    ),
    FlawCode.NOT_A_CHOICE: lambda d: (
        f"指定できる値は {listed_ja(map(echoed, d['choices']))} です（指定値：{d['given']}）。"
    ),
    FlawCode.CONTROL_CHARACTER: lambda d: f"ID や名前に制御文字（{d['character']}）は使えません。",
    FlawCode.TOO_DEEP: lambda d: "本文の入れ子が深すぎます。",
}
