import pytest

from tests.cli.conftest import command  # noqa: F401
from tests.support.damage import Family, fill
from tests.web.conftest import serve  # noqa: F401


@pytest.fixture
def data_dir(tmp_path, monkeypatch):
    """A family's saves, which commands use by default."""
    fill(tmp_path / "data")
    monkeypatch.setenv("PI_COMPANION_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def start(tmp_path):
    """Starts the box, after stopping the last, and lets it back up and check everything."""
    families = []

    def start():
        if families:
            families.pop().close()
        families.append(Family(tmp_path / "data"))
        families[0].rest()
        return families[0]

    start.stop = lambda: families.pop().close()
    yield start
    for family in families:
        family.close()
