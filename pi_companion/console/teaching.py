""" "Teach us": laying the game out a step at a time, and then each rule as it first comes up."""

from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import Pages
from pi_companion.console.state import ConsoleState
from pi_companion.games.messages import quoted
from pi_companion.show.scene import Scene


class Lessons(Pages):
    """The big button turns the page too, so that one eager press does not skip them all."""

    die_pushes = stops_the_game = True

    def __init__(self, console: ConsoleState) -> None:
        game = console.referee.game
        has_tags = console.session.library.untagged(game) != game.tokens
        telling = game.tabletop.tapping_lesson if has_tags and console.can_read_tags else None
        lessons = [*game.tabletop.lessons, telling or words.LESSON_KNOB(), words.LESSON_MENU()]
        super().__init__(console, [console.scene(lesson) for lesson in lessons])


def new_rules(console: ConsoleState, scenes: list[Scene]) -> list[Scene]:
    """In a guided game, the rules that these scenes bring up for the first time."""
    game, taught = console.referee.game, dict(console.snapshot.preferences.taught)
    if game.name not in taught:
        return []
    known, new = taught.pop(game.name), []
    if not console.referee.over:
        cited = dict.fromkeys(scene.message.rule for scene in scenes)
        new = [rule for rule in cited if rule and rule not in known]
        taught[game.name] = [*known, *new]
    console.remember(partial(replace, taught=taught))
    return [console.scene(words.TEACH(text=quoted(game.words.rulings[rule].text))) for rule in new]
