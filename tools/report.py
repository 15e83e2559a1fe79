"""Putting a benchmark's results where the docs show them."""

import platform
import re
from collections.abc import Iterable, Sequence
from os import cpu_count
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def markdown_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def with_section(page: str, name: str, content: str) -> str:
    """The page with new content between `<!-- name -->` and `<!-- /name -->`."""
    marked = re.compile(f"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    if not marked.search(page):
        raise LookupError(f"The page has no section marked {name}")
    return marked.sub(lambda found: f"{found[1]}{content}\n{found[2]}", page)


def publish(page: str, name: str, content: str) -> None:
    path = DOCS / page
    path.write_text(with_section(path.read_text("utf-8"), name, content), "utf-8")


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{cpu_count()} cores ({model[1] if model else platform.machine()}), Python {platform.python_version()}"
