"""The programs that the docs show, for tests that do more with them than the page does."""

import re

from tools.report import DOCS


def chat_bot_source():
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "building/chat-bot.md").read_text("utf-8"), re.DOTALL)
    return source


def audit_script(url):
    """The text of `audit.py`, calling the service at this address."""
    (source,) = re.findall(
        r"<<'END'\n(.*?)^END", (DOCS / "playing/audit.md").read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    return source.replace("http://127.0.0.1:8000", url)
