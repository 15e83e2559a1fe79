"""Deep Sea Adventure's parts, joined for the service."""

from service.deep_sea import texts
from service.deep_sea.lines.commands import menu_lines, read_line, with_example
from service.deep_sea.lines.forms import GRAMMAR
from service.deep_sea.pictures import draw_svg, draw_text
from service.deep_sea.routes import schemas, views
from service.deep_sea.routes.advice import Adviser
from service.deep_sea.routes.choices import MENUS
from service.deep_sea.routes.examples import EXAMPLES
from service.deep_sea.routes.hosting import hosting
from service.deep_sea.rules import events
from service.deep_sea.rules.actions import Action
from service.deep_sea.rules.codes import Code, Details
from service.deep_sea.rules.origin import setup_of
from service.deep_sea.rules.play import RULESET
from service.deep_sea.rules.setup import Setup
from service.deep_sea.rules.state import State
from service.wire.game import Game
from service.wire.operations import publish

GAME: Game[Setup, State, Action] = Game(
    id=State.game,
    name="Deep Sea Adventure",
    version=State.version,
    prefix="DeepSea",
    rules=RULESET,
    setup_of=setup_of,
    grammar=GRAMMAR,
    unknown_command=Code.UNKNOWN_COMMAND,
    read_line=read_line,
    with_example=with_example,
    menu_lines=menu_lines,
    menus=MENUS,
    setup_schema=schemas.SetupSchema,
    state_schema=schemas.StateSchema,
    action_field=schemas.ACTION,
    longest_log=schemas.LONGEST_LOG,
    events=events.ALL,
    details=Details,
    narrator=texts.narrator,
    rule_texts=texts.RULES,
    outlook=views.outlook,
    inspect=views.inspect,
    pictures={"svg": draw_svg, "text": draw_text},
    hosting=hosting,
    examples=EXAMPLES,
)

API = publish(GAME, *Adviser(GAME).endpoints())
