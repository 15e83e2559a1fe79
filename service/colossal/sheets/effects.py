"""Where an effect ends. It is prose, so it goes on over wrapped lines and may hold brackets and colons of its own."""

import re

from service.colossal.sheets.keys import FLAGS, KNOWN, NOT_SPOKEN_OF, UNKNOWN, as_key
from service.colossal.sheets.layout import KEYS, words_for
from service.colossal.sheets.names import ANGLED, ANY_TAG, BULLET, BULLET_OF_NAME, SQUARE, TAG
from service.colossal.sheets.values import EITHER, says_no_effect
from service.referee.spelling import DASH

_AFTER_SENTENCE = r"(?:(?<=。)|(?<=[。.!?] ))"
# A line may break anywhere in a phrase such as 攻撃のダメージ：2, and what is left of it then looks like a key.
_NOT_IN_PHRASE = rf"(?<![^も]の\n){NOT_SPOKEN_OF}"
_REST_OF_A_KEY = "|".join(
    rf"(?<={word[:cut]}\n){word[cut:]}" for word in KEYS if not word.isascii() for cut in range(1, len(word))
)
_NOT_REST_OF_PHRASE = rf"(?:(?<=。\n)|(?!{_REST_OF_A_KEY}|\w{{0,20}}[のをにはが]))"

_BLANK_OR_DRAWN_LINE = rf"^(?:(?:{DASH}|[=_*]){{3,}}+)?$"

# "Name" and "pay" are common in prose, so in mid-line they are keys only where nothing else makes sense.
_NAME_KEY = rf"{_AFTER_SENTENCE}{NOT_SPOKEN_OF}{as_key(words_for('name'))}"
_PAY_KEY = rf"{as_key(words_for('pay'))}\s?(?:{EITHER}|both|両方)"
_OTHER_KEY = as_key(word for word in KEYS if KEYS[word] not in ("name", "pay"))
_KEY_IN_MID_LINE = rf"(?<=[\s:。]){_NOT_IN_PHRASE}(?:{_OTHER_KEY}|{_PAY_KEY})|{_NAME_KEY}"

# An effect may list its own choices, as in ①攻撃：…, so only Markdown's bullets may stand before an unknown key.
_MARKDOWN_BULLET = r"(?:(?:[-*+]|[0-9]{1,2}\.) )"
_KEY_BEGINS_LINE = rf"^{BULLET}?{_NOT_IN_PHRASE}{KNOWN}"
_UNKNOWN_KEY_BEGINS_LINE = rf"^{_MARKDOWN_BULLET}?{_NOT_IN_PHRASE}{_NOT_REST_OF_PHRASE}{UNKNOWN}"

_ANY_NAME = rf"(?:{ANY_TAG} ?){{0,3}}(?:{ANGLED}|{SQUARE}|[【〈<「『][^【〈<「『】〉>」』\n]*+[】〉>」』])"
_THEN_A_KEY = rf"[ 、,/|;]{{0,3}}(?:{KNOWN}|{UNKNOWN})"
_NAME_BEGINS_LINE = rf"^{BULLET_OF_NAME}?{_ANY_NAME}(?: ?{ANY_TAG})?(?:$|{_THEN_A_KEY})"
_NAME_AFTER_SENTENCE = rf"{_AFTER_SENTENCE}(?:{TAG} ?){{0,3}}{ANGLED}{_THEN_A_KEY}"

_ENDS = (
    _BLANK_OR_DRAWN_LINE,
    _KEY_IN_MID_LINE,
    _KEY_BEGINS_LINE,
    _UNKNOWN_KEY_BEGINS_LINE,
    _NAME_BEGINS_LINE,
    _NAME_AFTER_SENTENCE,
)
_END = re.compile("|".join(_ENDS), FLAGS)
_LONGEST_NONE = 10


def effect_end(text: str, start: int) -> int:
    """An effect that only says "none" does not go on below its line."""
    line_end = text.find("\n", start)
    if line_end >= 0 and line_end - start <= _LONGEST_NONE and says_no_effect(text[start:line_end]):
        return line_end
    found = _END.search(text, start)
    return found.start() if found else len(text)
