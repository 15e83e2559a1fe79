"""The wording. In a phrase, `e` is an event, `d` a code's details, and `n` the divers' names by id."""

from service.deep_sea.rules.setup import Setup
from service.deep_sea.rules.state import State
from service.deep_sea.texts import en, ja, rules_en, rules_ja
from service.wire.phrasebook import Lang, Names, Phrasebook

PHRASEBOOKS: dict[Lang, Phrasebook] = {
    "en": Phrasebook(en.EVENTS, en.VIOLATIONS, en.FAULTS, rules_en.RULES),
    "ja": Phrasebook(ja.EVENTS, ja.VIOLATIONS, ja.FAULTS, rules_ja.RULES),
}


def names(table: State | Setup) -> Names:
    players = table.divers if isinstance(table, State) else table.players
    return Names({player.id: player.name or player.id for player in players})
