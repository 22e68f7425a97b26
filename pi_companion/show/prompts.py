"""What to do next, in the words that every outlet shows after the narration."""

from pi_companion.games.messages import Message, Role
from pi_companion.games.rules import OPENING, READY
from pi_companion.session import computer_seats
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import words
from pi_companion.show.computer_voice import in_first_person, order


def prompt(game: CurrentGame) -> Message:
    """What to do now: a question, what is left of this turn, or the call."""
    referee = game.referee
    if game.doubtful_tap:
        return words.WHO_TAPPED()
    if game.mends:
        return game.mends[0].question
    if referee.over:
        return words.NOW_OVER()
    if computer_seats.needs_hands(game):
        return words.MOVE_FOR_ME(referee.turns.actor)
    if computer_seats.is_choosing(game):
        return words.THINKING(referee.chooser)
    if game.stayed or referee.phase in (READY, OPENING):
        return call(game)
    if computer_seats.level_of(game, referee.turns.actor) and not referee.asking:
        given = order(game)
        return given._replace(role=Role.SUGGESTION) if given else call(game)
    message = in_first_person(game, referee.game.tabletop.prompt(referee.phase, referee.state))
    return message._replace(role=Role.QUESTION if referee.asking else Role.SUGGESTION)


def call(game: CurrentGame) -> Message:
    """Who is next, once this turn is over."""
    referee = game.referee
    if computer_seats.throws_next(game):
        wording = words.MY_TURN_NOW if computer_seats.throws_unasked(game) else words.MY_TURN
        message = wording(referee.turns.next)
    elif referee.out_of_rounds:
        message = words.NOW_ROUNDS_OVER()
    else:
        message = referee.game.tabletop.prompt(OPENING if referee.phase == OPENING else READY, referee.state)
    return message._replace(role=Role.CALL)
