"""Why a typed line is refused, in English and Japanese."""

from service.colossal.rules.actions import SHORTEST_RAPID_SHIFT
from service.colossal.rules.areas import MAX_ALTITUDES, MAX_COLUMNS
from service.colossal.rules.attack import DIE_SIDES
from service.colossal.rules.codes import Code, Details
from service.colossal.rules.state import LARGEST_BONUS, LARGEST_COUNT, MAX_COUNTERS, MAX_PREPARED_AREAS
from service.colossal.texts.cast import Cast
from service.referee.ids import LONGEST_ID
from service.referee.lines import Said, failures
from service.wire.phrasebook import Phrase
from service.wire.texts import lines
from service.wire.texts.grammar import listed, listed_ja


def _number(en: str, ja: str, least: int, most: int) -> Said:
    return Said(f'{en} {least} to {most}, not "{{}}".', f"{ja}は{least}〜{most}です。「{{}}」は使えません。")


REASONS: lines.Reasons = {
    **lines.REASONS,
    "hunter": Said('There is no hunter "{}".', "「{}」というハンターはいません。"),
    "part": Said('There is no part "{}".', "「{}」という部位はありません。"),
    "option": Said('There is no option "{}".', "「{}」というオプションはありません。"),
    "own_counter": Said('The hunter has no counter "{}".', "そのハンターに「{}」という数値はありません。"),
    "prepared": Said('There is no prepared attack "{}".', "「{}」という攻撃は登録されていません。"),
    "prepared_or_place": Said(
        'An attack begins with a prepared attack or a place, and "{}" is neither.',
        "攻撃には、まず登録名か場所を書きます。「{}」はどちらでもありません。",
    ),
    failures.ANY_PIECE: Said('There is no hunter or part "{}".', "「{}」というハンターや部位はありません。"),
    "area": Said(
        f'"{{}}" is no area: 2-3 is column 2, altitude 3, up to {MAX_COLUMNS}-{MAX_ALTITUDES}.',
        f"「{{}}」はエリアではありません。列2・高度3は 2-3 と書きます（最大 {MAX_COLUMNS}-{MAX_ALTITUDES}）。",
    ),
    "die": _number("A die shows", "出目", 1, DIE_SIDES),
    "distance": _number("A rapid shift goes", "急速潜航・急速浮上の高度差", SHORTEST_RAPID_SHIFT, MAX_ALTITUDES - 1),
    "altitude": _number("An altitude is", "高度", 1, MAX_ALTITUDES),
    "column": _number("A column is", "列", 1, MAX_COLUMNS),
    "column_and_altitude": Said(
        "An attack names whole columns or whole altitudes, but not both. Write one area as 2-3.",
        "列の全体と高度の全体は、同じ行には書けません。ひとつのエリアは 2-3 と書きます。",
    ),
    "prepared_areas": Said(
        f"A prepared attack lists up to {MAX_PREPARED_AREAS} areas. Name whole altitudes or columns instead.",
        f"登録できるエリアは{MAX_PREPARED_AREAS}個までです。高度や列でまとめて指定してください。",
    ),
    "bonus": Said(
        f'A use takes one bonus, from -{LARGEST_BONUS} to +{LARGEST_BONUS}, so "{{}}" cannot stand there.',
        f"修正値は -{LARGEST_BONUS}〜+{LARGEST_BONUS} を1つだけ書けます。「{{}}」は使えません。",
    ),
    "amount": Said(
        f'An amount is one whole number up to {LARGEST_COUNT}, as in :HP-3 or :"Hit Dice"=10, not "{{}}".',
        f"増減や設定は :HP-3 や :「最大 HP」=10 のように、{LARGEST_COUNT}までの整数1つで書きます。"
        "「{}」は使えません。",
    ),
    "set_too_late": Said(
        '"{}" sets a number that the line has already touched.', "「{}」の数値は、同じ行ですでに指定されています。"
    ),
    "only_changes": Said(
        'An attack changes a number with + or -, so it cannot have "{}".',
        "攻撃に書けるのは + か - による増減だけです。「{}」は使えません。",
    ),
    "only_values": Said(
        'Each number of a new piece is given once, with =, so it cannot have "{}".',
        "新しいコマの数値は = で1回ずつ指定します。「{}」は使えません。",
    ),
    "parts_numbers": Said(
        "A part needs its target number, and has no other number but HP.",
        "部位には目標値が必要です。ほかに指定できるのは HP だけです。",
    ),
    "hunters_numbers": Said(
        f"A hunter needs AP and humanity, and has up to {MAX_COUNTERS} counters.",
        f"ハンターには AP と人間性が必要です。追加できる数値は{MAX_COUNTERS}個までです。",
    ),
    "name": Said(
        f'"{{}}" cannot stand there. A new name has up to {LONGEST_ID} characters, '
        "and needs quotes unless it is one plain word with a space after it.",
        f"新しい名前（{LONGEST_ID}文字まで）は、助詞を付けない1語で書いて後ろに空白を入れるか、かぎかっこで囲みます。"
        "「{}」は使えません。",
    ),
    "counter": Said(
        '"{}" could be more than one of the hunter\'s numbers.', "「{}」に当てはまる数値が2つ以上あります。"
    ),
    "sheet": Said(
        'From "{}" on it must be exactly one option, written as on a sheet, with nothing left over or unclear.',
        "「{}」以降には、シートと同じ書き方でオプションを1つだけ書きます。読めない部分や紛らわしい部分は残せません。",
    ),
}


def _options(d: Details, n: Cast) -> list[str]:
    """They are listed when the line may have meant one, and there is nothing better to offer."""
    is_worth_it = "hunter" in d and not d["suggestions"] and d["reason"] in ("option", failures.FIRST_WORD)
    return [n.option(d["hunter"], option) for option in d["known"]] if is_worth_it else []


def _unknown_command(d: Details, n: Cast) -> str:
    options = listed(_options(d, n))
    return lines.not_understood(d, REASONS) + (options and f". {n.hunter[d['hunter']]} has {options}.")


def _unknown_command_ja(d: Details, n: Cast) -> str:
    options = listed_ja(_options(d, n))
    return lines.not_understood_ja(d, REASONS) + (options and f"。{n.hunter[d['hunter']]}のオプション：{options}。")


LINE_VIOLATIONS: dict[str, Phrase[Details, Cast]] = {
    Code.UNKNOWN_COMMAND: Phrase(_unknown_command, _unknown_command_ja),
    Code.AMBIGUOUS_COMMAND: Phrase(
        lambda d, n: lines.ambiguous(d["line"], d["readings"]),
        lambda d, n: lines.ambiguous_ja(d["line"], d["readings"]),
    ),
}
