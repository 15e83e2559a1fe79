"""An option's name as it is written: in brackets, after a bullet or tags, and with ruby."""

import re

from service.colossal.sheets.characters import single_spaced
from service.colossal.sheets.layout import Heading

# A name in double angles may hold further pairs of them, which give a reading.
ANGLED = r"[《≪](?![《≪])(?:[^《》≪≫\n]++|《[^《》≪≫\n]*+》)*+[》≫]"
SQUARE = r"\[[^\]\n]++\]"
TAG = r"(?:\[[^\]\n]{1,12}+\]|【[^】\n]{1,12}+】|〔[^〕\n]{1,12}+〕|〈[^〉\n]{1,12}+〉)"
ANY_TAG = rf"(?:{TAG}|\([^)\n]{{1,12}}+\))"
BULLET_SIGN = r"[-*+#>・•\u2460-\u2473\u25a0-\u25ff★☆]"
BULLET = rf"(?:{BULLET_SIGN}{{1,3}} ?|[0-9]{{1,2}}\. )"
# Before a key, "2)" may be the end of a crafter's figure that was wrapped. Before a name, it is a list's number.
BULLET_OF_NAME = rf"(?:{BULLET}|[0-9]{{1,2}}[.)] ?)"

opens_with_bracket = re.compile(rf"(?:{BULLET_OF_NAME}|\W{{0,3}})[【〈<「『《≪\[]").match

# Nothing is a tag unless a name follows it.
_NAME = re.compile(rf"(?P<tags>(?:{ANY_TAG} ?(?=.)){{0,3}})(?:(?P<bracketed>{ANGLED}|{SQUARE})|(?P<bare>.*))", re.S)
# Without the bar, only kana after a kanji are a reading.
_RUBY = re.compile(r"\|([^|《(]++)(?:《[^《》]++》|\([ぁ-ヿ ]++\))|(?<=[一-鿿々])《[ぁ-ヿ ]++》")


def heading(written: str) -> Heading:
    """The heading of a name, whether or not it is in brackets."""
    found = _NAME.fullmatch(written)
    assert found, "Any text is a bare name."
    name = found["bracketed"][1:-1] if found["bracketed"] else found["bare"]
    return Heading(single_spaced(_RUBY.sub(r"\1", name)), found["tags"].strip(), (found["bracketed"] or "")[:1])
