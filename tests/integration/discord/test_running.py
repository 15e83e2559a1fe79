"""Starting and stopping the bot, the machine's fonts, and what its source may know."""

import os
import re
import signal
import tomllib

import pytest

from tests.integration.discord.people import PATIENCE, PYTHON, fail
from tests.integration.discord.stand_in import TOKEN, error, reply
from tests.integration.discord.tables import KAI, choose_setting, dive, end, kinds, open_table, stored_table
from tools.processes import DIVEMASTER, answers, wait_until

SOURCE = PYTHON.parents[2] / "divemaster_discord"


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
def test_without_an_address_it_runs_a_service_that_stops_with_it(channel, bot, ending, status):
    bot.kill()
    bot.log.write_text("")
    bot.start("--divemaster", DIVEMASTER)
    try:
        bot.logged("The service answers")
        port = int(re.findall(r"Listening at: http://127.0.0.1:(\d+)", bot.log.read_text())[0])
        dive(channel)
    finally:
        bot.process.send_signal(ending)
    assert bot.process.wait(PATIENCE) == status
    wait_until(lambda: not answers(port), "the service to stop", PATIENCE)
    assert bot.tables.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("flags", "token", "complaint"),
    [
        ([], "", "Set DISCORD_TOKEN"),
        (["--service", "127.0.0.1:8000"], "a", "such as http://"),
        (["--service", "", "--divemaster", "{folder}/none"], "a", "There is no command"),
        (["--tables", "{folder}/no/tables"], "a", "Check --tables"),
        (["--tables", "{folder}/other"], "a", "does not accept DISCORD_TOKEN"),
        ([], "a", "another bot has it open"),
        (["--service", "", "--divemaster", "false", "--tables", "{folder}/other"], TOKEN, "`false serve` ended"),
        (["--backup", "{folder}/log"], "", "File exists"),
        (["--backup", "{folder}/copy", "--tables", "{folder}/none"], "", "unable to open"),
    ],
)
def test_a_bad_start_names_its_cause(bot, discord, tmp_path, flags, token, complaint):
    flags = ["--service", f"http://127.0.0.1:{discord.port}", *(flag.format(folder=tmp_path) for flag in flags)]
    assert bot.launch(*flags, DISCORD_TOKEN=token).wait(PATIENCE) != 0
    assert complaint in bot.log.read_text()
    assert "Traceback" not in bot.log.read_text()


def check_ends_with(bot, discord, complaint):
    assert bot.launch("--service", f"http://127.0.0.1:{discord.port}").wait(PATIENCE) == 1
    assert complaint in bot.log.read_text().splitlines()[-1]
    assert "Traceback" not in bot.log.read_text()


@pytest.mark.parametrize(
    ("response", "complaint"),
    [
        (lambda: error(404, 0, "Not Found"), "is not a Divemaster service (games: status 404)"),
        (lambda: reply("<html>"), "is not a Divemaster service"),
        (lambda: reply({"games": [stored_table("tables-1.sql")["game"]]}), "needs version 1.3.0"),
    ],
    ids=["no such route", "another reply", "an older release"],
)
def test_a_wrong_service_is_found_at_the_start(bot, discord, response, complaint):
    bot.kill()
    fail(discord, "games", response)
    check_ends_with(bot, discord, complaint)


# In SQLite's header, a write version over 2 makes a file read-only even for root. The other byte ends `user_version`.
@pytest.mark.parametrize(("offset", "complaint"), [(18, "readonly database"), (63, "a later release")])
def test_a_database_that_cannot_be_written_is_found_at_the_start(bot, discord, offset, complaint):
    bot.kill()
    with bot.tables.open("r+b") as file:
        file.seek(offset)
        file.write(b"\x03")
    check_ends_with(bot, discord, complaint)


@pytest.mark.parametrize("point", ["login", "gateway", "games"])
def test_a_503_at_the_start_is_one_line_and_is_retried(channel, bot, discord, point):
    bot.kill()
    bot.log.write_text("")
    fail(discord, point, lambda: error(503, 0, "Service Unavailable"), times=1)
    bot.start()
    bot.logged("The service answers")
    dive(channel)
    # On a slow machine, discord.py may warn that it cannot keep up with the heartbeat.
    (warning,) = (line for line in bot.log.read_text().splitlines() if not re.search("INFO|keep up", line))
    assert re.search("503.*Trying again in 1 s", warning)


