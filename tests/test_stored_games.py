"""What a release stored opens in every later one. Add samples for a new format version; never edit these."""

import json
from pathlib import Path

import pytest

from service.app import GAMES
from tests.support.api import Api

SAMPLES = sorted(Path(__file__).with_name("fixtures").glob("v*/*.json"))


@pytest.fixture(params=SAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def sample(request):
    return json.loads(request.param.read_text("utf-8"))


def test_every_game_has_samples():
    assert {json.loads(path.read_text("utf-8"))["state"]["game"] for path in SAMPLES} == {game.id for game in GAMES}


def test_a_stored_state_opens_unchanged(sample):
    for state in (sample["state"], sample["final"]):
        assert Api(state["game"]).inspect(state)["state"] == state


def test_a_stored_log_replays_without_its_seed(sample):
    assert (
        Api(sample["state"]["game"]).play(sample["state"], *sample["actions"], draw=False)["state"] == sample["final"]
    )


def test_its_seed_still_gives_its_outcomes(sample):
    proposed = [
        {key: value for key, value in action.items() if key not in ("dice", "reveals")} for action in sample["actions"]
    ]
    assert (
        Api(sample["state"]["game"]).play(sample["state"], *proposed, seed=sample["seed"])["actions"]
        == sample["actions"]
    )
