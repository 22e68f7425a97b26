"""The mode at the bottom of the stack, which follows from what the game is waiting for."""

from collections.abc import Sequence

from pi_companion.console import doubts, language, lists, resting, setup, walking
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.messages import Role
from pi_companion.session.awaiting import Awaiting, awaiting
from pi_companion.show import summaries
from pi_companion.show.scene import Scene
from pi_companion.show.staging import silent


def home(console: ConsoleState, told: Sequence[Scene], prompt: Scene | None) -> tuple[Mode, Sequence[Scene]]:
    """The mode, and the scenes to play before its own. A mode with words of its own leaves out the prompt."""
    scenes = [*told, prompt] if prompt else list(told)
    match awaiting(console.snapshot):
        case Awaiting.GAME if language.must_be_asked(console):
            return language.FirstLanguage(console), told
        case Awaiting.GAME:
            return setup.welcome(console), told
        case Awaiting.REMATCH:
            return resting.Finished(console), told
        case Awaiting.HANDS if any(scene.is_order for scene in told):
            return _on_the_last(console, resting.AwaitingHands, told)
        case Awaiting.HANDS:
            return _on_the_last(
                console, resting.AwaitingHands, [*told, *summaries.to_carry_out(console.game)]
            )
        case Awaiting.COMPUTER_CHOICE:
            return _on_the_last(console, resting.ComputerChoosing, scenes)
        case Awaiting.COMPUTER_THROW:
            return _on_the_last(console, resting.InPlay, scenes)
        case Awaiting.TAP_OWNER:
            return doubts.WhoTapped(console), told
        case Awaiting.MEND:
            return doubts.MissedTap(console), told
        case Awaiting.ANSWER if not console.referee.asks_the_way:
            return _question(console, scenes or [summaries.what_now(console.game)])
        case Awaiting.ANSWER | Awaiting.MOVE:
            return walking.after(console, scenes)
        case Awaiting.THROW if console.press_is_kept:
            return _on_the_last(console, resting.KeptPress, told)
        case Awaiting.THROW:
            scenes = scenes or [_on_coming_back(console)]
            has_called = scenes[-1].role is Role.CALL
            return _on_the_last(console, resting.Calling if has_called else resting.Resting, scenes)


def _on_the_last(
    console: ConsoleState, mode: type[resting.InPlay], scenes: Sequence[Scene]
) -> tuple[Mode, Sequence[Scene]]:
    *passing, last = scenes or [summaries.what_now(console.game)]
    return mode(console, last), passing


def _on_coming_back(console: ConsoleState) -> Scene:
    """From a menu. The player may have moved by now, so the throw is never said again as an order."""
    scene = summaries.what_now(console.game)
    if scene.role is Role.CALL:
        return scene
    return summaries.call(console.game) if console.session.may_call else silent(scene)


def _question(console: ConsoleState, scenes: Sequence[Scene]) -> tuple[Mode, Sequence[Scene]]:
    """The list rests on the question if it is of what lies face down, where the screen must not seem to know.

    So does a familiar one with several answers, so that the first is not put in the player's mouth.
    """
    entries, (*before, last), answers = lists.entries_now(console), scenes, console.referee.reports()
    is_wide_open = last.role is Role.QUESTION and last.message.repeats > 0 and len(answers) > 2
    if all(move.untagged == move for move in answers) and not is_wide_open:
        return lists.Question(console, entries), scenes
    if last.role is Role.QUESTION:
        return lists.Question(console, entries, last), before
    return lists.Question(console, entries, summaries.what_now(console.game)), scenes
