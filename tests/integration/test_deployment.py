"""The ways to install it: a wheel, a git URL, the image, and the manifests.

With a registry in reach, set BASE_IMAGE and NODE_IMAGE to build the image on other bases.
"""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
from pathlib import Path

import kubernetes_validate
import pytest
import requests
import yaml

from tests.support.remote import play_game
from tools.processes import DIVEMASTER, ROOT, free_port, output_of, running


def run(*command):
    return output_of(*command).strip()


def check_it_serves(url):
    assert play_game(url, "installed")["result"]["winners"]
    assert requests.get(url + "/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    for path in ("/", "/docs", "/static/main.js", "/swagger-ui/swagger-ui-bundle.js", "/v1/colossal-hunter/rules"):
        assert requests.get(url + path).status_code == 200


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """pip installs the last commit from this, and not the working tree."""
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_pip_install_works_outside_the_checkout(source, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", source(tmp_path))
    port = free_port()
    with running(
        [str(tmp_path / "venv/bin/divemaster"), "serve", "--bind", f"127.0.0.1:{port}"], port, cwd=tmp_path
    ) as server:
        check_it_serves(server.url)


@pytest.fixture
def buildah(tmp_path):
    """The command, with storage of its own that needs no container engine."""
    storage = tmp_path / "storage"
    yield ["buildah", "--root", str(storage), "--runroot", str(tmp_path / "run"), "--storage-driver", "vfs"]
    shutil.rmtree(storage, ignore_errors=True)


def debian_base_image(buildah, folder):
    """Make a base, since CI reaches no image registry. It trusts this machine's certificates, so pip works in it."""
    run("debootstrap", "--variant=minbase", "--include=python3,python3-venv,ca-certificates", "bookworm", folder)
    shutil.copy(
        ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt",
        folder / "etc/ssl/certs/ca-certificates.crt",
    )
    container = run(*buildah, "from", "scratch")
    run(*buildah, "add", container, folder, "/")
    run(*buildah, "config", "--env", "PIP_CERT=/etc/ssl/certs/ca-certificates.crt", container)
    run(*buildah, "commit", "--rm", container, "localhost/base")
    shutil.rmtree(folder)
    return "localhost/base"


def node_image(buildah, base):
    """Add this machine's Node and npm to the base, since Debian's own Node is too old."""
    npm = Path(shutil.which("npm")).resolve().parents[1]
    container = run(*buildah, "from", base)
    run(*buildah, "add", container, Path(shutil.which("node")).resolve(), "/usr/local/bin/node")
    run(*buildah, "add", container, npm, "/opt/npm")
    run(*buildah, "run", "--isolation=chroot", container, "ln", "-s", "/opt/npm/bin/npm-cli.js", "/usr/local/bin/npm")
    run(*buildah, "config", "--env", "NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt", container)
    run(*buildah, "commit", "--rm", container, "localhost/node")
    return "localhost/node"


def check_it_serves_the_owlbear_extension(url):
    manifest = requests.get(url + "/owlbear/manifest.json")
    assert (manifest.status_code, manifest.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert manifest.json()["action"]["popover"].startswith("/owlbear/index.html?v=")
    scripts = re.findall(r'src="\./([^"]+\.js)"', requests.get(url + "/owlbear/index.html").text)
    assert {requests.get(f"{url}/owlbear/{script}").status_code for script in scripts} == {200}


def test_the_image_builds_runs_unprivileged_and_gives_rulings(buildah, tmp_path):
    base = os.environ.get("BASE_IMAGE") or debian_base_image(buildah, tmp_path / "debian")
    node = os.environ.get("NODE_IMAGE") or node_image(buildah, base)
    bases = [f"--build-arg=BASE_IMAGE={base}", f"--build-arg=NODE_IMAGE={node}"]
    run(*buildah, "build", "--isolation=chroot", "--format=docker", "--tag=divemaster", *bases, ROOT)
    config = json.loads(run(*buildah, "inspect", "--type", "image", "divemaster"))["Docker"]["config"]
    port = free_port()
    container = run(*buildah, "from", "divemaster")
    # The container shares this machine's network, so the test narrows the image's host to loopback.
    assert "DIVEMASTER_BIND=0.0.0.0" in config["Env"]
    variables = ["--env=DIVEMASTER_BIND=127.0.0.1", f"--env=PORT={port}"]
    inside = [*buildah, "run", "--isolation=chroot", *variables, container, "--"]
    check = config["Healthcheck"]["Test"][1:]
    health_check = [*inside, *check]

    assert run(*inside, "id", "-u") == "10001"
    assert subprocess.run(health_check, capture_output=True, check=False).returncode == 1
    # Process ids inside need not be the host's, so a shell in there stops the server when a file appears.
    until_told = '"$@" & until [ -e /tmp/stop ]; do sleep 0.2; done; kill $!; wait $!'
    with running([*inside, "sh", "-c", until_told, "sh", *config["Cmd"]], port) as server:
        try:
            check_it_serves(server.url)
            check_it_serves_the_owlbear_extension(server.url)
            run(*health_check)
            run(*inside, "env", f"DIVEMASTER_BIND=127.0.0.1:{port}", "PORT=1", *check)
        finally:
            run(*inside, "touch", "/tmp/stop")
        assert server.process.wait(30) == 0


def test_the_kubernetes_manifests_fit_its_schemas():
    manifests = list(yaml.safe_load_all((ROOT / "deploy" / "kubernetes.yaml").read_text()))
    assert [manifest["kind"] for manifest in manifests] == ["Deployment", "Service", "HorizontalPodAutoscaler"]
    for manifest in manifests:
        kubernetes_validate.validate(manifest, "1.34", strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(manifests[0] | {"sepc": {}}, "1.34", strict=True)


def test_the_pod_meets_the_restricted_security_standard():
    deployment = next(yaml.safe_load_all((ROOT / "deploy" / "kubernetes.yaml").read_text()))
    pod = deployment["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    required = {
        "runAsNonRoot": True,
        "allowPrivilegeEscalation": False,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }
    assert {name: container["securityContext"].get(name) for name in required} == required
    assert all("emptyDir" in volume for volume in pod["volumes"])


def test_a_full_temporary_disk_stops_neither_rulings_nor_metrics_nor_a_new_worker(tmp_path):
    port = free_port()
    on_a_small_disk = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs -o size=64k none "$TMPDIR" && exec "$@"', "sh"]
    command = [*on_a_small_disk, DIVEMASTER, "serve", "--bind", f"127.0.0.1:{port}"]
    with running(command, port, {"TMPDIR": str(tmp_path)}) as server:
        with pytest.raises(OSError, match="No space left"):
            Path(f"/proc/{server.process.pid}/root{tmp_path}/filler").write_bytes(bytes(100_000))
        os.kill(server.workers()[0], signal.SIGKILL)
        assert play_game(server.url, "full")["result"]["winners"]
        assert "divemaster_verdicts_total{" in requests.get(server.url + "/metrics").text
        assert len(server.workers()) == 2


def test_compose_accepts_its_file():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    services = yaml.safe_load(run(*compose, "--file", ROOT / "deploy" / "compose.yaml", "config"))["services"]
    assert services["divemaster"]["deploy"]["replicas"] == 2
    assert "ports" not in services["divemaster"]
