"""Cutting running text into passages. A value ends with its line, but an effect goes on over wrapped lines."""

import re
from collections.abc import Iterable, Iterator

from service.colossal.sheets.characters import single_spaced, unwrapped
from service.colossal.sheets.crafter import TICKED_WORD
from service.colossal.sheets.effects import effect_end
from service.colossal.sheets.keys import FLAGS, KNOWN, UNKNOWN, word_of
from service.colossal.sheets.layout import ALL_KEYS, KEYS, Entry, Heading, Label, Passage
from service.colossal.sheets.names import ANGLED, ANY_TAG, BULLET, BULLET_OF_NAME, SQUARE, TAG, heading

# 【移動】《a》 is a name with a tag, but in 【名称】《a》 the name is a key's value.
_TAKE_A_NAME = [word for word, key in ALL_KEYS.items() if key in ("name", "hunter", "effect")]
_NO_KEY = f"(?!【(?:{'|'.join(_TAKE_A_NAME)})】)"
# A name that begins a line may be in square brackets, and have a tag in round ones. "[x] crafter" is a tick box.
_NAME_BEGINS_LINE = rf"^{BULLET_OF_NAME}?{_NO_KEY}(?P<first>(?:{ANY_TAG} ?){{0,3}}{ANGLED}|(?!{TICKED_WORD}){SQUARE})"
# Later in a line, round brackets hold a crafter's figure, and square ones right after a colon hold a value.
_NAME_IN_MID_LINE = rf"(?P<later>(?:(?<!:)(?<!: ){_NO_KEY}(?:{TAG} ?){{1,3}})?{ANGLED})"
# A name that a particle or the rest of an English sentence follows is being spoken of.
_NOT_SPOKEN_OF = r"(?![ぁ-ん]| (?-i:[a-z])[^:\n《≪]{0,200}+(?<=\.)$)"
_NAME = f"(?:{_NAME_BEGINS_LINE}|{_NAME_IN_MID_LINE}){_NOT_SPOKEN_OF}"
_KEY = f"(?:^{BULLET})?(?P<key>{KNOWN}|{UNKNOWN})"

# The next passage begins at a name, at a key or on the next line.
_MARK = re.compile(f"{_NAME}|{_KEY}|$", FLAGS)
_KEY_OR_END = re.compile(f"{_KEY}|$", FLAGS)
_BRACKETED = re.compile(rf" ?(?:{ANY_TAG} ?){{0,3}}{ANGLED}")
_SOMETHING = re.compile(r"\S")
# Bullets, separators and drawn lines say nothing, so they need no note.
says_something = re.compile(r"[^\W_]|[。.!?)」]").search


def passages(lines: Iterable[str], first_line: int) -> Iterator[Passage]:
    text = "\n".join(map(single_spaced, lines))
    line, counted, end = first_line, 0, 0
    while found := _SOMETHING.search(text, end):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        meaning, end = _passage_at(text, start)
        written = text[start:end].rstrip()
        if meaning or says_something(written):
            yield Passage(line, written, meaning)


def _passage_at(text: str, start: int) -> tuple[Heading | Entry | Label | None, int]:
    """What the passage means, and where it ends."""
    mark = _next(_MARK, text, start)
    if mark.start() > start:
        return None, mark.start()
    if name := mark["first"] or mark["later"]:
        return heading(name), mark.end()

    word, value_start = word_of(mark["key"]), mark.end()
    key = ALL_KEYS.get(word.lower())
    if key in ("name", "hunter"):
        bracketed = _BRACKETED.match(text, value_start)
        end = bracketed.end() if bracketed else _next(_KEY_OR_END, text, value_start).start()
    else:
        end = effect_end(text, value_start) if key == "effect" else _next(_MARK, text, value_start).start()
    return meaning_of(word, unwrapped(text[value_start:end].strip())), end


def meaning_of(word: str, value: str) -> Heading | Entry | Label:
    key = KEYS.get(word.lower())
    if key == "name":
        return heading(value.rstrip(" ,、/|;"))._replace(opener="")
    return Entry(key, value) if key else Label(word, value)


def _next(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str]:
    found = pattern.search(text, start)
    assert found, "Each of these patterns matches the end of the text."
    return found
