"""The wording. In a phrase, `e` is an event, `d` a code's details, and `n` the cast's names.

Each phrase has its English and then its Japanese, in the rule text's terms.
"""

from service.deep_sea.rules.setup import Setup
from service.deep_sea.rules.state import State
from service.deep_sea.texts import rules_en, rules_ja
from service.deep_sea.texts.cast import Cast
from service.deep_sea.texts.doubts import DOUBTS
from service.deep_sea.texts.events import EVENTS
from service.deep_sea.texts.faults import FAULTS
from service.deep_sea.texts.hints import HINTS
from service.deep_sea.texts.lines import LINE_VIOLATIONS
from service.deep_sea.texts.senders import SENDER_VIOLATIONS
from service.deep_sea.texts.violations import VIOLATIONS
from service.wire.phrasebook import Lang, Phrasebook, PhrasebookNarrator

RULES: dict[Lang, dict[str, str]] = {"en": rules_en.RULES, "ja": rules_ja.RULES}
PHRASEBOOK = Phrasebook(EVENTS, VIOLATIONS | SENDER_VIOLATIONS | LINE_VIOLATIONS, HINTS, {**FAULTS, **DOUBTS})


def narrator(game: State | Setup, lang: Lang) -> PhrasebookNarrator[Cast]:
    return PhrasebookNarrator(PHRASEBOOK, Cast(game), lang)
