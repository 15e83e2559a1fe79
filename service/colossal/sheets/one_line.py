"""One option on one line, as a typed command gives it."""

from collections.abc import Iterator
from itertools import product

from service.colossal.rules.attack import roll_notation
from service.colossal.rules.newcomers import NewOption
from service.colossal.rules.notation import POSITIONS_JA
from service.colossal.rules.state import Option
from service.colossal.sheets import read_sheet
from service.colossal.sheets.layout import Key, words_for
from service.colossal.sheets.remarks import Assumption
from service.referee.values import converted

_IN_JAPANESE = {position: word for word, position in POSITIONS_JA.items()}


def read_option(text: str, crafter: bool) -> NewOption | None:
    """The option, if the text is exactly one, and nothing in it is left out or guessed at."""
    options, remarks, hunter = read_sheet(text, crafter)
    is_clear = all(isinstance(remark.reason, Assumption) for remark in remarks)
    return options[0] if len(options) == 1 and is_clear and not hunter else None


def write_option(option: Option, lang: str) -> str | None:
    """A line that `read_option` reads as this option, apart from how often it has been used.

    There is none if the option has a field for which a sheet has no key, or text that a sheet would read otherwise.
    """
    wanted, japanese = converted(option, NewOption, used=None, used_in_fight=None), lang == "ja"
    names = (f"《{option.id}》", f"[{option.id}]", _entry("name", option.id, japanese))
    for ending, name in product(_endings(option, japanese), names):
        values = [*_values(option, japanese), *ending]
        line = " ".join([name, *(_entry(key, value, japanese) for key, value in values if value is not None)])
        if read_option(line, crafter=False) == wanted:
            return line
    return None


def _entry(key: Key, value: object, japanese: bool) -> str:
    words = words_for(key)
    word = words[0] if japanese else next(word for word in reversed(words) if word.isascii())
    return f"{word}{'：' if japanese else ': '}{value}"


def _values(option: Option, japanese: bool) -> Iterator[tuple[Key, object]]:
    """Each key's value, which is None where the option has the default."""
    materials = [f"{option.materials}R"] if option.materials else []
    materials += [f"{cost.amount}{cost.counter}" for cost in option.costs or ()]
    forms = ("ラウンド{}回", "戦闘{}回") if japanese else ("{} per round", "{} per fight")
    counts = (option.per_round, option.per_fight)
    limits = [form.format(count) for form, count in zip(forms, counts, strict=True) if count is not None]

    yield "ap", option.ap
    yield "materials", "+".join(materials) or None
    yield "limit", ("、" if japanese else ", ").join(limits) or None
    if option.position != "any":
        yield "position", _IN_JAPANESE[option.position] if japanese else option.position
    yield "move", option.move
    if attack := option.attack:
        yield "roll", roll_notation(attack)
        yield "range", attack.range
        yield "damage", attack.damage


def _endings(option: Option, japanese: bool) -> Iterator[list[tuple[Key, object]]]:
    """The ways to write the payment and the note, plainest first. An effect can be misread, so there are several."""
    either, both = ("どちらか", "両方") if japanese else ("either", "both")
    kind, _, effect = (option.note or "").partition(": ")
    for pay in [either] if option.pay_either else [None, both]:
        yield [("pay", pay), ("effect", option.note)]
        yield [("pay", pay), ("kind", kind or None), ("effect", effect or None)]
