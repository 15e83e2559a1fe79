"""The bot's image and its Compose file. With a registry in reach, set BASE_IMAGE to build on another base."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml

from tests.integration.discord.people import PATIENCE, Channel
from tests.integration.discord.stand_in import TOKEN
from tests.integration.discord.tables import dive
from tests.integration.test_deployment import buildah, debian_base_image, run  # noqa: F401
from tools.processes import ROOT, wait_until

FOLDER = ROOT / "integrations" / "discord"


def test_the_image_runs_unprivileged_draws_japanese_and_backs_up_its_volume(buildah, discord, tmp_path):  # noqa: F811
    base = os.environ.get("BASE_IMAGE") or debian_base_image(buildah, tmp_path / "debian")
    build = ["build", "--isolation=chroot", "--format=docker", f"--build-arg=BASE_IMAGE={base}", "--tag=bot"]
    run(*buildah, *build, "--file", FOLDER / "Dockerfile", ROOT)
    config = json.loads(run(*buildah, "inspect", "--type", "image", "bot"))["Docker"]["config"]
    assert (config["Cmd"], list(config["Volumes"])) == (["divemaster-discord"], ["/data"])
    container = run(*buildah, "from", "bot")
    # The launcher gives the image's own `main` the stand-in's address in place of Discord's.
    run(*buildah, "add", "--chmod=644", container, Path(__file__).with_name("on_loopback.py"), "/")
    inside = [*buildah, "run", "--isolation=chroot", f"--env=DISCORD_TOKEN={TOKEN}", container, "--"]
    assert run(*inside, "id", "-u") == "10001"

    # Process ids inside need not be the host's, so a shell in there stops the bot when its input closes.
    script = '"$@" & read -r _; divemaster-discord --backup copy.sqlite && ls /data; kill $! && wait $!'
    log = tmp_path / "log"
    with log.open("wb") as output:
        command = [*inside, "sh", "-c", script, "sh", "python", "/on_loopback.py", str(discord.port)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output) as process:
            wait_until(lambda: discord.socket is not None and "service answers" in log.read_text(), "it", PATIENCE)
            channel = Channel(discord)
            dive(channel, "あおい🐙")
    assert process.returncode == 0, log.read_text()
    assert {"copy.sqlite", "discord-tables.sqlite"} <= set(log.read_text().splitlines())


def test_compose_builds_that_image_and_keeps_its_volume():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    checked = yaml.safe_load(run("env", "DISCORD_TOKEN=a", *compose, "--file", FOLDER / "compose.yaml", "config"))
    (bot,) = checked["services"].values()
    assert Path(bot["build"]["context"], bot["build"]["dockerfile"]) == FOLDER / "Dockerfile"
    assert (bot["environment"], list(checked["volumes"])) == ({"DISCORD_TOKEN": "a"}, ["tables"])
    assert "/data" in str(bot["volumes"])
    assert "ports" not in bot
