"""From a sheet to its hunter and options. Every passage that is left out or guessed at gets a remark."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from service.colossal.rules.newcomers import NewHunter, NewOption
from service.colossal.rules.state import MAX_OPTIONS
from service.colossal.sheets import formats
from service.colossal.sheets.draft import Draft
from service.colossal.sheets.guesses import guesses
from service.colossal.sheets.hunter import HunterDraft
from service.colossal.sheets.layout import MOST_PASSAGES, Block, Heading, Label, Passage, keys_of
from service.colossal.sheets.names import opens_with_bracket
from service.colossal.sheets.remarks import Guess, Reason, Remark, left_out
from service.colossal.sheets.wrapped_values import with_whole_values
from service.referee.ids import is_id

BUILT_IN = ("フォローバブル", "followbubble")


class Contents(NamedTuple):
    options: list[NewOption]
    remarks: list[Remark]
    hunter: NewHunter | None


def contents(text: str, crafter: bool) -> Contents:
    unread = formats.passages(text)
    found = list(islice(unread, MOST_PASSAGES))
    remarks = [each for each in found if isinstance(each, Remark)]
    if beyond := next(unread, None):
        remarks.append(Remark(beyond.passage if isinstance(beyond, Remark) else beyond, Reason.TOO_LONG))
    blocks = list(_blocks(with_whole_values(each for each in found if isinstance(each, Passage))))

    count, passages = _hunters_share(blocks, remarks)
    draft = HunterDraft(passages, crafter)
    remarks += draft.remarks
    options = _options(blocks[count:], draft.crafter, remarks)
    remarks += draft.assumptions(options)
    if not draft.name:
        remarks += _hunter_as_option(blocks[count:])
    remarks.sort(key=lambda remark: remark.passage.line)
    if not formats.has_lines(text):
        remarks = [remark._replace(passage=remark.passage._replace(line=1)) for remark in remarks]
    return Contents(options, remarks, draft.hunter(options))


def _blocks(passages: Iterable[Passage]) -> Iterator[Block]:
    block: Block = []
    for passage in passages:
        if block and _starts_block(passage, block[-1]):
            yield block
            block = []
        block.append(passage)
    if block:
        yield block


def _starts_block(passage: Passage, before: Passage) -> bool:
    """A hunter's name or a title such as 【装備】 starts a block too, so that its keys don't go to the option above."""
    if passage.meaning is None:
        return before.last_line < passage.line and not passage.in_cell and bool(opens_with_bracket(passage.text))
    return isinstance(passage.meaning, Heading) or passage.hunter_key == "hunter"


def _heading(block: Block) -> Heading | None:
    return block[0].meaning if isinstance(block[0].meaning, Heading) else None


def _could_be_hunter(block: Block) -> bool:
    return keys_of(block) <= {"ap", "materials"}


def _has_humanity(block: Block) -> bool:
    return any(passage.hunter_key == "humanity" for passage in block)


def _hunters_share(blocks: list[Block], remarks: list[Remark]) -> tuple[int, Block]:
    """How many blocks stand above the first option, and those of their passages that may be the hunter's."""
    top = list(takewhile(lambda block: not _heading(block), blocks))
    passages: Block = []
    for block in top:
        if _could_be_hunter(block) or _has_humanity(block) or block[0].hunter_key == "hunter":
            passages += block
        else:
            remarks += map(left_out, block)

    # `name` is an option's key, but in English it is also the first thing that a hunter's sheet says.
    if len(top) < len(blocks) and not any(passage.hunter_key == "hunter" for passage in passages):
        first, *rest = block = blocks[len(top)]
        if (heading := _heading(block)) and not heading.opener and _could_be_hunter(block) and _has_humanity(block):
            remarks.append(Remark(first, Guess.NAME_AS_HUNTER))
            return len(top) + 1, [*passages, first._replace(meaning=Label("hunter", heading.name)), *rest]
    return len(top), passages


def _hunter_as_option(blocks: list[Block]) -> Iterator[Remark]:
    """The first option may be a hunter if it has humanity, or if it alone is named with a key."""
    if blocks and (heading := _heading(blocks[0])) and keys_of(blocks[0]) and _could_be_hunter(blocks[0]):
        others = [other.opener for other in map(_heading, blocks[1:]) if other]
        if _has_humanity(blocks[0]) or (others and all(others) and not heading.opener and not blocks[0][0].in_cell):
            yield Remark(blocks[0][0], Guess.HUNTER_AS_OPTION)


def _options(blocks: list[Block], crafter: bool, remarks: list[Remark]) -> list[NewOption]:
    options: dict[str, NewOption] = {}
    keyless: list[Passage] = []
    for above, block in pairwise([[], *blocks]):
        first, heading = block[0], _heading(block)
        if heading is None:
            is_hunter = first.hunter_key == "hunter"
            remarks += [Remark(first, Reason.LATE_HUNTER) if is_hunter else left_out(first), *map(left_out, block[1:])]
        elif "".join(heading.name.casefold().split()) in BUILT_IN:
            remarks += [Remark(first, Reason.BUILT_IN), *(left_out(each) for each in block[1:] if not each.key)]
        elif reason := _against(heading.name, options):
            remarks += [Remark(first, reason), *map(left_out, block[1:])]
        else:
            draft = Draft(heading, crafter)
            options[heading.name] = draft.option(block)
            remarks += [Remark(passage, guess, heading.name) for passage, guess in guesses(block, above)]
            remarks += draft.remarks
            keyless += [] if keys_of(block) else [first]
    # Among options that have keys, a name without any is more likely a title.
    if len(keyless) < len(options):
        remarks += [Remark(passage, Guess.NO_KEYS) for passage in keyless]
    return list(options.values())


def _against(name: str, options: dict[str, NewOption]) -> Reason | None:
    if not is_id(name):
        return Reason.BAD_NAME
    if name in options:
        return Reason.REPEATED_NAME
    return Reason.TOO_MANY if len(options) >= MAX_OPTIONS else None
