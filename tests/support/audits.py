"""Honest logs of both games, and the audit command run on a log in process."""

import json
from hashlib import sha256

from click.testing import CliRunner

from service.cli import main
from tests.support.api import COLOSSAL, DEEP_SEA
from tests.support.colossal import area, hunter, strike
from tests.support.deep_sea import do


def hash_of(seed):
    return sha256(seed.encode()).hexdigest()


def logged(state, actions, seeds):
    """`seeds` has the index of each seed's first action."""
    return {"state": state, "actions": actions, "seeds": [{"seed": seed, "from": at} for seed, at in seeds.items()]}


def run(file, *arguments, **env):
    """`file` is the bytes of standard input."""
    env = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "C"} | env
    return CliRunner().invoke(main, ["audit", *map(str, arguments)], file, env, catch_exceptions=False)


def audit(log, *options, promised=None):
    """Audit a log against the hashes of the `promised` seeds, which are its own unless given."""
    seeds = [each["seed"] for each in log["seeds"]] if promised is None else promised
    return run(json.dumps(log).encode(), *options, "-", *map(hash_of, seeds))


def report(log, *options):
    done = audit(log, *options)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout.splitlines()


def complaint(done, status):
    """The one line of an audit that stopped."""
    assert (done.exit_code, done.stdout) == (status, "")
    (line,) = done.stderr.splitlines()
    return line


def dive(seed="opal", step=0, **setup):
    """Each of three divers rolls and passes."""
    state = DEEP_SEA.post("new", **{"players": ["ana", "ben", "cho"]} | setup)["state"] | {"step": step}
    actions = [do(kind, diver["id"]) for diver in state["divers"] for kind in ("roll", "pass")]
    return logged(state, DEEP_SEA.play(state, *actions, seed=seed)["actions"], {seed: 0})


def new_fight(kai=None, **setup):
    hunters = [hunter("kai", 1, 2, options=[{"id": "leap", "attack": {}}]) | (kai or {})]
    parts = [{"id": "head", "at": area(2, 4), "target_number": 10, "hp": 20}]
    return COLOSSAL.post("new", **{"hunters": hunters, "parts": parts} | setup)["state"]


def strikes(state=None, **counts):
    """kai strikes this often under each seed. A count of 0 is a seed whose actions were all undone."""
    first = state = state or new_fight()
    actions, seeds = [], {}
    for seed, count in counts.items():
        played = COLOSSAL.play(state, *[strike()] * count, seed=seed)
        seeds[seed], state = len(actions), played["state"]
        actions += played["actions"]
    return logged(first, actions, seeds)
