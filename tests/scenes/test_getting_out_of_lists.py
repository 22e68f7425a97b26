"""A child who presses the die to get out of a list gets her game back, and every list has a Back."""

from dataclasses import replace

import pytest

from pi_companion.app.config import BoxConfig, Config
from tests.support.table import QUIET_PARTS

LISTS = [
    (),
    ("Settings",),
    ("Settings", "Language"),
    ("Settings", "House rules"),
    ("Repairs",),
    ("Repairs", "Whose turn"),
    ("Repairs", "Players"),
    ("Repairs", "End early"),
    ("Tokens",),
    ("Tokens", "Land of the"),
    ("Switch off",),
    ("Other game",),
    ("Other game", "Lost in Space"),
    ("Other game", "Lost in Space", "no map"),
    ("Other game", "Lost in Space", "Our printable", "Red", "Me too?"),
    ("Other game", "Lost in Space", "no map", "Red", "Green", "That's all"),
]


@pytest.fixture
def table(make_table):
    table = make_table(replace(Config(**QUIET_PARTS), box=BoxConfig()))
    return table.switch_on("game giants;players red green;roll 6;roll 1")


@pytest.mark.parametrize("path", LISTS, ids=" > ".join)
def test_the_list_has_a_back_and_the_die_changes_nothing(table, path):
    before = table.box.session.snapshot.preferences, table.lines()
    table.menu(*path)
    table.turn_to("Leave this list.", most=20)
    table.turn(-1)
    table.heard()
    table.press_die()
    assert "Red" in table.listen(3) and table.lit() == {"red"}
    assert (table.box.session.snapshot.preferences, table.lines()) == before
    table.press_die(4)
    assert table.lines()[-1] == "roll 4"


def test_back_from_the_languages_is_the_settings_in_the_same_language(table):
    table.menu("Settings", "Language", "Leave this list.")
    assert table.screen().startswith("Language")
