"""What was read from a sheet, left out of it or guessed at, in English and Japanese."""

from collections.abc import Iterable

from service.colossal.rules.newcomers import NewHunter, NewOption
from service.colossal.rules.state import HUNTER_NUMBERS, LONGEST_NOTE, MAX_COUNTERS, MAX_OPTIONS
from service.colossal.sheets.characters import unwrapped
from service.colossal.sheets.layout import MOST_PASSAGES, HunterKey, Key
from service.colossal.sheets.remarks import Assumption, Cause, Guess, Reason, Remark
from service.colossal.texts.options import describe_option
from service.colossal.texts.words import MOVE_FORMS, MOVE_FORMS_JA, NUMBERS, NUMBERS_JA
from service.referee.ids import LONGEST_ID
from service.wire.flaws import shortened
from service.wire.phrasebook import Lang
from service.wire.texts.grammar import inert, listed, listed_ja

_REASONS: dict[Cause, tuple[str, str]] = {
    Reason.STRAY: (
        '"{text}" is left out: it is neither an option\'s name nor a known key with its value.',
        "「{text}」は、オプション名でも読み取れる項目でもないため、取り込んでいません。",
    ),
    Reason.JSON: (
        "This is JSON, and nothing is read from it. Paste the sheet's text, or a whole character as CCFOLIA copies it.",
        "JSON は取り込めません。シートの文章か、ココフォリアの駒のデータ全体を貼り付けてください。",
    ),
    Reason.XML: (
        "This is XML or HTML, and nothing is read from it. Paste the sheet's text as it is shown.",
        "XML や HTML は取り込めません。画面に表示されるシートの文章を貼り付けてください。",
    ),
    Reason.NO_TABS: (
        '"{text}" seems to head columns, which are left out: their cells need tabs between them. Copy them from a '
        "spreadsheet.",
        "「{text}」は表の見出しのようですが、タブ区切りでないため、表は取り込んでいません。"
        "表計算ソフトからコピーしてください。",
    ),
    Reason.NO_OPTION: (
        '"{text}" is left out: it stands under no option that was read. One begins with [name] or 《name》.',
        "「{text}」は、どのオプションの項目でもないため、取り込んでいません。オプションは《名前》で始めてください。",
    ),
    Reason.BAD_NAME: (
        f"{{text}} is left out: a name has 1 to {LONGEST_ID} characters, and no control character.",
        f"{{text}}は取り込んでいません。名前は制御文字を含まない1〜{LONGEST_ID}文字にしてください。",
    ),
    Reason.REPEATED_NAME: (
        "{text} is left out: an earlier option has that name.",
        "{text}は、同じ名前のオプションがすでにあるため、取り込んでいません。",
    ),
    Reason.TOO_MANY: (
        f"{{text}} is left out: a hunter has at most {MAX_OPTIONS} options.",
        f"{{text}}は取り込んでいません。オプションは1人{MAX_OPTIONS}個までです。",
    ),
    Reason.TOO_LONG: (
        f'"{{text}}" and all after it are left out: a sheet has at most {MOST_PASSAGES} names, keys and other lines.',
        f"「{{text}}」から後は取り込んでいません。名前・項目・その他の行は、合わせて{MOST_PASSAGES}個までです。",
    ),
    Reason.REPEATED_KEY: (
        '"{text}" is left out: this option has that key already. Is a name missing above it?',
        "「{text}」は、同じ項目がすでにあるため、取り込んでいません。オプション名が抜けていませんか？",
    ),
    Reason.BAD_VALUE: (
        '"{text}" cannot be read or is too large, and is left out. Write it like {example}.',
        "「{text}」は読み取れないか大きすぎるため、取り込んでいません。書き方の例：{example}",
    ),
    Reason.BAD_MOVE: (
        '"{text}" cannot be read, so this option is unusable until it is mended. ' + MOVE_FORMS,
        "「{text}」を読み取れないため、直すまでこのオプションは使えません。" + MOVE_FORMS_JA,
    ),
    Reason.LONG_NOTE: (
        f'"{{text}}" is left out: kind and effect together hold at most {LONGEST_NOTE} characters.',
        f"「{{text}}」は取り込んでいません。種別と効果は合わせて{LONGEST_NOTE}文字までです。",
    ),
    Reason.NO_ROLL: (
        '"{text}" is left out: it belongs to an attack, and this option has no roll.',
        "「{text}」は攻撃の項目ですが、判定が「なし」のため、取り込んでいません。",
    ),
    Reason.BUILT_IN: (
        "{text} is a rule of its own (C6), so every hunter has it and it needs no option.",
        "{text}は全員が使えるルール（C6）なので、オプションにする必要はありません。",
    ),
    Reason.TARGET: (
        '"{text}" is read without its target. An attack is rolled against the target number of its part.',
        "「{text}」の目標値は取り込んでいません。攻撃の判定には、部位の目標値を使います。",
    ),
    Reason.PART_OF_A_HUNTER: (
        '"{text}" stands above the first option, but no hunter is read without {missing}.',
        "「{text}」は最初のオプションより上にありますが、{missing}がないため、ハンターは取り込んでいません。",
    ),
    Reason.LATE_HUNTER: (
        '"{text}" is left out: a sheet has one hunter, above its first option. Options below it are still read.',
        "「{text}」は取り込んでいません。ハンターは1人だけ、最初のオプションより上に書いてください。"
        "この下のオプションも同じシートのものとして読みます。",
    ),
    Reason.BAD_HUNTER_VALUE: (
        '"{text}" is left out: each of a hunter\'s numbers is one figure from 0 to 9999, and crafter is yes or no.',
        "「{text}」は取り込んでいません。"
        "ハンターの数値は0〜9999の数を1つ、クラフターは「はい」か「いいえ」で書いてください。",
    ),
    Reason.REPEATED_HUNTER_KEY: (
        '"{text}" is left out: the hunter has that already. Is an option\'s name missing above it?',
        "「{text}」は、ハンターに同じ項目がすでにあるため、取り込んでいません。オプション名が抜けていませんか？",
    ),
    Reason.TOO_MANY_COUNTERS: (
        f'"{{text}}" is left out: a hunter has at most {MAX_COUNTERS} counters.',
        f"「{{text}}」は取り込んでいません。カウンターは1人{MAX_COUNTERS}個までです。",
    ),
    Guess.KEY_IN_SENTENCE: (
        '"{text}" is read as a key of {about}, but may be part of its effect. If it is a key, put it before the '
        "effect. If not, leave out its colon.",
        "「{text}」は《{about}》の項目として読みましたが、効果の続きかもしれません。"
        "項目なら効果より前に書き、効果の一部ならコロンを外してください。",
    ),
    Guess.NAME_IN_SENTENCE: (
        "{text} is read as a new option, but may be part of the effect above. If it is an option, put a blank line "
        "before it.",
        "{text}は新しいオプションとして読みましたが、上の効果の続きかもしれません。"
        "オプションなら、前に空行を入れてください。",
    ),
    Guess.NAME_AS_PROSE: (
        '"{text}" is read as part of the effect of {about}, which also gets the keys after it. If it starts an '
        "option, put a blank line before it.",
        "「{text}」は《{about}》の効果の続きとして読み、後ろの項目も同じオプションに入れました。"
        "別のオプションなら、前に空行を入れてください。",
    ),
    Guess.KEY_AS_PROSE: (
        '"{text}" is read as the note of {about}, but may hold a key or a name. If so, give that a line of its own, '
        "and a key its colon.",
        "「{text}」は《{about}》の説明として読みましたが、項目か名前を含むかもしれません。"
        "その場合は改行し、項目にはコロンを付けてください。",
    ),
    Guess.LINE_AS_PROSE: (
        '"{text}" is read as part of the effect of {about}. If it is not, put a blank line before it.',
        "「{text}」は《{about}》の効果の続きとして読みました。違う場合は、前に空行を入れてください。",
    ),
    Guess.KEY_AFTER_STRAY: (
        '"{text}" is read as a key of {about}, but may belong to the unread words before it.',
        "「{text}」は《{about}》の項目として読みましたが、直前の読み取れない部分に属するかもしれません。",
    ),
    Guess.NO_KEYS: (
        "{text} is read as an option that is free and does nothing, since it has no keys. It may be a title, or part "
        "of an effect.",
        "{text}には項目がないため、コストも効果もないオプションとして読みました。見出しか、効果の一部かもしれません。",
    ),
    Guess.ODD_CHARACTER: (
        "{text} is read as it stands, but has a character that a PDF may have put in place of another. Type it anew.",
        "{text}はそのまま読みましたが、PDF からのコピーで別の文字に化けた可能性があります。入力し直してください。",
    ),
    Guess.EITHER: (
        '"{text}" is read to mean that {about} costs its AP or its materials. Add "pay: either" or "pay: both" to '
        "be sure.",
        "「{text}」から、《{about}》は AP か MR の一方だけを支払うものとして読みました。"
        "「支払い：どちらか」か「支払い：両方」を書くと確定します。",
    ),
    Guess.EITHER_WITHOUT_COSTS: (
        '"{text}" is read as prose, since {about} lacks one of the two costs. If either will do, give both and '
        '"pay: either". If not, add "pay: both".',
        "「{text}」は、《{about}》に AP と MR がそろっていないため、説明として読みました。"
        "一方だけを支払うなら両方のコストと「支払い：どちらか」を、そうでなければ「支払い：両方」を書いてください。",
    ),
    Guess.FREE_WAY_TO_PAY: (
        '"{text}" is read, but {about} lacks one of the two costs, so it can be used for free.',
        "「{text}」を取り込みましたが、《{about}》には AP と MR がそろっていないため、コストなしで使えてしまいます。",
    ),
    Guess.NAME_COLUMN: (
        'The column "{text}" is read as the options\' names, since none is headed "name".',
        "「名称」の列がないため、「{text}」の列をオプション名として読みました。",
    ),
    Guess.ROW: (
        '"{text}" is read as one more row of those above, but may be a total, or part of another row or list.',
        "「{text}」は上の表の1行として読みましたが、合計の行、前の行の続き、別の表などかもしれません。",
    ),
    Guess.OPEN_QUOTE: (
        '"{text}" is read as one row, but a quotation mark in it may have taken in the rows below.',
        "「{text}」は1行として読みましたが、引用符が下の行まで取り込んでいるかもしれません。",
    ),
    Guess.NAME_AS_HUNTER: (
        '"{text}" is read as the hunter\'s name, since humanity follows it. Write "hunter:" to be sure.',
        "「{text}」は、後ろに人間性があるため、ハンターの名前として読みました。「名前：」と書くと確定します。",
    ),
    Guess.HUNTER_AS_OPTION: (
        '"{text}" is read as an option. If it is the hunter, write "hunter:" before the name.',
        "「{text}」はオプションとして読みました。ハンターなら、「名前：」に続けて書いてください。",
    ),
    Guess.FIRST_OF_TWO: (
        '"{text}" is read as its first number.',
        "「{text}」は、最初の数値を使いました。",
    ),
    Guess.CRAFTER: (
        '"{text}" is overruled: the hunter is read as a crafter, as the request or another line says.',
        "「{text}」とありますが、ほかの指定に従い、クラフターとして読みました。",
    ),
    Assumption.SCENARIO_LIMIT: (
        '"{text}" is read as a limit for the fight. To keep it for the scenario, start the next fight with the '
        "hunter as this one leaves them.",
        "「{text}」は、戦闘ごとの制限として読みました。"
        "シナリオを通して数えるには、この戦闘を終えたハンターをそのまま次の戦闘に引き継いでください。",
    ),
    Assumption.NO_ATTACK: (
        '"{text}" comes without a roll, so {about} attacks no part. If it does, add a key such as "roll: 3CH+1".',
        "「{text}」とありますが、判定がないため、《{about}》は部位を攻撃しないものとして読みました。"
        "攻撃するなら「判定：3CH+1」のように書いてください。",
    ),
    Assumption.USUAL_ROLL: (
        '"{text}" comes without a roll, so {about} rolls 3CH. For another roll, add a key such as "roll: 3CH+1".',
        "「{text}」とありますが、判定がないため、《{about}》は 3CH で判定するものとして読みました。"
        "違う場合は「判定：3CH+1」のように書いてください。",
    ),
    Assumption.COUNTER: (
        '"{text}" is read as the counter {about}, which the board shows, though no option costs it. If the fight does '
        "not need it, leave it out.",
        "「{text}」は、どのオプションのコストでもありませんが、盤面に表示するカウンター「{about}」として読みました。"
        "戦闘で使わないなら、シートから除いてください。",
    ),
}

