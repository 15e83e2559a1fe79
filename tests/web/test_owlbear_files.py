"""The Owlbear Rodeo extension's files, as the service serves them."""

import json

import pytest
from flask import Flask

from service.settings import Settings
from service.web import owlbear_files
from service.web.errors import add_error_replies
from service.web.exchange import Exchange

PANEL = "./index.html?v=new"
OWLBEAR = {"Origin": "https://www.owlbear.rodeo"}


def client(**settings):
    app, settings = Flask(__name__), Settings(**settings)
    owlbear_files.add_owlbear(app, settings.cors_origins)
    add_error_replies(app)
    app.wsgi_app = Exchange(app.wsgi_app, settings)
    return app.test_client()


@pytest.fixture(autouse=True)
def built(tmp_path, monkeypatch):
    monkeypatch.setattr(owlbear_files, "BUILT", tmp_path)
    (tmp_path / "manifest.json").write_text(json.dumps({"icon": "./icon.svg", "action": {"popover": PANEL}}))
    (tmp_path / "icon.svg").write_text("<svg/>")
    (tmp_path / "index.html").write_text("<p>The panel</p>")
    return tmp_path


@pytest.mark.parametrize(
    ("root", "forwarded", "prefix"),
    [
        ("", "", ""),
        ("/referee", "", "/referee"),
        ("", "/games/referee/", "/games/referee"),
        ("", "//other.example", ""),
        ("", "https://other.example", ""),
    ],
)
def test_the_manifests_paths_follow_the_prefix_and_stay_on_the_site(root, forwarded, prefix):
    headers = {"X-Forwarded-Prefix": forwarded}
    manifest = client().get("/owlbear/manifest.json", base_url=f"http://localhost{root}", headers=headers).json
    folder = f"{prefix}/owlbear"
    assert manifest == {"icon": f"{folder}/icon.svg", "action": {"popover": f"{folder}/index.html?v=new"}}


@pytest.mark.parametrize(
    ("path", "is_kept"),
    [
        ("index.html?v=new&obrref=room", True),
        ("assets/panel-1a2b.js", True),
        # During an upgrade, an old replica can be asked for the new build's page.
        ("index.html?v=newer", False),
        ("index.html", False),
        ("manifest.json?v=new", False),
    ],
)
def test_a_browser_keeps_a_file_only_under_an_address_that_names_its_build(built, path, is_kept):
    (built / "assets").mkdir()
    (built / "assets" / "panel-1a2b.js").touch()
    with client().get(f"/owlbear/{path}") as response:
        assert (bool(response.cache_control.max_age), bool(response.cache_control.no_cache)) == (is_kept, not is_kept)


@pytest.mark.parametrize("name", ["manifest.json", "icon.svg"])
@pytest.mark.parametrize(
    ("origin", "allowed"), [("*", "*"), ("https://a.example", "*"), (OWLBEAR["Origin"], OWLBEAR["Origin"])]
)
def test_owlbear_may_fetch_the_files_however_narrow_the_origins_are(name, origin, allowed):
    with client(cors_origins=frozenset({origin})).get(f"/owlbear/{name}", headers=OWLBEAR) as response:
        assert (response.status_code, response.headers.getlist("Access-Control-Allow-Origin")) == (200, [allowed])


def test_the_folder_shows_the_panel_and_a_missing_file_is_the_usual_404():
    with client().get("/owlbear/") as response:
        assert response.text == "<p>The panel</p>"
    response = client().get("/owlbear/nothing.js")
    assert (response.status_code, response.json["error"]["code"]) == (404, "not_found")
    assert "make owlbear" not in response.text


@pytest.mark.parametrize(("lang", "words"), [("en", "not built"), ("ja", "ビルド")])
def test_without_a_build_the_404_says_what_to_run(built, lang, words):
    (built / "manifest.json").unlink()
    response = client().get("/owlbear/manifest.json", headers={"Accept-Language": lang})
    error = response.json["error"]
    assert (response.status_code, error["code"], error["problems"]) == (404, "not_found", [])
    assert "`make owlbear`" in error["text"]
    assert words in error["text"]
