"""The slash commands and the controls, and the handler that each leads to."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import locale_str

from divemaster_discord import lobby, menus, moves, rulings, seats
from divemaster_discord.layout import LONGEST_LABEL, shortened
from divemaster_discord.messages import Control, Message, Row
from divemaster_discord.replies import Interaction, access_of, at_table, open_form, respond, sender_of
from divemaster_discord.service import Refusal, Unavailable
from divemaster_discord.visit import Visit
from divemaster_discord.words import WORDS, say

MOST_COMPLETIONS = 25
# Completions cannot be deferred, and Discord waits 3 seconds for them.
COMPLETION_SECONDS = 2

# A control's `press` is one of these verbs, the table's id, and the handler's arguments, which are whole numbers.
PRESSES: dict[str, Callable[..., Awaitable[Message | None]]] = {
    "join": lobby.join,
    "sheets": lobby.show_sheets,
    "stand_up": lobby.stand_up,
    "settings": lobby.show_settings,
    "set": lobby.change_setting,
    "size": lobby.change_size,
    "start": lobby.start,
    "menu": seats.show_menu_or_way_in,
    "ask_seat": seats.ask_for_seat,
    "admit": seats.admit,
    "hand": seats.hand_seat,
    "hand_table": seats.hand_table,
    "help": menus.show_help,
    "board": menus.show_board,
    "mentions": menus.set_mentions,
    "choose": moves.choose,
    "answer": moves.answer,
    "undo": rulings.undo,
    "end": rulings.end,
}
# These verbs open a form, and then take its boxes.
FORMS = {"sheet": lobby.sheet_form, "script": moves.script_form}
SUBMISSIONS = {"sheet": lobby.join_by_sheet, "script": moves.run_script}


async def pressed(interaction: Interaction, verb: str, subject: str, *details: str) -> None:
    """The subject is a table's id. For `open` it is a game's."""
    channels, access, sender = interaction.client.channels, access_of(interaction), sender_of(interaction)

    async def open_game(lang: str) -> None:
        game = next(game for game in await channels.service.games(lang) if game.id == subject)
        await channels.open(access, sender, lobby.new_table(sender, game, lang))

    if verb == "open":
        await respond(interaction, lambda: open_game(*details))
    elif verb == "rematch":
        await respond(interaction, lambda: channels.rematch(access, sender, subject))
    elif verb in FORMS:
        await open_form(interaction, FORMS[verb], subject)
    else:
        await at_table(interaction, lambda visit: PRESSES[verb](visit, *map(int, details)), subject)


async def submitted(interaction: Interaction, boxes: list[str], verb: str, table_id: str) -> None:
    await at_table(interaction, lambda visit: SUBMISSIONS[verb](visit, boxes), table_id)


def _described(key: str) -> locale_str:
    return locale_str(WORDS[key]["en"], ja=WORDS[key]["ja"])


@app_commands.command(name="open", description=_described("about_open"))
@app_commands.describe(language=_described("about_language"))
async def open_table(interaction: Interaction, language: Literal["English", "日本語"] | None = None) -> None:
    channels, sender = interaction.client.channels, sender_of(interaction)
    lang = {"English": "en", "日本語": "ja", None: sender.lang}[language]

    async def offer_games() -> Message:
        channels.require_free(access_of(interaction), sender)
        games = [Control(game.title, f"open {game.id} {lang}") for game in await channels.service.games(sender.lang)]
        return Message(say(sender.lang, "which_game"), [Row(games)])

    await respond(interaction, offer_games)


@app_commands.command(description=_described("about_play"))
@app_commands.describe(line=_described("about_line"))
async def play(interaction: Interaction, line: str) -> None:
    await at_table(interaction, lambda visit: moves.type_line(visit, line))


@play.autocomplete("line")
async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    offers = []
    with suppress(Refusal, Unavailable, TimeoutError):
        visit = interaction.client.channels.visit(access_of(interaction).channel, sender_of(interaction))
        offers = await asyncio.wait_for(menus.completions(visit, typed), COMPLETION_SECONDS)
    fitting = [(label, line) for label, line in offers if len(line) <= LONGEST_LABEL]
    return [app_commands.Choice(name=shortened(label), value=line) for label, line in fitting[:MOST_COMPLETIONS]]


@app_commands.command(description=_described("about_menu"))
async def menu(interaction: Interaction) -> None:
    await at_table(interaction, seats.show_menu_or_way_in)


@app_commands.command(description=_described("about_board"))
async def board(interaction: Interaction) -> None:
    await at_table(interaction, menus.show_board)


@app_commands.command(description=_described("about_script"))
async def script(interaction: Interaction) -> None:
    await open_form(interaction, moves.script_form)


@app_commands.command(description=_described("about_hand"))
@app_commands.describe(to=_described("about_to"))
async def hand(interaction: Interaction, to: discord.User | None = None) -> None:
    async def offer(visit: Visit) -> Message:
        visit.require(not (to and to.bot), "not_a_person")
        return await (seats.offer_to_hand(visit, to.id, to.display_name) if to else seats.offer_to_hand(visit))

    await at_table(interaction, offer)


@app_commands.command(description=_described("about_undo"))
async def undo(interaction: Interaction) -> None:
    await at_table(interaction, rulings.offer_undo)


@app_commands.command(description=_described("about_end"))
async def end(interaction: Interaction) -> None:
    await at_table(interaction, rulings.offer_end)


COMMANDS: list[app_commands.Command[Any, ..., None]] = [open_table, play, menu, board, script, hand, undo, end]
