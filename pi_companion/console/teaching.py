""" "Teach us": laying the game out, a step at a time."""

from pi_companion.console import setup_words, words
from pi_companion.console.menu import Pages
from pi_companion.console.state import ConsoleState


class Lessons(Pages):
    """The big button turns the page too, so that one eager press does not skip them all."""

    die_pushes = True

    def __init__(self, console: ConsoleState) -> None:
        game = console.referee.game
        has_tags = console.session.library.untagged(game) != game.tokens
        telling = game.tabletop.tapping_lesson if has_tags and console.can_read_tags else None
        lessons = [*game.tabletop.lessons, telling or setup_words.LESSON_KNOB(), words.LESSON_MENU()]
        super().__init__(console, [console.scene(lesson) for lesson in lessons])
