"""A message in discord.py's terms, within Discord's limits."""

import io
import re
from itertools import zip_longest

import discord
from discord import ui

from divemaster_discord.messages import Form, Message, Row

LONGEST_MESSAGE = 2000
LONGEST_LABEL = 100
LONGEST_BUTTON = 80
LONGEST_BOX = 4000

# discord.py's own `escape_markdown` lets mentions and some links through.
_MARKUP = re.compile(r"[\\*_~|`<>\[#@]|:(?=\S)|(?<!\S)-|(?<=\d)\.(?= )")
# Discord finds an invite such as discord.gg/abc without a scheme. A zero-width space after the dot breaks it.
_DOT_OF_A_LINK = re.compile(r"\.(?=[a-z]+(:\d+)?/)", re.IGNORECASE)


def shortened(text: str, most: int = LONGEST_LABEL) -> str:
    """The middle is cut out, since two long labels most often differ at their ends."""
    return text if len(text) <= most else f"{text[: most // 2 - 1]}…{text[-(most // 2) :]}"


async def lay_out(message: Message) -> tuple[str, list[discord.File], ui.View]:
    """Its content, files and controls. Text that does not fit is attached whole."""
    files = {name: text.encode() for name, text in message.files.items()}
    content = _MARKUP.sub(r"\\\g<0>", _unlinked(message.text))
    mentions = "".join(f" <@{user}>" for user in message.mentions)
    if len(content + mentions) > LONGEST_MESSAGE:
        content = content[: LONGEST_MESSAGE - len(mentions) - 2].rpartition("\n")[0] + "\n…"
        files["message.txt"] = message.text.encode()
    content += mentions
    if message.board:
        with_text_board = f"{content}\n```\n{_unlinked(message.board.text)}\n```"
        if png := await message.board.png:
            files["board.png"] = png
        elif len(with_text_board) <= LONGEST_MESSAGE:
            content = with_text_board
        else:
            files["board.txt"] = message.board.text.encode()
    return content, [discord.File(io.BytesIO(data), name) for name, data in files.items()], _view(message.rows)


def modal(form: Form) -> ui.Modal:
    laid_out = ui.Modal(title=form.title, custom_id=form.press)
    for index, (label, draft) in enumerate(zip_longest(form.labels, form.drafts)):
        hint = None if index else shortened(form.example) or None
        box = ui.TextInput[ui.Modal](
            style=discord.TextStyle.long, placeholder=hint, default=draft or None, required=not index
        )
        laid_out.add_item(ui.Label(text=label, component=box))
    laid_out.stop()
    return laid_out


def _unlinked(text: str) -> str:
    return _DOT_OF_A_LINK.sub(".\N{ZERO WIDTH SPACE}", text)


def _view(rows: list[Row]) -> ui.View:
    view = ui.View()
    for index, row in enumerate(rows):
        if row.placeholder is None:
            for each in row.controls:
                view.add_item(ui.Button(label=shortened(each.label, LONGEST_BUTTON), custom_id=each.press, row=index))
        elif row.controls:
            select = ui.Select[ui.View](placeholder=row.placeholder, row=index)
            for each in row.controls:
                detail = each.detail and shortened(each.detail)
                select.add_option(label=shortened(each.label), value=each.press, description=detail)
            view.add_item(select)
    # discord.py keeps a view in memory unless it is stopped. The bot needs none, since each control says what it does.
    view.stop()
    return view
