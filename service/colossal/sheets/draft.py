"""From the entries under one heading to an option."""

import re
from collections.abc import Iterator

from service.colossal.rules.newcomers import NewOption
from service.colossal.rules.notation import read_move
from service.colossal.rules.state import LONGEST_MOVE_TEXT, LONGEST_NOTE, Attack
from service.colossal.sheets.characters import printable
from service.colossal.sheets.layout import Block, Entry, Heading, Key, Passage
from service.colossal.sheets.remarks import Assumption, Guess, Reason, Remark
from service.colossal.sheets.values import EITHER, READERS, SEPARATORS, TARGET, Fields, compact, figures, is_none
from service.referee.spelling import visible

ATTACK_KEYS = ("roll", "range", "damage")

_SENTENCE_END = re.compile(r"[。!?]|\.(?= )")
_OFFERS_EITHER = [
    re.compile(pattern, re.IGNORECASE | re.ASCII).search
    for pattern in (EITHER, r"(?<![a-z])ap\b", r"(?<![a-z])(?:mr|rm|materials?)\b|[0-9][a-z]{0,2}r\b|マテリアル|素材")
]
_says_scenario = re.compile("シナリオ|scenario", re.IGNORECASE).search
_says_attack = re.compile("攻撃|attack", re.IGNORECASE).search


class Draft:
    """One option, as its entries are read. `remarks` grows with all that does not end up in it."""

    def __init__(self, heading: Heading, crafter: bool) -> None:
        self.heading, self.crafter = heading, crafter
        self.remarks: list[Remark] = []
        self.fields: Fields = {}
        self.attack: Fields = {}
        self.prose: list[str] = []

    def option(self, block: Block) -> NewOption:
        entries: dict[Key, tuple[Passage, str]] = {}
        for passage in block[1:]:
            if not isinstance(passage.meaning, Entry):
                self.remarks.append(Remark(passage, Reason.STRAY))
            elif passage.meaning.key in entries:
                self.remarks.append(Remark(passage, Reason.REPEATED_KEY))
            else:
                entries[passage.meaning.key] = passage, passage.meaning.value

        has_no_roll = "roll" in entries and is_none(entries["roll"][1])
        # The kind comes before the effect in a note, wherever it stands.
        for key, (passage, value) in sorted(entries.items(), key=lambda entry: entry[0] == "effect"):
            if not is_none(value):
                reason = Reason.NO_ROLL if has_no_roll and key in ATTACK_KEYS else self._read(key, value)
                self.remarks += [Remark(passage, reason)] if reason else []
        self.remarks += [*self._settle_payment(entries), *self._assumptions(block[0], entries)]
        attack = Attack(**self.attack) if self.attack else None
        return NewOption(self.heading.name, attack=attack, note=self._note(self.prose) or None, **self.fields)

    def _read(self, key: Key, value: str) -> Reason | None:
        match key:
            case "move":
                return self._move(printable(visible(value)).rstrip(SEPARATORS).lower())
            case "kind":
                return self._add_prose(value.rstrip(SEPARATORS))
            case "effect":
                return self._add_prose(value)
        usual, crafters = ({} if is_none(each) else READERS[key](each) for each in figures(key, compact(value)))
        if usual is None or crafters is None:
            return Reason.BAD_VALUE
        (self.attack if key in ATTACK_KEYS else self.fields).update(crafters if self.crafter else usual)
        return Reason.TARGET if key == "roll" and TARGET.search(compact(value)) else None

    def _move(self, move: str) -> Reason | None:
        """An unreadable move is kept, since it blocks its option. Left out, the option would work without moving."""
        if len(move) > LONGEST_MOVE_TEXT:
            return Reason.BAD_VALUE
        self.fields["move"] = move
        return Reason.BAD_MOVE if read_move(move) is None else None

    def _add_prose(self, text: str) -> Reason | None:
        if len(self._note([*self.prose, text])) > LONGEST_NOTE:
            return Reason.LONG_NOTE
        self.prose.append(text)
        return None

    def _note(self, prose: list[str]) -> str:
        return printable(f"{self.heading.tags} {': '.join(prose)}".strip())

    def _assumptions(self, first: Passage, entries: dict[Key, tuple[Passage, str]]) -> Iterator[Remark]:
        name = self.heading.name
        if "per_fight" in self.fields and _says_scenario(entries["limit"][1]):
            yield Remark(entries["limit"][0], Assumption.SCENARIO_LIMIT, name)
        passage, kind = entries.get("kind", (first, self.heading.tags))
        # Every roll that was read has a bonus, if only 0.
        if _says_attack(kind) and "bonus" not in self.attack:
            yield Remark(passage, Assumption.USUAL_ROLL if self.attack else Assumption.NO_ATTACK, name)

    def _settle_payment(self, entries: dict[Key, tuple[Passage, str]]) -> Iterator[Remark]:
        """Without the key `pay`, a sentence of the effect may say that one of the two costs is enough."""
        name = self.heading.name
        has_both_costs = all(key in entries and not is_none(entries[key][1]) for key in ("ap", "materials"))
        if "pay" in entries and entries["pay"][1]:
            if self.fields.get("pay_either") and not has_both_costs:
                yield Remark(entries["pay"][0], Guess.FREE_WAY_TO_PAY, name)
        elif "effect" in entries and (sentence := _sentence_with_either(entries["effect"][1])):
            if has_both_costs:
                self.fields["pay_either"] = True
            guess = Guess.EITHER if has_both_costs else Guess.EITHER_WITHOUT_COSTS
            yield Remark(Passage(entries["effect"][0].line, sentence), guess, name)


def _sentence_with_either(effect: str) -> str | None:
    sentences = _SENTENCE_END.split(effect)
    return next((each.strip() for each in sentences if all(search(each) for search in _OFFERS_EITHER)), None)