EXAMPLES: dict[Key, tuple[str, str]] = {
    "name": ("Harpoon", "銛打ち"),
    "ap": ("3, or 3 (crafter 2)", "3、3（クラフターは2）"),
    "materials": ("1, 1R or 1SR", "1、1R、1SR"),
    "pay": ("either, or both", "どちらか、両方"),
    "limit": ("2 per round, or 1 per fight", "ラウンド2回、シナリオ1回、戦闘1回"),
    "position": ("any, ground or air", "任意、地上、空中"),
    "move": ("down 2 or less", "下2まで"),
    "kind": ("Attack", "攻撃"),
    "effect": ("Pulls the part closer.", "部位を引き寄せる。"),
    "roll": ("3CH+2", "3CH+2"),
    "range": ("1", "1"),
    "damage": ("8", "8"),
}
_NEEDED: dict[HunterKey, tuple[str, str]] = {
    "hunter": ('a name ("hunter: Kai")', "名前"),
    "ap": ("AP", "AP"),
    "humanity": ("humanity", "人間性"),
}


def word(remark: Remark, lang: Lang) -> str:
    passage, column = remark.passage, lang == "ja"
    text = shortened(unwrapped(passage.text))
    example = EXAMPLES[key][column] if (key := passage.key) else ""
    missing = (listed, listed_ja)[column](_NEEDED[each][column] for each in remark.missing) if remark.missing else ""
    sentence = _REASONS[remark.reason][column]
    return inert(sentence.format(text=text, about=remark.about, example=example, missing=missing))


def read_back(hunter: NewHunter | None, options: Iterable[NewOption], lang: Lang) -> list[str]:
    """All that the rules will use, so that a person can see a wrong reading that has no note."""
    form = "{}: {}" if lang == "en" else "《{}》{}"
    lines = [form.format(inert(option.id), describe_option(option, lang)) for option in options]
    return [inert(_hunter(hunter, lang)), *lines] if hunter else lines


def _hunter(hunter: NewHunter, lang: Lang) -> str:
    words = NUMBERS if lang == "en" else NUMBERS_JA
    numbers = [f"{words[name]} {getattr(hunter, name)}" for name in HUNTER_NUMBERS]
    numbers += [f"{counter.id} {counter.value}" for counter in hunter.counters or ()]
    if lang == "en":
        return f"{hunter.id}: {', '.join(numbers)}; {'a crafter' if hunter.crafter else 'not a crafter'}"
    return f"{hunter.id}：{'、'.join(numbers)}／{'クラフター' if hunter.crafter else 'クラフターではない'}"
