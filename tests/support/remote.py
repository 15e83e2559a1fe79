"""A client of a real server."""

import random

import requests


def play_game(url, seed, after_each=lambda: None):
    """A whole seeded game of Deep Sea Adventure. Answers the last verdict, and raises if any request fails."""
    chance = random.Random(seed)
    with requests.Session() as session:

        def post(route, **body):
            response = session.post(f"{url}/v1/deep-sea-adventure/{route}", json=body, timeout=30)
            response.raise_for_status()
            after_each()
            return response.json()

        reply = post("new", players=["ana", "ben", "cho", "dev"])
        for _ in range(2000):
            if "result" in reply:
                return reply
            reply = post("adjudicate", state=reply["state"], action=chance.choice(reply["legal_actions"]), seed=seed)
    raise AssertionError("The game did not end")
