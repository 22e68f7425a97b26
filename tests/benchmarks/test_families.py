"""The simulated families finish their games, and their measures can fail."""

import pytest

from benchmarks import families
from pi_companion.session.pace import Pace


@pytest.mark.parametrize("game", ["giants", "bugs", "space"])
def test_a_slow_child_among_obedient_ones_keeps_her_taps_and_the_right_player_wins(game):
    result, _ = families.play("mixed", game, 2, seed=3)
    assert result.taps and not (result.wrong_taps or result.wrong_winner or result.stuck)


def test_a_box_that_gives_every_tap_to_the_latest_thrower_is_found_out(monkeypatch):
    monkeypatch.setattr(Pace, "chance_of_tap", lambda self, turn, later, at: float(not later))
    assert families.play("mixed", "bugs", 2, seed=3)[0].wrong_taps
