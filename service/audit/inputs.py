"""Reading an audit's file and hashes. The file's state and actions are read by the schemas that read a request's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import orjson
from marshmallow import EXCLUDE, ValidationError

from service.audit import texts
from service.audit.errors import BadInput
from service.referee.ruleset import LAST_STEP
from service.web.plain_paths import drop_unset
from service.wire import fast_path
from service.wire.containers import List, Nested, lua_dialect
from service.wire.decoding import decoded
from service.wire.flaws import shortened
from service.wire.game import Game
from service.wire.phrasebook import Lang
from service.wire.problems import invalid_request
from service.wire.requests import SEED
from service.wire.scalars import Choice, Integer, WireField
from service.wire.shape import Shape

AnyGame = Game[Any, Any, Any]


@dataclass(frozen=True)
class Seed:
    """It covers the actions from the index `start` until the next seed's."""

    seed: str
    start: int


@dataclass(frozen=True)
class Log:
    """What a host publishes: the first state, the resolved actions and the seeds."""

    state: Any
    actions: Sequence[Any]
    seeds: Sequence[Seed]

    def stretches(self) -> list[range]:
        """The indexes of the actions that each seed covers."""
        starts = [each.start for each in self.seeds]
        return list(map(range, starts, [*starts[1:], len(self.actions)]))


@dataclass(frozen=True)
class _WithState:
    state: Any


@dataclass(frozen=True)
class _WithGame:
    game: str


class _Open(Shape):
    """A host may keep fields of its own beside those that an audit reads."""

    class Meta(Shape.Meta):
        unknown = EXCLUDE


def read_hashes(arguments: Iterable[str], lang: Lang) -> list[str]:
    """A pasted list may arrive as one argument, or with commas between its hashes."""
    hashes = " ".join(arguments).replace(",", " ").split()
    if not hashes:
        raise BadInput(texts.NO_HASH.of(lang))
    for number, given in enumerate(hashes, 1):
        if not re.fullmatch("[0-9A-Fa-f]{64}", given):
            raise BadInput(texts.NOT_A_HASH.of(lang).format(number=number, given=shortened(given), length=len(given)))
    return [given.lower() for given in hashes]


def read_log(raw: bytes, games: Iterable[AnyGame], lang: Lang) -> tuple[AnyGame, Log]:
    document = _parsed(raw, lang)
    by_id = {game.id: game for game in games}
    named = _open(_WithState, state=_open(_WithGame, game=Choice(by_id)))
    game = by_id[_loaded(named, document, lang).state.game]
    seed = _open(Seed, seed=SEED, start=Integer(0, LAST_STEP, data_key="from"))
    # A state counts no further than LAST_STEP, so that is the only bound on a log.
    whole = _open(
        Log,
        state=Nested(game.state_schema),
        actions=List(game.action_field, 0, LAST_STEP),
        seeds=List(seed, 0, LAST_STEP),
    )
    try:
        return game, _loaded(whole, document, lang)
    except BadInput:
        # A generated client writes its log as `/plain` reads. That comes second, since it takes `areas: []` for absent.
        drop_unset(whole, document)
        return game, _loaded(whole, document, lang)


def _open(model: type, /, **fields: WireField) -> Nested:
    return Nested(type(f"{model.__name__}Schema", (_Open,), {"model": model, **fields}))


def _parsed(raw: bytes, lang: Lang) -> object:
    try:
        return orjson.loads(decoded(raw))
    except UnicodeDecodeError as error:
        raise BadInput(texts.NOT_TEXT.of(lang).format(encoding=error.encoding.upper(), byte=error.start)) from None
    except orjson.JSONDecodeError as error:
        text = texts.NOT_JSON if error.doc.strip() else texts.EMPTY
        raise BadInput(text.of(lang).format(cause=error.msg, line=error.lineno, column=error.colno)) from None


def _loaded(field: Nested, document: object, lang: Lang) -> Any:
    fast_path.install(field)
    # A file has no URL that could ask for this dialect, and `{}` for a list can only mean an empty one.
    before = lua_dialect.set(True)
    try:
        return field.deserialize(document)
    except ValidationError as error:
        first = invalid_request(error.messages, lang).problems[0]
        text = texts.FLAWED if first.pointer else texts.NOT_A_LOG
        raise BadInput(text.of(lang).format(pointer=first.pointer, text=first.text)) from None
    finally:
        lua_dialect.reset(before)
