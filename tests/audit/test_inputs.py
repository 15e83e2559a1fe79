"""An audit's file and arguments, as people save and type them."""

import json
import os
import subprocess
import sys

import pytest

from service.app import GAMES
from tests.support.audits import complaint, dive, hash_of, report, run, strikes
from tests.support.cases import JAPANESE, each_case
from tests.support.mutations import REMOVED, mutated
from tools.processes import ROOT

LOG = dive("海", players=["あおい", "ben", "cho"])
TEXT = json.dumps(LOG, ensure_ascii=False, indent=1)
HASH = hash_of("海")


def changed(place, value):
    return json.dumps(mutated(LOG, place, value)).encode()


SAVED = {
    "UTF-8 with a mark and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16, as PowerShell redirects": ("\ufeff" + TEXT).encode("utf-16-le"),
    "big-endian UTF-16": ("\ufeff" + TEXT).encode("utf-16-be"),
    "Lua's empty lists": TEXT.replace("[]", "{}").encode(),
    "a whole number with a point": changed(("seeds", 0, "from"), 0.0),
    "a field of the host's own": changed(("channel",), "#games"),
    "a seed with its hash": changed(("seeds", 0, "hash"), HASH),
}


@each_case(SAVED)
def test_a_file_is_read_however_it_was_saved(case):
    assert run(case, "-", HASH).stdout.splitlines() == report(LOG)


@pytest.mark.parametrize("unset", [None, []], ids=["C#", "Java"])
@pytest.mark.parametrize(("game", "log"), [(GAMES[0], LOG), (GAMES[1], strikes(opal=2))], ids=["dive", "fight"])
def test_a_generated_client_may_write_the_fields_that_it_did_not_set(game, log, unset):
    blank = {name: unset for shape in game.action_field.shapes.values() for name in shape.fields}
    assert report(log | {"actions": [blank | action for action in log["actions"]]}) == report(log)


def test_an_attack_on_no_area_keeps_its_meaning():
    log = strikes(opal=1)
    log["actions"].append({"type": "colossal_attack", "areas": []})
    assert "Actions: 2 (1 with dice or values)" in report(log)


@pytest.mark.parametrize("typed", ["{} {}", " {}\r\n{}\r\n", "{},{}", "{}, {}"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_hashes_are_read_in_either_case_and_as_a_pasted_list(typed, case):
    log, hashes = strikes(opal=1, jade=1), case(typed.format(hash_of("opal"), hash_of("jade")))
    for arguments in ([hashes], hashes.split(" ")):
        assert run(json.dumps(log).encode(), "-", *arguments).stdout.splitlines() == report(log)


BAD_FILES = {
    "empty": (b"\r\n", "The file is empty."),
    "Shift JIS": (b'{"\x82\xa0"', "The file is not valid UTF-8 at byte 2."),
    "a wrong byte after a mark": (b'\xef\xbb\xbf{"\xff', "The file is not valid UTF-8 at byte 5."),
    "cut short": (TEXT[:-2].encode(), "The file is not JSON: "),
    "the events in place of the log": (b"Round 1 begins.\n", "The file is not JSON: "),
    "nested without end": (b"[" * 5000, "The file is not JSON: "),
    "a list": (b"[]", "The file must hold one JSON object"),
    "null": (b"null", "The file must hold one JSON object"),
    "a state alone": (json.dumps(LOG["state"]).encode(), "In the file, at /state: This field is required."),
    "chess": (
        json.dumps(LOG | {"state": {"game": "chess"}, "actions": []}).encode(),
        'In the file, at /state/game: This must be "deep-sea-adventure" or "colossal-hunter".',
    ),
    "a game's name and no more": (
        changed(("state",), {"game": "colossal-hunter"}),
        "In the file, at /state/version: This field is required.",
    ),
    "a later version": (changed(("state", "version"), 2), "In the file, at /state/version: This must be 1, not 2."),
    "no seeds": (changed(("seeds",), REMOVED), "In the file, at /seeds: This field is required."),
    "bare seeds": (changed(("seeds", 0), "海"), "In the file, at /seeds/0: This must be an object, not text."),
    "no start": (changed(("seeds", 0, "from"), REMOVED), "In the file, at /seeds/0/from: This field is required."),
    "a start below 0": (changed(("seeds", 0, "from"), -1), "In the file, at /seeds/0/from: This must be from 0 to"),
    "dice that no die shows": (
        changed(("actions", 2, "dice"), [1, 7]),
        "In the file, at /actions/2/dice/1: This must be from 1 to 3, not 7.",
    ),
    "an extra field": (changed(("actions", 1, "time"), "12:00"), "In the file, at /actions/1/time: There is no field"),
    "an escape in a name": (
        changed(("state", "divers", 0, "name"), "\x1b[2J"),
        "In the file, at /state/divers/0/name: An id or name may not hold a control character",
    ),
    "an escape in a key": (changed(("state", "\x1b[2J"), 1), "In the file, at /state: This has an unknown field"),
}


@each_case(BAD_FILES)
def test_a_bad_file_is_named_in_one_line(case):
    file, begins = case
    assert complaint(run(file, "-", HASH), 2)[: len(begins)] == begins
    assert JAPANESE.search(complaint(run(file, "-", HASH, "--lang", "ja"), 2))


BAD_ARGUMENTS = {
    "none": ([], "Give the game's JSON file, and then its hashes: "),
    "no hash": (["-"], "No hash was given."),
    "an empty variable for a hash": (["-", ""], "No hash was given."),
    "half a hash": (["-", HASH, HASH[:32]], "Hash 2 is not a SHA-256, which has 64 hexadecimal digits."),
    "the hash first": ([HASH, "game.json"], f'There is no file "{HASH}".'),
    "a folder": ([ROOT, HASH], f'Cannot read "{ROOT}": Is a directory.'),
    "an escape in the file's name": (["a\n\x1b[2J", HASH], 'There is no file "a ?[2J".'),
    "an escape in a hash": (["-", "\x1b[2J"], 'Hash 1 is not a SHA-256, which has 64 hexadecimal digits. It is "?[2J"'),
}


@each_case(BAD_ARGUMENTS)
def test_a_bad_argument_is_named_in_one_line(case):
    arguments, begins = case
    assert complaint(run(TEXT.encode(), *arguments), 2)[: len(begins)] == begins
    assert JAPANESE.search(complaint(run(TEXT.encode(), *arguments, "--lang", "ja"), 2))


@pytest.mark.parametrize("option", ["--lnag", "--lang", "--lang=fr"])
def test_a_bad_option_is_named_in_one_line(option):
    assert "--lang" in complaint(run(TEXT.encode(), "-", HASH, option), 2)


@pytest.mark.parametrize(
    ("options", "env", "lang"),
    [
        ([], {"LANG": "ja_JP.UTF-8"}, "ja"),
        ([], {"LANG": "fr_FR.UTF-8"}, "en"),
        ([], {"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        (["--lang", "EN"], {"LANG": "ja_JP.UTF-8"}, "en"),
    ],
    ids=str,
)
def test_the_option_chooses_the_language_and_then_the_locale(options, env, lang):
    assert run(TEXT.encode(), "-", HASH, *options, **env).stdout.splitlines() == report(LOG, "--lang", lang)


def test_it_runs_without_the_modules_and_the_letters_that_a_pipe_on_windows_lacks():
    script = "import sys; sys.modules.update(resource=None, gunicorn=None); from service.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "audit", "--lang", "en", "-", HASH],
        input=TEXT.encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Players: \u3042\u304a\u3044, ben, cho" in done.stdout
