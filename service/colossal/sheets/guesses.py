"""The places in an option's block that could be read another way."""

import re
from collections.abc import Iterator
from itertools import pairwise

from service.colossal.sheets.keys import NOT_SPOKEN_OF, any_of, as_key, word_of
from service.colossal.sheets.layout import KEYS, Block, Entry, Heading, Passage, keys_of
from service.colossal.sheets.names import opens_with_bracket
from service.colossal.sheets.remarks import Guess
from service.colossal.sheets.values import says_no_effect
from service.referee.spelling import by_properties

Guesses = Iterator[tuple[Passage, Guess]]

# After Japanese, only its own full stop is sure to end a sentence.
_is_finished = re.compile(r"""(?:。|[ -~][.!?…][)\]"'”’]?)\Z""").search
_may_be_finished = re.compile(r"""[。.!?…][)\]"'”’」』]?\Z""").search
_is_cut_off = re.compile(
    r"(?:[、,:(「『をにがはのとでてへやもかばら]|\b(?:a|an|the|and|or|then|of|to|with|as|for|use|gain)s?)\Z", re.I
).search
# After a particle, a kanji or an opening bracket, a key is plainly part of the sentence.
_KEY_IN_EFFECT = re.compile(rf"(?<![のにをはがとでもへや一-鿿「『(\[\"]){NOT_SPOKEN_OF}{as_key(KEYS)}", re.I)
_KEY_IN_KIND = re.compile(rf"{any_of(KEYS)} ?[=;]? ?[0-9]|.\[", re.I)
_has_odd_character = by_properties(r"[\p{Radical}\p{Private_Use}\ufffd]").search


def guesses(block: Block, above: Block) -> Guesses:
    """`above` is the block before this one."""
    if _has_odd_character(block[0].text):
        yield block[0], Guess.ODD_CHARACTER
    if above and _may_go_on(above, block):
        yield block[0], Guess.NAME_IN_SENTENCE
    last_entry = next((passage for passage in reversed(block) if passage.key), None)
    for before, passage in pairwise(block):
        if passage.in_cell or not isinstance(passage.meaning, Entry):
            continue
        if before.meaning is None and not before.text.isdigit():
            yield passage, Guess.KEY_AFTER_STRAY
        elif (effect := _effect(before)) is not None and not _is_finished(effect[-3:]):
            yield passage, Guess.KEY_IN_SENTENCE

        if passage.key == "kind" and _KEY_IN_KIND.search(passage.meaning.value):
            yield passage, Guess.KEY_AS_PROSE
        if passage.key == "effect":
            words = [word_of(key).lower() for key in _KEY_IN_EFFECT.findall(passage.meaning.value)]
            if any(KEYS.get(word) not in ("name", "pay") for word in words):
                yield passage, Guess.KEY_AS_PROSE
            yield from _guesses_of_lines(passage, keys_follow=passage is not last_entry)


def _effect(passage: Passage) -> str | None:
    """The passage's text, if it is an effect that could go on."""
    if passage.in_cell or not isinstance(passage.meaning, Entry) or passage.key != "effect":
        return None
    return None if says_no_effect(passage.meaning.value) else passage.meaning.value


def _may_go_on(above: Block, block: Block) -> bool:
    """Whether the block may be the rest of the effect above it.

    Many effects lack their full stop, so a block with an effect of its own is still taken to be an option.
    """
    first, second = above[0].meaning, block[0].meaning
    effect = _effect(above[-1])
    if effect is None or block[0].in_cell or block[0].line > above[-1].last_line + 1:
        return False
    if not effect or _is_cut_off(effect[-8:]):
        return True
    is_unlike = isinstance(first, Heading) and isinstance(second, Heading) and first.opener != second.opener
    return (is_unlike or not _may_be_finished(effect[-3:])) and "effect" not in keys_of(block)


def _guesses_of_lines(effect: Passage, keys_follow: bool) -> Guesses:
    lines = [Passage(number, text) for number, text in enumerate(effect.text.split("\n"), effect.line)]
    if keys_follow and (bracketed := [line for line in lines[1:] if opens_with_bracket(line.text)]):
        yield bracketed[-1], Guess.NAME_AS_PROSE
        return
    # A title or a page's number is no sentence, and may stand right under an effect or in the middle of one.
    finished = [index for index, line in enumerate(lines) if _may_be_finished(line.text[-3:])]
    suspects = lines[finished[-1] + 1 :] if finished else []
    suspects += [line for line in lines[1:] if line.text.strip("- ").isdigit()]
    if suspects:
        yield suspects[0], Guess.LINE_AS_PROSE
