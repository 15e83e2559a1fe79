"""Colossal Hunter's parts, joined for the service."""

from service.colossal import action_schemas, schemas, texts, views
from service.colossal.examples import EXAMPLES
from service.colossal.pictures import svg, text
from service.colossal.rules import events
from service.colossal.rules.codes import Details
from service.colossal.rules.play import RULESET
from service.colossal.rules.state import State
from service.colossal.texts.cast import Cast
from service.wire.game import Game

GAME = Game(
    id=State.game,
    name="Colossal Hunter",
    version=State.version,
    prefix="Colossal",
    rules=RULESET,
    setup_schema=schemas.SetupSchema,
    state_schema=schemas.StateSchema,
    action_field=action_schemas.ACTION,
    longest_log=action_schemas.LONGEST_LOG,
    events=events.ALL,
    details=Details,
    phrasebooks=texts.PHRASEBOOKS,
    names=Cast,
    outlook=views.outlook,
    inspect=views.inspect,
    pictures={"svg": svg.draw, "text": text.draw},
    examples=EXAMPLES,
)
