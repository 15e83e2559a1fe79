"""What an audit checks. Each check raises `Failed` with what it found, and accuses nobody."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

import orjson

from service.audit import texts
from service.audit.errors import Failed
from service.audit.inputs import AnyGame, Log
from service.referee.chance import Chance
from service.referee.ruleset import Replayed, replay
from service.referee.verdict import Place, Violation, repeats
from service.wire.encoder import encode
from service.wire.flaws import echoed
from service.wire.phrasebook import Lang
from service.wire.problems import pointer


def check(game: AnyGame, log: Log, hashes: Sequence[str], lang: Lang) -> Replayed[Any, Any]:
    """Make every check, and answer the whole log as it was played."""
    seeds = [each.seed for each in log.seeds]
    _check_promises(seeds, hashes, lang)
    _check_no_seed_repeats(seeds, lang)
    _check_coverage(log, lang)
    _check_first_state(game, log.state, lang)
    return _played(game, log, lang)


def _hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def _check_promises(seeds: Sequence[str], hashes: Sequence[str], lang: Lang) -> None:
    if len(seeds) != len(hashes):
        raise Failed(texts.OTHER_COUNT.of(lang).format(seeds=len(seeds), hashes=len(hashes)))
    true_hashes = [_hash(seed) for seed in seeds]
    for number, (seed, given) in enumerate(zip(seeds, hashes, strict=True), 1):
        if given == _hash(seed):
            continue
        if given in true_hashes:
            raise Failed(texts.OUT_OF_ORDER.of(lang).format(number=number, other=true_hashes.index(given) + 1))
        is_echoed = given in (_hash(seed + "\n"), _hash(seed + "\r\n"))
        raise Failed((texts.HASHED_WITH_LINE_BREAK if is_echoed else texts.OTHER_HASH).of(lang).format(number=number))


def _check_no_seed_repeats(seeds: Sequence[str], lang: Lang) -> None:
    # Seeds are compared by what they draw. HMAC pads its key with NULs, so "a" and "a\0" roll the same dice.
    draws = [Chance(0, seed).draw(2**64) for seed in seeds]
    for index in repeats(draws):
        raise Failed(texts.SEED_TWICE.of(lang).format(number=index + 1, other=draws.index(draws[index]) + 1))


def _check_coverage(log: Log, lang: Lang) -> None:
    earlier = 0
    for number, each in enumerate(log.seeds, 1):
        most = len(log.actions) if number > 1 else 0
        if not earlier <= each.start <= most:
            text = texts.SEED_MISPLACED if number > 1 else texts.START_UNCOVERED
            raise Failed(text.of(lang).format(number=number, start=each.start, least=earlier, most=most))
        earlier = each.start


def _check_first_state(game: AnyGame, state: Any, lang: Lang) -> None:
    """Start the game again from the state's own set-up, which must give the same state."""

    def not_new(place: Place, text: str) -> Failed:
        return Failed(texts.NOT_NEW.of(lang).format(pointer=pointer(("state", *place)), text=text))

    narrator = game.narrator(state, lang)
    for fault in game.rules.faults(state):
        raise not_new(fault.place, narrator.fault(fault))
    setup = game.setup_of(state)
    for fault in game.rules.setup_faults(setup):
        raise not_new(fault.place, narrator.fault(fault))
    new, _ = game.rules.start(setup)
    for place, logged, expected in _differences(orjson.loads(encode(state)), orjson.loads(encode(new))):
        raise not_new(
            place, texts.DIFFERS.of(lang).format(logged=_described(logged, lang), new=_described(expected, lang))
        )


def _differences(one: Any, other: Any, place: Place = ()) -> Iterator[tuple[Place, object, object]]:
    """Each place where two JSON values differ, with what each has there. An absent list is an empty one."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(one.get(key, []), other.get(key, []), (*place, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(*pair, (*place, index))
    elif one != other:
        yield place, one, other


def _described(value: object, lang: Lang) -> str:
    return texts.LIST_OF.of(lang).format(length=len(value)) if isinstance(value, list) else echoed(value)


def _played(game: AnyGame, log: Log, lang: Lang) -> Replayed[Any, Any]:
    state, audited = log.state, 0
    played: list[Any] = []
    for each, stretch in zip(log.seeds, log.stretches(), strict=True):
        part = replay(game.rules, state, log.actions[stretch.start : stretch.stop], audit_seed=each.seed)
        state, audited = part.state, audited + (part.audited or 0)
        played += part.played
        if part.violation:
            text = _worded(game, state, part.violation, lang)
            raise Failed(texts.AT_ACTION.of(lang).format(number=len(played) + 1, index=len(played), text=text))
    return Replayed(state, played, None, audited)


def _worded(game: AnyGame, state: Any, violation: Violation, lang: Lang) -> str:
    if violation.code == "outcome_required":  # The game's own text would ask the reader to roll.
        return texts.NO_OUTCOME.of(lang)
    text = game.narrator(state, lang).violation(violation)
    return text + texts.MAY_BE_TYPED.of(lang) if violation.code == "outcome_mismatch" else text
