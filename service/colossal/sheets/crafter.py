"""The ways in which a sheet says that its hunter is a crafter, or is not."""

import re

from service.colossal.sheets.values import SEPARATORS, compact, is_none

_WORD = "(?:クラフター|crafter)"
_TICKED = r"true|[✓✔☑☒✅■]|\[[x✓]\]"
_UNTICKED = r"false|[×✕✖✗✘☓❌❎☐□▢▫◻◽⬜🔲🔳]|[(\[【〔][ _]?[)\]】〕]"
_NEGATION = r"(?:is )?(?:(?:not|never|no longer|\w+n['’]t)(?: \w+){0,2}|no|without|(?:a )?former)|non-?|非"
_BULLETS = "-*+・•●◆"
TICKED_WORD = rf"\[[ _x✓]\] ?{_WORD}(?!:)"

# The word needs no key, so it ends up in the value before it. A space, a sign or a figure parts the two.
_APART = r"(?:^[・•]?|(?<=[ ,、/|;0-9])|(?=[^\w ]))"
_PHRASE = re.compile(
    rf"{_APART}\(?(?:(?P<no>{_NEGATION}|{_UNTICKED})|{_TICKED}|(?-i:(?:is )?a))?\ufe0f? ?{_WORD}"
    rf"(?P<no_after>(?:では|で|じゃ)(?:ない|ありません)|なし|無し|以外| ?(?:{_UNTICKED}))?\)?$",
    re.IGNORECASE,
)
is_box = re.compile(f"{_TICKED}|{_UNTICKED}", re.IGNORECASE).fullmatch
_is_yes = re.compile(f"yes|y|はい|あり|有|[○◯〇]|1|{_TICKED}").fullmatch
_is_no = re.compile(f"no|n|いいえ|無|0|{_UNTICKED}").fullmatch
_ends_in_negation = re.compile(r"(?:\bnot(?: a)?|\bnon-|非)\Z", re.IGNORECASE).search
_begins_with_word = re.compile(rf"(?:a )?{_WORD}", re.IGNORECASE).match


def is_cut_negation(line: str, next_line: str) -> bool:
    """Whether a line break cut "not a crafter" in two."""
    return bool(_begins_with_word(next_line) and _ends_in_negation(line[-8:]))


def answer(value: str) -> bool | None:
    """What the value of the key `crafter` says, or None if it is neither yes nor no."""
    if _is_yes(compact(value)):
        return True
    return False if is_none(value) or _is_no(compact(value)) else None


def split_off(value: str) -> tuple[str, bool | None]:
    """The value without a last phrase such as "crafter" or "not a crafter", and what that phrase says."""
    found = _PHRASE.search(value)
    if not found:
        return value, None
    return value[: found.start()].rstrip(SEPARATORS + _BULLETS), not (found["no"] or found["no_after"])
