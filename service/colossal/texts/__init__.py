"""The wording. In a phrase, `e` is an event, `d` a code's details, and `n` the cast's names.

Each phrase has its English and then its Japanese, in the rule text's terms.
"""

from service.colossal.rules.setup import Setup
from service.colossal.rules.state import State
from service.colossal.texts import rules_en, rules_ja
from service.colossal.texts.cast import Cast
from service.colossal.texts.events import EVENTS
from service.colossal.texts.faults import FAULTS
from service.colossal.texts.gm_events import GM_EVENTS
from service.colossal.texts.gm_violations import GM_VIOLATIONS
from service.colossal.texts.hints import HINTS
from service.colossal.texts.lines import LINE_VIOLATIONS
from service.colossal.texts.senders import SENDER_VIOLATIONS
from service.colossal.texts.violations import VIOLATIONS
from service.wire.phrasebook import Lang, Phrasebook, PhrasebookNarrator

RULES: dict[Lang, dict[str, str]] = {"en": rules_en.RULES, "ja": rules_ja.RULES}
PHRASEBOOK = Phrasebook(
    EVENTS | GM_EVENTS, VIOLATIONS | GM_VIOLATIONS | SENDER_VIOLATIONS | LINE_VIOLATIONS, HINTS, FAULTS
)


def narrator(fight: State | Setup, lang: Lang) -> PhrasebookNarrator[Cast]:
    return PhrasebookNarrator(PHRASEBOOK, Cast(fight), lang)
