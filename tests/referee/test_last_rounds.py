"""`fix rounds N` stops a game when everyone has had as many turns."""

from collections import Counter

import pytest

from pi_companion.games.rules import Setup
from pi_companion.referee.referee import IllegalMove, Referee
from tests.support.records import after

SEATS = ("red", "green", "blue")


def played_out(referee):
    while referee.allows(roll := referee.read("roll 2")):
        referee = referee.after(roll)
    return referee


def turns_of(referee):
    rolls = (step for step in referee.steps() if step.move.verb == "roll")
    return Counter(filter(None, (step.position.state.turns.actor for step in rolls)))


@pytest.mark.parametrize(("before", "each"), [(0, 3), (1, 4), (2, 4), (3, 4), (4, 5)])
@pytest.mark.parametrize(("game", "opening"), [("bugs", ()), ("giants", ("roll 1", "roll 6", "roll 2"))])
def test_everyone_gets_as_many_turns_whoever_went_first(game, opening, before, each):
    referee = after(Referee.start(Setup(game, SEATS)), *opening, *["roll 2"] * before, "fix rounds 3")
    assert turns_of(played_out(referee)) == dict.fromkeys(SEATS, each)


def test_another_go_and_a_player_who_sits_out_do_not_upset_the_count():
    start = Referee.start(Setup("any", SEATS))
    referee = after(start, "roll 2", "fix rounds 1", "again", "roll 2", "fix sit-out red")
    assert turns_of(played_out(referee)) == {"red": 2, "green": 2, "blue": 2}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (("miss green",), {"red": 3, "green": 2}),
        (("roll 2", "miss red"), {"red": 2, "green": 3}),
        (("again",), {"red": 4, "green": 3}),
        (("fix next red",), {"red": 4, "green": 3}),
        (("miss green", "again"), {"red": 4, "green": 2}),
    ],
)
def test_with_two_players_a_missed_turn_adds_no_round_and_another_go_takes_none(lines, expected):
    referee = after(Referee.start(Setup("any", ("red", "green"))), "roll 2", "fix rounds 2", *lines)
    assert turns_of(played_out(referee)) == expected


def test_a_record_with_an_extra_round_for_a_missed_turn_replays_and_no_further():
    start = Referee.start(Setup("any", ("red", "green")))
    referee = after(start, "roll 2", "fix rounds 1", "miss green", *["roll 2"] * 4)
    assert referee.out_of_rounds
    with pytest.raises(IllegalMove):
        after(referee, "roll 2")


def test_the_last_turn_can_still_be_reported_and_the_limit_lifted_or_undone():
    referee = played_out(after(Referee.start(Setup("bugs", SEATS)), "fix rounds 1"))
    assert referee.out_of_rounds and referee.legal() == referee.reports() != []
    assert not referee.allows(referee.read("turn"))
    assert not any(after(referee, line).out_of_rounds for line in ("fix play-on", "undo", "fix rounds 2"))
