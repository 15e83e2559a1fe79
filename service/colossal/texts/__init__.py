"""The wording. In a phrase, `e` is an event, `d` a code's details, and `n` the cast's names."""

from service.colossal.texts import codes_en, codes_ja, en, ja, rules_en, rules_ja
from service.wire.phrasebook import Lang, Phrasebook

PHRASEBOOKS: dict[Lang, Phrasebook] = {
    "en": Phrasebook(en.EVENTS, codes_en.VIOLATIONS, codes_en.FAULTS, rules_en.RULES),
    "ja": Phrasebook(ja.EVENTS, codes_ja.VIOLATIONS, codes_ja.FAULTS, rules_ja.RULES),
}
