"""A state that the service gave can always be sent back."""

import orjson

from service.colossal.routes.schemas import HunterSchema, OptionSchema, PartSchema, PreparedAttackSchema
from service.colossal.rules.state import MAX_PREPARED
from tests.support.api import CLIENT
from tools.clients import COLOSSAL
from tools.large_fights import largest_fight


def adjudicate(state, action):
    response = CLIENT.post(COLOSSAL + "adjudicate", data=orjson.dumps({"state": state, "action": action}))
    assert response.status_code == 200, response.text
    return response.json


def test_the_largest_state_fits_in_a_request_as_the_service_writes_it():
    state = adjudicate(largest_fight(), {"type": "set_marker", "altitude": 20})["state"]
    hunter, attack = state["hunters"][0], state["prepared"][0]
    pieces = {HunterSchema: hunter, OptionSchema: hunter["options"][0], PartSchema: state["parts"][0]}
    for schema, piece in (pieces | {PreparedAttackSchema: attack}).items():
        assert piece.keys() == schema().fields.keys()
    assert len(state["prepared"]) == MAX_PREPARED

    # The request is judged, and shows that the state has no room for more text.
    longer = attack | {"note": attack["note"] + "x" * 25}
    verdict = adjudicate(state, {"type": "set_prepared", "new_prepared": longer})
    assert verdict["violation"]["details"]["fault"] == "too_much_text"