def test_with_no_network_at_the_start_it_keeps_trying(channel, bot, discord):
    bot.kill()
    discord.socket = None
    with discord.unreachable():
        bot.process = bot.launch("--service", f"http://127.0.0.1:{discord.port}")
        bot.logged("Cannot reach Discord (ClientConnectorError", times=2)
    wait_until(lambda: discord.socket is not None, "the bot", PATIENCE)
    dive(channel)
    assert not re.search("Traceback|ERROR", bot.log.read_text())


def test_its_own_service_and_its_drawing_process_are_started_again(channel, bot):
    bot.kill()
    bot.log.write_text("")
    bot.start("--divemaster", DIVEMASTER)
    bot.logged("The service answers")
    ana, *_ = dive(channel)
    for words in ("divemaster_discord.picture", "serve"):
        os.kill(bot.started(words), signal.SIGKILL)
    bot.logged("own service ended with status -9")
    bot.logged("The service answers", times=2)
    ana.play("roll")
    channel.board("Ana rolls")


def test_a_backup_is_made_while_it_runs_and_goes_on_from_there(channel, bot, tmp_path):
    ana, *_ = dive(channel)
    ana.play("roll")
    channel.board("Ana rolls")
    copy = tmp_path / "copy.sqlite"
    assert bot.launch("--backup", copy, DISCORD_TOKEN="").wait(PATIENCE) == 0
    assert copy.stat().st_mode & 0o077 == 0
    ana.play("take")
    channel.board("Next: Ben")
    bot.kill()
    copy.replace(bot.tables)
    bot.start()
    ana.play("pass")
    channel.board("Next: Ben")
    assert kinds(end(ana)) == ["roll", "pass"]


@pytest.fixture
def no_japanese_font(bot, tmp_path):
    fonts = tmp_path / "fonts.conf"
    fonts.write_text("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>")
    bot.kill()
    bot.start(FONTCONFIG_FILE=str(fonts))


@pytest.mark.usefixtures("no_japanese_font")
@pytest.mark.parametrize(("name", "is_drawn"), [("Ana🐙", True), ("あおい", False)])
def test_the_board_is_text_when_no_font_has_its_letters(channel, bot, name, is_drawn):
    host = channel.person(name)
    host.press(open_table(host, "Deep Sea"), "Start")
    post = channel.next("Next:")
    assert ("board.png" in post.files, "```\nRound 1/3" in post.content) == (is_drawn, not is_drawn)
    assert ("fonts-noto-cjk" in bot.log.read_text()) == (not is_drawn)


@pytest.mark.usefixtures("no_japanese_font")
def test_a_text_board_that_is_too_long_for_a_message_is_a_file(channel):
    gm, kai = channel.person("まさと", "ja"), channel.person("あおい", "ja")
    lobby = open_table(gm, "ハンター")
    choose_setting(gm, lobby, "列の数", "列の数：12")
    choose_setting(gm, lobby, "地上マーカー", "高度20")
    kai.paste(lobby, "シート", KAI)
    channel.next("カイ")
    gm.press(lobby, "開始")
    # The largest field just fits, until the event of a part with a long name stands above it.
    channel.next("```")
    gm.play(f"部位追加 {'顎' * 60} 2-2 :target=8")
    post = channel.next("顎")
    assert "カイ" in post.files["board.txt"].decode()
    assert "```" not in post.content


def test_every_word_is_in_both_languages_with_the_same_blanks():
    for key, word in tomllib.loads((SOURCE / "words.toml").read_text("utf-8")).items():
        assert set(re.findall("{.*?}", word["en"])) == set(re.findall("{.*?}", word["ja"])), key


def test_the_source_has_no_word_of_either_game():
    words = r"\b(deep.sea|colossal|hunters?|divers?|chips?|bubbles?|air|roll|round|attack)\b|ハンター|探険|気泡|チップ"
    paths = [*SOURCE.glob("*.py"), SOURCE / "words.toml"]
    assert [(path.name, word) for path in paths for word in re.findall(words, path.read_text("utf-8"), re.I)] == []
