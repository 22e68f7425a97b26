"""Whatever is tapped, whenever, and however the questions are answered, the game stays sound."""

from functools import reduce
from random import Random

import pytest

from benchmarks.rig import fresh_rig
from pi_companion.cli.demo import tray
from pi_companion.console import doubts
from pi_companion.devices.gestures import DiePressed, KnobPushed, KnobTurned, Tapped
from pi_companion.games.moves import Missed, TurnStart, Undo, UndoAndWait
from pi_companion.games.rules import Setup
from pi_companion.referee.referee import Referee
from pi_companion.session import commands


def throws(referee):
    return [
        step.move
        for step in (*reversed(list(referee.steps())), *referee.waiting)
        if isinstance(step.move, TurnStart)
    ]


@pytest.mark.parametrize(
    "computers", [{}, pytest.param({"blue": "normal"}, marks=pytest.mark.slow)], ids=["people", "computer"]
)
@pytest.mark.parametrize("game", ["giants", "bugs", "space"])
def test_no_tap_loses_a_throw_or_leaves_a_question_hanging(game, computers, caplog):
    rng, seen = Random(game), set()
    tags = [token.uid for token in tray() if token.game == game]
    with fresh_rig(Random(1)) as rig:
        rig.listen()
        session = rig.box.session
        for _ in range(700):
            if not rig.snapshot.playing:
                session.handle(commands.StartGame(Setup(game, ("red", "green", "blue")), computers=computers))
            before, now, chance = rig.referee, rig.clock(), rng.random()
            if chance < 0.45:
                rig.post(Tapped(rng.choice(tags), now))
                assert throws(rig.referee) == throws(before)
            elif chance < 0.65:
                rig.post(DiePressed(now))
            elif chance < 0.85:
                rig.post(KnobTurned(rng.choice([-1, 1]), now), 0.8)
                rig.post(KnobPushed(rig.clock()))
            else:
                session.handle(
                    rng.choice([commands.GiveTap("red"), commands.Believe(0), commands.Play(Undo())])
                )
            referee = rig.referee
            assert referee.asking or referee.over or not referee.waiting
            assert not doubts.is_settled(rig.console)
            seen |= {type(rig.mode), *map(type, referee.moves(before.length))}
            if referee.over or rng.random() < 0.05:
                replayed = reduce(Referee.after, referee.moves(), Referee.start(referee.setup))
                assert (replayed.position, throws(replayed)) == (referee.position, throws(referee))
            rig.wait(rng.choice([0.3, 2.5, 5, 12]))
    assert {doubts.WhoTapped, UndoAndWait} <= seen and (game == "space" or Missed in seen)
    assert not caplog.records
