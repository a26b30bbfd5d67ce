"""A Ninefold bot that needs nothing but Python: python3 bot.py http://127.0.0.1:8181 TOKEN"""

import json
import random
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
SERVER, TOKEN = sys.argv[1].rstrip("/"), sys.argv[2]


def call(path: str, body: Json | None = None) -> Json:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    with urlopen(Request(f"{SERVER}/api{path}", data, headers), timeout=30) as response:
        return json.load(response)


def choose(game: Json) -> str:
    """Wins the game if it can, or else a board, and would rather not give a free move."""
    me = game["turn"]

    def worth(option: Json) -> tuple[bool, bool, bool, float]:
        return option["ends"] == me, option["decides"] == me, option["sends"] is not None, random.random()

    return max(game["options"], key=worth)["move"]


while True:
    try:
        # Asking for its games is what keeps a bot online.
        for game in call("/challenges")["games"]:
            if game["status"] == "playing" and game["turn"] in game["you"]:
                call(f"/games/{game['id']}/moves", {"ply": len(game["moves"]), "move": choose(game)})
    except HTTPError as error:
        # The server may be busy or away, or the game moved on meanwhile (409), as when a flag falls.
        if error.code < 500 and error.code not in (408, 409, 429):
            is_problem = error.headers.get_content_type() == "application/problem+json"
            sys.exit(json.load(error)["detail"] if is_problem else str(error))
        print(f"Trying again: {error}", file=sys.stderr)
    except (OSError, HTTPException) as error:
        print(f"Trying again: {error}", file=sys.stderr)
    time.sleep(0.25)
