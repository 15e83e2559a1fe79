"""What Discord takes from a bot. Each check names the page of Discord's developer documentation that sets it."""

import re

ACTION_ROW, BUTTON, STRING_SELECT, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18
# Receiving and Responding
SECONDS_TO_RESPOND = 3
SECONDS_OF_A_TOKEN = 15 * 60
# API Reference, Uploading Files
LARGEST_FILE = 10 * 2**20
# Gateway, Privileged Intents: members, presences and message content
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
# Permissions, Bitwise Permission Flags
VIEW_CHANNEL, SEND_MESSAGES, MANAGE_MESSAGES, ATTACH_FILES, CONNECT = (1 << n for n in (10, 11, 13, 15, 20))
SEND_IN_THREADS = 1 << 38
# Channel Resource, Channel Types
TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 11, 12
THREADS = (PUBLIC_THREAD, PRIVATE_THREAD)


def sized(value, least, most, what):
    assert least <= len(value) <= most, f"{what} must have a length of {least} to {most}: {value!r}"


def check_message(message, files):
    """Message Resource, Create Message, and Component Reference, Legacy Message Component Behavior."""
    rows = message.get("components") or []
    assert message.get("content") or rows or files, "A message cannot be empty"
    sized(message.get("content") or "", 0, 2000, "content")
    sized(str(message.get("nonce", "")), 0, 25, "nonce")
    assert all(len(data) <= LARGEST_FILE for data in files.values()), "A file is too large"
    sized(rows, 0, 5, "components")
    for row in rows:
        assert row["type"] == ACTION_ROW
        kinds = [control["type"] for control in row["components"]]
        assert kinds == [STRING_SELECT] or kinds in [[BUTTON] * n for n in range(1, 6)], f"A row cannot hold {kinds}"
    controls = [control for row in rows for control in row["components"]]
    check_ids(controls)
    for control in controls:
        (check_button if control["type"] == BUTTON else check_select)(control)


def check_plain(message):
    """The bot's only markup is the text board's code block and its own mentions, so any other came from a user."""
    content, allowed = message.get("content") or "", message["allowed_mentions"]
    assert allowed["parse"] == [], "Mentions must be switched off"
    # Discord finds an invite that has no scheme. That a backslash would stop it is not documented.
    assert not re.search(r"discord(\.gg|(app)?\.com/invite)/", content.replace("\\", ""), re.I), f"An invite: {content}"
    outside_code = re.sub(r"\\.", "", content.partition("\n```\n")[0])
    for user in allowed.get("users", []):
        outside_code = outside_code.replace(f"<@{user}>", "", 1)
    assert not re.search(r"[*_~|`<@\[]|://|:\w+:", outside_code), f"Markup got through: {content}"


def refusal(channel, has_files):
    """The code and the message of the 403 for a post, if there is one. See Threads, Permissions.

    That a voice channel's chat needs CONNECT is documented only for reading it.
    """
    needed = VIEW_CHANNEL | (CONNECT if channel.kind == VOICE else 0)
    if needed & ~channel.permissions or (channel.kind == PRIVATE_THREAD and not channel.has_the_bot):
        return 50001, "Missing Access"
    needed = (SEND_IN_THREADS if channel.kind in THREADS else SEND_MESSAGES) | (ATTACH_FILES if has_files else 0)
    return (50013, "Missing Permissions") if needed & ~channel.permissions else None


def check_ids(controls):
    """Component Reference, Custom ID."""
    ids = [control["custom_id"] for control in controls]
    assert len(set(ids)) == len(ids), f"Two components share a custom_id: {ids}"
    for each in ids:
        sized(each, 1, 100, "custom_id")


def check_button(button):
    """Component Reference, Button."""
    assert button["style"] in (1, 2, 3, 4)
    sized(button["label"], 1, 80, "A button's label")


def check_select(select):
    """Component Reference, String Select. That values must differ is this stand-in's own demand."""
    sized(select["options"], 1, 25, "options")
    sized(select.get("placeholder", ""), 0, 150, "placeholder")
    assert len({option["value"] for option in select["options"]}) == len(select["options"]), "Two options share a value"
    for option in select["options"]:
        sized(option["label"], 1, 100, "An option's label")
        sized(option["value"], 1, 100, "An option's value")
        sized(option.get("description") or "", 0, 100, "An option's description")


def check_modal(modal):
    """Receiving and Responding, Modal, and Component Reference, Label and Text Input."""
    sized(modal["title"], 1, 45, "title")
    sized(modal["components"], 1, 5, "components")
    check_ids([modal, *(label["component"] for label in modal["components"])])
    for label in modal["components"]:
        assert (label["type"], label["component"]["type"]) == (LABEL, TEXT_INPUT)
        sized(label["label"], 1, 45, "A label")
        sized(label["component"].get("placeholder", ""), 0, 100, "placeholder")
        sized(label["component"].get("value", ""), 0, 4000, "value")


def check_completions(choices):
    """Receiving and Responding, Autocomplete, and Application Commands, Option Choice Structure."""
    sized(choices, 0, 25, "choices")
    for choice in choices:
        sized(choice["name"], 1, 100, "A choice's name")
        sized(choice["value"], 0, 100, "A choice's value")


def check_command(command):
    """Application Commands, Naming and Structure. An option is checked in the same way."""
    assert re.fullmatch(r"[-'\w]{1,32}", command["name"])
    assert command["name"] == command["name"].lower()
    for description in [command["description"], *(command.get("description_localizations") or {}).values()]:
        sized(description, 1, 100, "description")
    check_completions(command.get("choices", []))
    sized(command.get("options", []), 0, 25, "options")
    for option in command.get("options", []):
        check_command(option)
