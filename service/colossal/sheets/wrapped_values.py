"""Joining up a short value that the end of a line cut in two, as in a PDF's paragraph."""

from collections.abc import Iterable

from service.colossal.rules.notation import read_move
from service.colossal.rules.state import LONGEST_MOVE_TEXT
from service.colossal.sheets import crafter
from service.colossal.sheets.characters import unwrapped
from service.colossal.sheets.layout import Heading, Key, Label, Passage
from service.colossal.sheets.values import READERS, SEPARATORS, compact, figures


def with_whole_values(passages: Iterable[Passage]) -> list[Passage]:
    whole: list[Passage] = []
    for passage in passages:
        if whole and passage.meaning is None and (joined := _joined(whole[-1], passage)):
            whole[-1] = joined
        else:
            whole.append(passage)
    return whole


def _joined(first: Passage, rest: Passage) -> Passage | None:
    meaning = first.meaning
    if isinstance(meaning, Heading) or first.in_cell or rest.line != first.last_line + 1:
        return None
    whole = Passage(first.line, f"{first.text}\n{rest.text}")
    is_cut_negation = crafter.is_cut_negation(first.text, rest.text)
    if meaning is None:
        return whole if is_cut_negation else None
    if len(meaning.value) + len(rest.text) > LONGEST_MOVE_TEXT:
        return None
    value = unwrapped(f"{meaning.value}\n{rest.text}".strip())
    if is_cut_negation:
        goes_on = True
    elif isinstance(meaning, Label):
        goes_on = not meaning.value and value[0].isdigit()
    elif meaning.key == "kind":
        goes_on = not meaning.value
    else:
        # Under a value that is whole, a page's number or a short word would pass for more digits or for a grade.
        may_be_other = rest.text[0].isdigit() or (meaning.key == "materials" and rest.text[0].isalpha())
        goes_on = _is_readable(meaning.key, value) and not (may_be_other and _is_readable(meaning.key, meaning.value))
    return whole._replace(meaning=meaning._replace(value=value)) if goes_on else None


def _is_readable(key: Key, value: str) -> bool:
    if key == "move":
        return bool(read_move(value.rstrip(SEPARATORS)))
    return key in READERS and all(READERS[key](each) is not None for each in figures(key, compact(value)))
