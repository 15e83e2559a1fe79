"""Every `sh` and `python` block of the docs, against a real server. A `bash` block sets up, and is not run.

A `text` or `json` block right after an example is its output. There, `…` stands for anything and spacing is free.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.test_docs import PAGES

EXAMPLE = re.compile(r"```(sh|python)\n(.*?)```\n(?:\n```(?:text|json)\n(.*?)```)?", re.DOTALL)
DIVIDER = "-- next example --"


def examples(page):
    return EXAMPLE.findall(page.read_text("utf-8"))


def outputs(page, url, folder):
    """One shell runs a page from top to bottom, as its reader would."""
    commands = [
        code if language == "sh" else shlex.join([sys.executable, "-c", code]) for language, code, _ in examples(page)
    ]
    script = f"\necho {DIVIDER}\n".join(commands).replace("http://127.0.0.1:8000", url)
    # Some pages call `divemaster`, which is installed beside this Python.
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=env,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout.split(DIVIDER + "\n")


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_print_what_the_page_shows(page, server, tmp_path):
    for (_, code, shown), printed in zip(examples(page), outputs(page, server.url, tmp_path), strict=True):
        pattern = ".*".join(map(re.escape, "".join(shown.split()).split("…")))
        assert re.fullmatch(pattern, "".join(printed.split())), f"{code}\nprinted:\n{printed}"
