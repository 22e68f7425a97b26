"""The upgrade from each released version, as docs/install.md gives it, on a prepared card."""

import shutil

import pytest

from pi_companion import __version__
from tests.system.cache import CLONE, run
from tests.system.releases import SPOILS_THE_DATA, write_release

_RELEASES = {"0.1.0": "41967e7", "0.2.0": "bd9efd8"}
_ON_THE_CARD = "/usr/local/src/pi-companion"
_GAME = "game bugs\nplayers red blue\nroll 3\n"


@pytest.fixture(scope="module", params=_RELEASES)
def released(request):
    return request.param


@pytest.fixture(scope="module")
def pi(new_container, released):
    if not (CLONE / ".git").exists():
        pytest.skip("The released versions come from the history, so this needs a git clone.")
    pi = new_container("trixie")
    pi.come_online("packages")
    pi.come_online("wheels")
    pi.path(_ON_THE_CARD).mkdir()
    run("sh", "-c", f'git archive {_RELEASES[released]} | tar -x -C "$0"', pi.path(_ON_THE_CARD), cwd=CLONE)
    pi.write("/srv/old.game", _GAME)
    pi.boot()
    pi.sh(f"{_ON_THE_CARD}/install.sh; systemctl stop pi-companion")
    load = "GPIOZERO_PIN_FACTORY=mock timeout --preserve-status 15 pi-companion run --from /srv/old.game"
    pi.sh(f'{load}; pi-companion tokens add 04a1b2c3 "leaf hopper2"', "owner")
    pi.sh("systemctl start pi-companion")
    shutil.rmtree(pi.path("/srv/wheels"))
    yield pi
    pi.destroy()


def upgrade(pi, changes=None):
    name = f"pi-companion-{__version__}"
    write_release(pi.path(f"/home/owner/{name}.zip"), pi.suite, changes=changes)
    return pi.attempt(f"python3 -m zipfile -e {name}.zip .; sudo sh {name}/install.sh", "owner")


def assert_playing(pi, version):
    assert pi.sh("pi-companion --version", "owner") == f"pi-companion {version}\n"
    assert pi.unit("ActiveState") == "active"
    assert _GAME in pi.sh("pi-companion export", "owner")
    assert "hopper2" in pi.sh("pi-companion tokens list", "owner")


def test_a_bad_upgrade_goes_back_to_it(pi, released):
    assert "old version is running again" in upgrade(pi, SPOILS_THE_DATA).stderr
    assert_playing(pi, released)


def test_a_good_one_keeps_the_game_and_the_tokens(pi):
    done = upgrade(pi)
    assert done.returncode == 0, done.stdout + done.stderr
    assert_playing(pi, __version__)
    assert pi.path("/var/lib/pi-companion/phones").is_dir(), "The service could not upgrade the data."
    assert pi.unit("ActiveState", "pi-companion-update.socket") == "active"
