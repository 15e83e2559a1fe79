"""The generated clients under examples/, and the guide's snippets, against a real server."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.failing_service import ERRORS, ILLEGAL, VIOLATION, Canned, failing_service
from tools.processes import ROOT, free_port, output_of

EXAMPLES = ROOT / "examples"
DEFAULT_URL = "http://127.0.0.1:8000"
BIN, CONDA = Path(sys.executable).parent, Path(sys.prefix, "conda")  # .ci/run puts .NET and PowerShell in the latter.
ENVIRONMENT = {
    "PATH": os.pathsep.join(map(str, [BIN, CONDA / "lib" / "dotnet", os.environ["PATH"], CONDA / "bin"])),
    # The toolchains fetch nothing, report nothing, and leave no server running.
    "GOPROXY": "off",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
    "MSBUILDDISABLENODEREUSE": "1",
    "UseSharedCompilation": "false",
} | ({"DOTNET_ROOT": str(CONDA / "lib" / "dotnet")} if CONDA.exists() else {})


def run(*command, cwd=ROOT):
    return output_of(*command, cwd=cwd, env=os.environ | ENVIRONMENT, timeout=600)


def from_guide(heading, language, url):
    """The first block in that language under a heading, pointed at `url`."""
    section = (ROOT / "docs/building/clients.md").read_text("utf-8").split(f"# {heading}\n")[1]
    return re.search(f"```{language}\n(.*?)```", section, re.DOTALL)[1].replace(DEFAULT_URL, url)


def copy_of(example, root):
    built = shutil.ignore_patterns("node_modules", "bin", "obj", "Client.g.cs", "divemaster")
    return shutil.copytree(EXAMPLES / example, root / "examples" / example, ignore=built)


def check_transcript(printed):
    assert "Round 3 begins" in printed
    assert re.search("The game (is over|ends in a draw)", printed)
    assert "loses 2 humanity" in printed
    assert printed.endswith("fin is destroyed.\n")


def check_failures(command_for, cwd, server, cases):
    """A client exits with an error, and passes the reason on, in each case and when the service is down."""

    def check(url, told, case):
        options = {"cwd": cwd, "env": os.environ | ENVIRONMENT, "timeout": 120, "encoding": "utf-8"}
        done = subprocess.run(command_for(url), capture_output=True, check=False, **options)
        assert done.returncode != 0, case
        assert done.stderr, case
        assert told in done.stderr, case

    with failing_service(server) as failing:
        for failing.canned in cases:
            check(failing.url, "".join(each.told for each in failing.canned.values()), failing.canned)
    check(f"http://127.0.0.1:{free_port()}", "", "down")


def check_example_failures(command, cwd, server):
    """A failed `advise` is the risky one, because a reply with no suggestion means that the game is over."""
    state = json.loads((ROOT / "tests" / "fixtures" / "v1" / "colossal-hunter.json").read_text("utf-8"))["state"]
    stopped = {"legal": False, "applied": 0, "actions": [], "state": state, "events": [], "violation": VIOLATION}
    game_over = {"advise": Canned(200, '{"odds": []}')}
    cases = [
        *({"advise": each} for each in ERRORS.values()),
        {"deep-sea-adventure/adjudicate": ILLEGAL},
        game_over | {"colossal-hunter/adjudicate": ILLEGAL, "replay": Canned(200, json.dumps(stopped))},
    ]
    check_failures(lambda url: [*command, url], cwd, server, cases)


def check_snippet_failures(command_for, cwd, server):
    cases = [{"new": ERRORS["409"]}, *({"command": each} for each in [*ERRORS.values(), ILLEGAL])]
    check_failures(command_for, cwd, server, cases)


def test_typescript(server):
    folder = EXAMPLES / "typescript"
    assert not re.search(r"\bas \w|\bany\b|@ts-", (folder / "play.ts").read_text()), "The example must need no cast"
    run("npm", "run", "build", cwd=folder)
    check_transcript(run("npm", "start", "--", server.url, cwd=folder))
    check_example_failures(["node", "dist/play.js"], folder, server)


def test_python(server, tmp_path):
    shutil.copy(EXAMPLES / "python" / "play.py", tmp_path)
    options = ["--meta", "none", "--output-path", "divemaster_client", "--fail-on-warning"]
    run("openapi-python-client", "generate", "--path", ROOT / "openapi.yaml", *options, cwd=tmp_path)
    run("mypy", "--strict", "--follow-imports", "silent", "play.py", cwd=tmp_path)
    check_transcript(run(sys.executable, "play.py", server.url, cwd=tmp_path))
    check_example_failures([sys.executable, "play.py"], tmp_path, server)


def test_go(server, tmp_path):
    folder = copy_of("go", tmp_path)
    printed = run("bash", "-ec", from_guide("Go", "bash", server.url), cwd=tmp_path)
    check_transcript(printed)
    assert "\nSubmarine [A B C]\n" in printed
    assert run("gofmt", "-d", "play.go", cwd=folder) == ""
    run("go", "vet", ".", cwd=folder)
    run("go", "build", ".", cwd=folder)
    check_example_failures(["./play"], folder, server)


def test_csharp(server, tmp_path):
    folder = copy_of("csharp", tmp_path)
    printed = run("bash", "-ec", from_guide("C#", "bash", server.url), cwd=tmp_path)
    check_transcript(printed)
    assert "\nSubmarine [A B C]\n" in printed
    run("dotnet", "format", "whitespace", "--folder", "--verify-no-changes", cwd=folder)
    check_example_failures(["dotnet", "bin/Debug/net10.0/Play.dll"], folder, server)


def test_csharp_with_newtonsoft(server, tmp_path):
    """As the guide gives it for Unity. The library is the copy that the .NET SDK holds."""
    folder = copy_of("csharp", tmp_path)
    reference = '<Reference Include="$(MSBuildToolsPath)/Newtonsoft.Json.dll" />'
    (folder / "Directory.Build.targets").write_text(f"<Project><ItemGroup>{reference}</ItemGroup></Project>")
    commands = from_guide("C#", "bash", server.url)
    commands = commands.replace("/jsonLibrary:SystemTextJson", "/generateDataAnnotations:false")
    check_transcript(run("bash", "-ec", commands, cwd=tmp_path))
    assert "System.Text.Json" not in (folder / "Client.g.cs").read_text("utf-8")


def test_godot_3(server, tmp_path):
    def command_for(url):
        (tmp_path / "referee.gd").write_text(from_guide("Godot", "gdscript", url), "utf-8")
        return ["godot3-server", "--script", "main.gd"]

    (tmp_path / "project.godot").touch()
    (tmp_path / "main.gd").write_text(
        "extends SceneTree\n"
        "func _initialize():\n"
        '\tvar node = load("res://referee.gd").new()\n'
        "\troot.add_child(node)\n"
        '\tquit(0 if yield(node, "finished") else 1)\n'
    )
    assert "元気 rolls " in run(*command_for(server.url), cwd=tmp_path)
    check_snippet_failures(command_for, tmp_path, server)


def test_powershell(server, tmp_path):
    def command_for(url):
        (tmp_path / "play.ps1").write_text(from_guide("PowerShell", "powershell", url), "utf-8")
        return ["pwsh", "-NoProfile", "-File", "play.ps1"]

    assert "元気 rolls " in run(*command_for(server.url), cwd=tmp_path)
    check_snippet_failures(command_for, tmp_path, server)
