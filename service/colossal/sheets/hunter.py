"""The hunter that a sheet gives above its first option."""

import re
from collections.abc import Iterator

from service.colossal.rules.newcomers import NewHunter, NewOption
from service.colossal.rules.state import MAX_COUNTERS, Counter
from service.colossal.sheets import crafter
from service.colossal.sheets.characters import counter_name, unwrapped
from service.colossal.sheets.layout import Block, Entry, HunterKey, Label, Passage, joined
from service.colossal.sheets.names import heading
from service.colossal.sheets.remarks import Assumption, Cause, Guess, Reason, Remark, left_out
from service.colossal.sheets.values import READERS, SEPARATORS, compact, is_none
from service.referee.ids import is_id

NEEDED: tuple[HunterKey, ...] = ("hunter", "ap", "humanity")

# 12, or 12/20 for 12 out of 20.
_NUMBER = re.compile("([0-9]{1,4})(?:点|個|ap)?(?:/([0-9]{1,4}))?")


class HunterDraft:
    """The passages above the first option, read as a hunter. If they give no hunter, they only get `remarks`."""

    def __init__(self, passages: Block, is_crafter: bool) -> None:
        self.crafter = is_crafter
        self.remarks: list[Remark] = []
        self.name = ""
        self.numbers: dict[HunterKey, int] = {}
        self.counters: dict[str, tuple[Counter, Passage]] = {}
        self.denials: Block = []

        first = next((passage for passage in passages if passage.hunter_key in NEEDED), None)
        if first is None:
            self.remarks += map(left_out, passages)
            return
        for index, passage in enumerate(passages):
            if self._names_another(passage):
                self.remarks.append(Remark(joined(passages[index:]), Reason.LATE_HUNTER))
                break
            self.remarks += [Remark(passage, reason) for reason in self._read(passage)]
        if self.crafter:
            self.remarks += [Remark(passage, Guess.CRAFTER) for passage in self.denials]
        if self.missing:
            self.remarks.append(Remark(first, Reason.PART_OF_A_HUNTER, missing=self.missing))

    @property
    def missing(self) -> list[HunterKey]:
        return [key for key in NEEDED if not (self.name if key == "hunter" else key in self.numbers)]

    def hunter(self, options: list[NewOption]) -> NewHunter | None:
        if self.missing:
            return None
        return NewHunter(
            id=self.name,
            crafter=self.crafter,
            ap=self.numbers["ap"],
            ap_per_round=self.numbers["ap"],
            materials=self.numbers.get("materials", 0),
            humanity=self.numbers["humanity"],
            counters=tuple(counter for counter, _ in self.counters.values()) or None,
            options=tuple(options),
        )

    def assumptions(self, options: list[NewOption]) -> list[Remark]:
        """Any number becomes a counter, though it may be an age. Only HP and what an option costs need no note."""
        expected = {cost.counter for option in options for cost in option.costs or ()}
        return [
            Remark(passage, Assumption.COUNTER, counter.id)
            for counter, passage in self.counters.values()
            if counter.id.upper() != "HP" and counter.id not in expected and not self.missing
        ]

    def _names_another(self, passage: Passage) -> bool:
        if not self.name or passage.hunter_key != "hunter":
            return False
        return _name(crafter.split_off(_value(passage))[0]) not in ("", self.name)

    def _read(self, passage: Passage) -> Iterator[Cause]:
        meaning, key, value = passage.meaning, passage.hunter_key, _value(passage)
        rest, answer = crafter.split_off(value)
        # The phrase counts alone, after a name or after one number. After other words or signs it may mean anything.
        if answer is not None and (key == "hunter" or not rest or _is_one_number(rest)):
            self._answer(passage, answer)
            if not (value := rest):
                return

        if key == "crafter":
            if (answer := crafter.answer(value)) is None:
                yield Reason.BAD_HUNTER_VALUE
            else:
                self._answer(passage, answer)
        elif key == "hunter":
            if is_id(name := _name(value)):
                self.name = name
            else:
                yield Reason.BAD_NAME
        elif key:
            yield from self._own_number(passage, key, value)
        elif isinstance(meaning, Label) and (number := _NUMBER.fullmatch(compact(value))):
            yield from self._counter(passage, counter_name(meaning.word), int(number[1])) or _guesses(number)
        elif isinstance(meaning, Label) and value[:1].isdigit():
            yield Reason.BAD_HUNTER_VALUE
        else:
            yield left_out(passage).reason

    def _answer(self, passage: Passage, is_crafter: bool) -> None:
        if is_crafter:
            self.crafter = True
        else:
            self.denials.append(passage)

    def _own_number(self, passage: Passage, key: HunterKey, value: str) -> Iterator[Reason | Guess]:
        if key in self.numbers:
            yield Reason.REPEATED_HUNTER_KEY
        elif number := _NUMBER.fullmatch(compact(value)):
            self.numbers[key] = int(number[1])
            yield from _guesses(number)
        elif key == "materials" and (grades := READERS["materials"](compact(value))):
            self.numbers[key] = grades["materials"]
            for cost in grades["costs"] or ():
                yield from self._counter(passage, cost.counter, cost.amount)
        elif not is_none(value):
            yield Reason.BAD_HUNTER_VALUE

    def _counter(self, passage: Passage, name: str, value: int) -> list[Reason]:
        if not is_id(name):
            return [Reason.BAD_NAME]
        if name.casefold() in self.counters:
            return [Reason.REPEATED_HUNTER_KEY]
        if len(self.counters) >= MAX_COUNTERS:
            return [Reason.TOO_MANY_COUNTERS]
        self.counters[name.casefold()] = Counter(name, value), passage
        return []


def _value(passage: Passage) -> str:
    meaning = passage.meaning
    return (meaning.value if isinstance(meaning, Entry | Label) else unwrapped(passage.text)).rstrip(SEPARATORS)


def _name(value: str) -> str:
    written = heading(value)
    return f"{written.tags}{written.name}"


def _is_one_number(text: str) -> bool:
    return text[0].isdigit() and " " not in text


def _guesses(number: re.Match[str]) -> list[Guess]:
    return [Guess.FIRST_OF_TWO] if number[2] and int(number[2]) != int(number[1]) else []
