"""The benchmark's heavy requests keep their meaning and stay within the limits in every alphabet."""

import orjson

from bench.alphabets import ALPHABETS, in_every_alphabet
from bench.heaviest import Heavy
from service.web.body import MAX_BYTES
from tests.support.api import CLIENT
from tests.support.colossal import fight, use
from tools.clients import COLOSSAL
from tools.large_fights import long_id


def test_a_case_without_filler_gets_long_ids_in_every_alphabet_and_is_still_legal():
    case = Heavy("a use", COLOSSAL + "adjudicate", orjson.dumps({"state": fight(), "action": use(), "actor": "kai"}))
    variants = dict(in_every_alphabet(case))
    assert variants.pop("as written") == case
    assert variants.keys() == ALPHABETS.keys()
    for alphabet, variant in variants.items():
        reply = CLIENT.post(variant.path, data=variant.body).json
        assert reply["legal"]
        assert len(reply["action"]["hunter"]) == 64
        assert set(reply["action"]["hunter"].removesuffix("kai")) == set(ALPHABETS[alphabet])


def test_ids_grow_only_as_far_as_the_body_has_room():
    body = orjson.dumps([{"id": "x"}] * 20_000)
    longest = max(len(variant.body) for _, variant in in_every_alphabet(Heavy("many ids", "/", body)))
    assert MAX_BYTES - 4 * 20_000 < longest <= MAX_BYTES


def test_a_case_with_filler_keeps_its_lengths():
    variants = dict(in_every_alphabet(Heavy("one id", "/", orjson.dumps({"id": long_id(7), "hunter": "kai"}))))
    assert orjson.loads(variants["U+FDFA"].body) == {"id": "\ufdfa" * 62 + "07", "hunter": "kai"}
