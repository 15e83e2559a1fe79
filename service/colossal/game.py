"""Colossal Hunter's parts, joined for the service."""

from service.colossal import texts
from service.colossal.lines.commands import GRAMMAR, menu_lines, read_line, with_example
from service.colossal.pictures import draw_svg, draw_text
from service.colossal.routes import action_schemas, schemas, views
from service.colossal.routes.choices import MENUS
from service.colossal.routes.examples import EXAMPLES
from service.colossal.routes.hosting import hosting
from service.colossal.routes.sheet import SHEET
from service.colossal.rules import events
from service.colossal.rules.actions import Action
from service.colossal.rules.codes import Code, Details
from service.colossal.rules.origin import setup_of
from service.colossal.rules.play import RULESET
from service.colossal.rules.setup import Setup
from service.colossal.rules.state import State
from service.wire.game import Game
from service.wire.operations import publish

GAME: Game[Setup, State, Action] = Game(
    id=State.game,
    name="Colossal Hunter",
    version=State.version,
    prefix="Colossal",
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
    action_field=action_schemas.ACTION,
    longest_log=action_schemas.LONGEST_LOG,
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

API = publish(GAME, SHEET)
