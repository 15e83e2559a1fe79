"""What a person can look at in private: their choices as buttons or selects, help, completions and the board."""

import hashlib
import secrets
from collections.abc import Callable

from msgspec import json

from divemaster_discord.messages import Control, Message, Row
from divemaster_discord.service import Choice, Menu
from divemaster_discord.table import UNCHOSEN, Table, seat_number
from divemaster_discord.visit import Visit

BUTTONS_IN_A_ROW = 5
# Discord's design guidelines give this as the longest label that a button shows well.
READABLE_BUTTON = 38
# A select has 25 options, and two of them may be needed to turn the page.
PAGE = 23


def fingerprint(choice: Choice) -> int:
    """A control names its choice by this. The label is part of it, since the label tells the cost."""
    return int.from_bytes(hashlib.sha256(json.encode([choice.actions, choice.text], order="sorted")).digest()[:8])


def choice_row(table: Table, menu: Menu, placeholder: str, page: int = 0, *place_and_seat: int) -> Row:
    # This tells a second press of one control from a press of the same choice in a later menu.
    serial = secrets.randbits(32)
    controls = [
        table.control(choice.text, "choose", serial, fingerprint(choice), *place_and_seat, detail=choice.detail)
        for choice in menu.choices
    ]
    if len(controls) <= BUTTONS_IN_A_ROW and all(len(c.label) <= READABLE_BUTTON and not c.detail for c in controls):
        return Row(controls)
    return _paged(controls, placeholder, page, lambda label, to: table.control(label, "menu", to, 0, *place_and_seat))


async def show_menu(
    visit: Visit, page: int = 0, places_page: int = 0, place: int = UNCHOSEN, seat: int = UNCHOSEN
) -> Message:
    """`place` narrows the menu to moves that go there. `seat` chooses whose menu it is."""
    table, word, actor = visit.table, visit.to_sender, visit.actor(seat)
    menu = await visit.menu(actor, visit.private, place)
    others = [piece for piece in visit.playable_pieces if piece != actor]
    title = word("menu_of", name=table.pieces[actor]) if actor and (others or visit.is_gm) else word("menu")
    lines = [title if place == UNCHOSEN else word("menu_at", menu=title, place=table.places[place].text)]
    lines += [menu.violation.text] if menu.violation else []
    lines += [word("more")] if menu.more else []

    def turn_places(label: str, to: int) -> Control:
        return table.control(label, "menu", page, to, place, seat)

    places = [table.control(each.text, "menu", 0, i // PAGE, i, seat) for i, each in enumerate(table.places)]
    pieces = [table.control(table.pieces[piece], "menu", 0, 0, UNCHOSEN, seat_number(piece)) for piece in others]
    is_mentioned = visit.sender.id in table.wants_mentions
    buttons = [table.control(word(verb), verb) for verb in ["menu", "help", "board", *["script"] * visit.is_gm]]
    buttons.append(table.control(word("no_mentions" if is_mentioned else "mentions"), "mentions", 1 - is_mentioned))
    rows = [
        choice_row(table, menu, word("choose"), page, place, seat),
        _paged(places, word("where"), places_page, turn_places),
        Row(pieces, word("play_for")),
        Row(buttons),
    ]
    return Message("\n".join(lines), rows)


async def menu_under(visit: Visit, lines: list[str], seat: int = UNCHOSEN) -> Message:
    menu = await show_menu(visit, seat=seat)
    return Message("\n".join([*lines, menu.text]), menu.rows)


async def set_mentions(visit: Visit, is_wanted: int) -> Message:
    wanting = visit.table.wants_mentions
    (wanting.add if is_wanted else wanting.discard)(visit.sender.id)
    return await menu_under(visit, [visit.to_sender("mentions_on" if is_wanted else "mentions_off")])


async def show_help(visit: Visit) -> Message:
    menu = await visit.menu(visit.actor(), visit.private)
    lines = [visit.to_sender("help_intro"), *(f"{example.text} → {example.command}" for example in menu.examples)]
    return Message("\n".join(lines), [Row([visit.table.control(visit.to_sender("menu"), "menu")])])


async def show_board(visit: Visit) -> Message:
    visit.require(visit.table.state, "not_started")
    return Message("", [Row([visit.table.control(visit.to_sender("menu"), "menu")])], await visit.board(visit.private))


async def completions(visit: Visit, typed: str) -> list[tuple[str, str]]:
    """Labels and their lines. An example is its own label, since Discord leaves the label in the box for editing."""
    menu = await visit.menu(visit.actor(), visit.private)
    offers = [(choice.text, choice.command) for choice in menu.choices if choice.command]
    offers += [(example.command, example.command) for example in menu.examples]
    words = typed.casefold().split()
    return [offer for offer in offers if all(word in " ".join(offer).casefold() for word in words)]


def _paged(controls: list[Control], placeholder: str, page: int, turn: Callable[[str, int], Control]) -> Row:
    pages = max(1, -(-len(controls) // PAGE))
    page = min(page, pages - 1)
    back = [turn(f"◀ {page}/{pages}", page - 1)] if page else []
    onward = [turn(f"▶ {page + 2}/{pages}", page + 1)] if page + 1 < pages else []
    return Row([*back, *controls[page * PAGE : (page + 1) * PAGE], *onward], placeholder)
