"""What an audit that has passed prints: what it checked, and what only a player can check."""

from collections.abc import Iterator
from typing import Any

import orjson

from service.audit import texts
from service.audit.inputs import AnyGame, Log
from service.referee.ruleset import Replayed
from service.wire.encoder import encode
from service.wire.phrasebook import Lang
from service.wire.problems import pointer

# HMAC replaces a longer key with its SHA-256, and that is the very hash which the host published.
_LONGEST_SAFE_SEED = 64


def report(game: AnyGame, log: Log, replayed: Replayed[Any, Any], lang: Lang) -> Iterator[str]:
    hosting = game.hosting(lang)
    setup = orjson.loads(encode(game.setup_of(log.state)))
    seats = setup[hosting.seats.field]
    players = [f"{seat['name']} ({seat['id']})" if "name" in seat else seat["id"] for seat in seats]

    yield from texts.CHECKED.of(lang).splitlines()
    yield ""
    yield texts.COMPARE.of(lang)
    yield texts.GAME.of(lang).format(title=hosting.title)
    yield texts.PLAYERS.of(lang).format(players=", ".join(players))
    yield texts.SETTINGS.of(lang).format(settings="; ".join(_settings(game, setup, lang)) or texts.DEFAULTS.of(lang))
    yield texts.ACTIONS.of(lang).format(count=len(log.actions), audited=replayed.audited)
    yield from _seeds(log, lang)
    for heading, state in ((texts.FIRST_BOARD, log.state), (texts.LAST_BOARD, replayed.state)):
        yield from ["", heading.of(lang), *game.pictures["text"](state, lang).splitlines()]
    yield ""
    yield _result(game, replayed, lang)


def _settings(game: AnyGame, setup: dict[str, Any], lang: Lang) -> Iterator[str]:
    """Each setting that `new` had to be given, in the words that a lobby shows if it offers that value."""
    labels = {(each.pointer, value.json): value.text for each in game.hosting(lang).settings for value in each.values}
    load = game.setup_schema().load
    for group, settings in setup.items():
        for name, value in settings.items() if isinstance(settings, dict) else ():
            if load(setup | {group: settings | {name: None}}) != load(setup):
                place, written = pointer((group, name)), orjson.dumps(value).decode()
                yield labels.get((place, written), f"{group}.{name} = {written}")


def _seeds(log: Log, lang: Lang) -> Iterator[str]:
    for number, (each, stretch) in enumerate(zip(log.seeds, log.stretches(), strict=True), 1):
        text = texts.SEED_USED if stretch else texts.SEED_UNUSED
        yield text.of(lang).format(number=number, first=stretch.start + 1)
        if len(each.seed.encode()) > _LONGEST_SAFE_SEED:
            yield texts.SEED_GIVEN_AWAY.of(lang).format(number=number, most=_LONGEST_SAFE_SEED)


def _result(game: AnyGame, replayed: Replayed[Any, Any], lang: Lang) -> str:
    if getattr(game.outlook(replayed.state), "result", None) is None:
        return texts.NO_RESULT.of(lang)
    # The event that ends a game tells its result.
    _, events = replayed.played[-1]
    return texts.RESULT.of(lang).format(text=game.narrator(replayed.state, lang).event(events[-1]))
