"""The installer runs this with the config's path. It prints "ok" unless the config's page is missing."""

import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from pi_companion.app.config_file import load_config
from pi_companion.web.settings import WebConfig

_ANSWER_SECONDS = 5
_EVERY_ADDRESS = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def answers(web: WebConfig) -> bool:
    """A stranger gets the pairing form. On port 0 the page is at a port that nobody else can know."""
    if not (web.enabled and web.port):
        return True
    with closing(HTTPConnection(_EVERY_ADDRESS.get(web.host, web.host), web.port, _ANSWER_SECONDS)) as page:
        page.request("GET", "/phone")
        answer = page.getresponse()
        return (answer.status, answer.getheader("Server")) == (200, "pi-companion")


if __name__ == "__main__":
    print("ok" if answers(load_config(Path(sys.argv[1])).web) else "no page")
