"""Evening out the widths, line breaks, invisible characters and Markdown of pasted text."""

import re
import unicodedata

from service.referee.ids import CONTROL_CHARACTER
from service.referee.spelling import by_properties

# These are kana, the other widths, and the radicals and ligatures that a PDF copies in place of 人 or fi.
# NFKC on everything would rewrite ① and … in an effect, and turn some single characters into 18.
_OTHER_FORMS = re.compile("[\u2f00-\u2fd5\u3041-\u30ff\ufb00-\ufb06\uff01-\uffef]+")
# Invisible characters are dropped, except the joiners, selectors and tags that shape an emoji, a kanji or the like.
_SHAPING = r"[\p{Join_Control}\p{Variation_Selector}\U000e0020-\U000e007f]"
_SHAPED = r"[[\p{L}\p{M}\p{S}\p{Extended_Pictographic}]--[\p{ASCII}\p{Latin}\p{Hiragana}\p{Katakana}\p{DI}]]"
_IDLE = rf"(?V1)(?=\p{{DI}})(?:(?<={_SHAPED}){_SHAPING}+(*SKIP)(*FAIL)|(?!\ufe0f\u20e3)\p{{DI}}+)"
_PAGE_BREAK = re.compile("(?<=\n)\f|\f(?=\r?\n)")
_CONTROL = re.compile(CONTROL_CHARACTER)
# Japanese has no spaces, and a line of English may end in a word's hyphen.
_JAPANESE = "[\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_BREAK_IN_WORD = re.compile(rf"\n(?:(?<={_JAPANESE}\n)|(?<=\w-\n)|(?={_JAPANESE}))")
# These are the marks of Markdown's headings and quotations, and the fences of its code blocks.
_LINE_MARKS = re.compile(r"^ *+(?:(?:#{1,6}|>{1,3}) ++)++|^ *+```[a-z]*+ *+$", re.MULTILINE)
_CLOSED_HEADING = re.compile(r"^( *+#++ .*) #++ *+$", re.MULTILINE)
_BOLD_OR_CODE = re.compile(r"(\*{2,3}+|(?<!_)_{2,3}+(?!_)|`{1,3}+)((?:(?!\1)[^\t\n])++)\1")
# A single mark must stand outside a word, so that 2*3*4 and snake_case_name stay as they are.
_ITALIC = re.compile(r"([*_])(?<![\w*].)(?! )((?:(?!\1)[^\t\n])++)(?<! )\1(?:(?<=:.)|(?![\w*]))")


def plain(text: str) -> str:
    if text.isascii():
        return text
    return _OTHER_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), by_properties(_IDLE).sub("", text))


def plain_lines(text: str) -> list[str]:
    text = "".join([f"{line}\n" for line in plain(_PAGE_BREAK.sub("", text)).splitlines()])
    text = _LINE_MARKS.sub("", _CLOSED_HEADING.sub(r"\1", text))
    return _ITALIC.sub(r"\2", _BOLD_OR_CODE.sub(r"\2", text)).splitlines()


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def unwrapped(text: str) -> str:
    """Wrapped lines as the one line that they were."""
    return single_spaced(_BREAK_IN_WORD.sub("", text)) if "\n" in text else text


def printable(text: str) -> str:
    """A PDF copies a control character for a glyph that it cannot name, so the gap is marked."""
    return _CONTROL.sub("\ufffd", text)


def counter_name(text: str) -> str:
    """The id that a new counter gets. It keeps its letter case, and ＨＰ becomes HP."""
    return single_spaced(plain(text))
