"""Deep Sea Adventure's parts, joined for the service."""

from service.deep_sea import schemas, texts, views
from service.deep_sea.advice.operation import ADVISE
from service.deep_sea.examples import EXAMPLES
from service.deep_sea.pictures import svg, text
from service.deep_sea.rules import events
from service.deep_sea.rules.codes import Details
from service.deep_sea.rules.play import RULESET
from service.deep_sea.rules.state import State
from service.wire.game import Game

GAME = Game(
    id=State.game,
    name="Deep Sea Adventure",
    version=State.version,
    prefix="DeepSea",
    rules=RULESET,
    setup_schema=schemas.SetupSchema,
    state_schema=schemas.StateSchema,
    action_field=schemas.ACTION,
    longest_log=schemas.LONGEST_LOG,
    events=events.ALL,
    details=Details,
    phrasebooks=texts.PHRASEBOOKS,
    names=texts.names,
    outlook=views.outlook,
    inspect=views.inspect,
    pictures={"svg": svg.draw, "text": text.draw},
    own_operations=[ADVISE],
    examples=EXAMPLES,
)
