"""The program that the docs show, for tests that do more with it than the page does."""

import re

from tools.report import DOCS


def chat_bot_source():
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "building/chat-bot.md").read_text("utf-8"), re.DOTALL)
    return source
