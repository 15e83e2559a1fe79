"""`make docs`: the parts of the pages that come from the games' catalogues, so that they are written once."""

from collections.abc import Iterable, Sequence
from typing import get_args, get_type_hints

from service.app import GAMES
from service.colossal.game import API as COLOSSAL
from service.colossal.sheets.layout import Key, words_for
from service.colossal.texts.sheets import EXAMPLES
from service.referee.lines import Lang
from service.referee.lines.forms import Grammar
from service.referee.lines.slots import Keyword
from service.wire.endpoint import GameApi
from service.wire.phrasebook import LANGUAGES
from service.wire.replies import CodeEntry, RuleEntry
from tools.report import DOCS, markdown_rows, with_section

SOURCES = {"rulebook": "rule text", "components": "the box, and rule text", "ruling": "no rule text"}


def rules(game: GameApi) -> str:
    paragraphs = []
    for rule in game.catalogues["en"].rules:
        title, _, text = rule.text.partition(". ")
        source = SOURCES[rule.source] + (f": {rule.heading}" if rule.heading else "")
        paragraphs.append(f"**{rule.id} {title}** ({source}). {text.replace('Ruling:', '***Ruling:***')}")
    return "\n\n".join(paragraphs)


def rules_ja(game: GameApi) -> str:
    paragraphs = []
    for rule in game.catalogues["ja"].rules:
        title, _, text = rule.text.partition("。")
        source = rule.heading or "本文に記述なし"
        paragraphs.append(f"**{rule.id} {title}**（{source}）{text.replace('裁定：', ' ***裁定：*** ')}")
    return "\n\n".join(paragraphs)


def codes(game: GameApi) -> str:
    def of(rule: RuleEntry, codes: Sequence[CodeEntry]) -> str:
        return ", ".join(f"`{entry.code}`" for entry in codes if entry.rule == rule.id)

    catalogue = game.catalogues["en"]
    rows = [[rule.id, of(rule, catalogue.violations), of(rule, catalogue.faults)] for rule in catalogue.rules]
    return markdown_rows(["Rule", "Violations (200)", "Faults of a state (409)"], [row for row in rows if any(row[1:])])


def events(game: GameApi) -> str:
    rows = [
        [
            f"`{event.type}`",
            ", ".join(f"`{field}`" for field in get_type_hints(event) if field != "type"),
            " ".join((event.__doc__ or "").split()),
        ]
        for event in game.events
    ]
    return markdown_rows(["`type`", "Fields", "Meaning"], rows)


def quoted(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def commands(header: Sequence[str], grammar: Grammar, lang: Lang) -> str:
    """Each kind of line in both languages, with what it does. A bar is escaped, or it would end its cell."""
    rows = [
        [*(quoted([form.syntax.usage(each).replace("|", r"\|")]) for each in LANGUAGES), form.meaning.of(lang)]
        for form in grammar.shown
    ]
    return markdown_rows(header, rows)


def spellings(grammar: Grammar, lang: Lang) -> str:
    """The other spellings of each keyword that has any. A Japanese page leaves out the English ones."""
    slots = dict.fromkeys(slot for form in grammar.shown for slot in form.syntax.slots())
    others = {
        slot.sample.of(lang): [each for each in slot.others if lang == "en" or not each.isascii()]
        for slot in slots
        if isinstance(slot, Keyword)
    }
    entry, joint = ("`{}` ({})", "; ") if lang == "en" else ("`{}`（{}）", "、")
    return joint.join(entry.format(keyword, quoted(words)) for keyword, words in others.items() if words)


def sheet_keys(header: Sequence[str], column: int) -> str:
    return markdown_rows(header, [[quoted(words_for(key)), EXAMPLES[key][column]] for key in get_args(Key)])


SECTIONS = {f"reference/{game.id}.md": {each.__name__: each(game) for each in (rules, codes, events)} for game in GAMES}
SECTIONS["reference/sheets.md"] = {"sheet-keys": sheet_keys(["Key", "Such as"], 0)}
SECTIONS["playing/gm-guide.ja.md"] = {
    "sheet-keys": sheet_keys(["項目", "書き方の例"], 1),
    "commands": commands(["英語", "日本語", "意味"], COLOSSAL.game.grammar, "ja")
    + f"\n\n別の書き方：{spellings(COLOSSAL.game.grammar, 'ja')}。",
    "rules": rules_ja(COLOSSAL),
}
SECTIONS["reference/lines.md"] = {
    f"{api.id}-commands": commands(["English", "Japanese", "Meaning"], api.game.grammar, "en")
    + (f"\n\nOther spellings: {others}." if (others := spellings(api.game.grammar, "en")) else "")
    for api in GAMES
}


def fresh_page(name: str) -> str:
    page = (DOCS / name).read_text("utf-8")
    for section, content in SECTIONS[name].items():
        page = with_section(page, section, content)
    return page


if __name__ == "__main__":
    for name in SECTIONS:
        (DOCS / name).write_text(fresh_page(name), "utf-8")
