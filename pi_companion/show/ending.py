"""What follows the last move: who was ahead, and a true and kind word for every player."""

from collections import Counter

from pi_companion.games import words as shared
from pi_companion.games.messages import Message, Wording
from pi_companion.referee.referee import Referee


def ending(referee: Referee) -> list[Message]:
    """A game that stopped early has a ranking first, as far as the box knows it."""
    places = [] if referee.turns.winner else ranking(referee)
    return [*(place for place in places if place.wording is not shared.PROGRESS_UNKNOWN), *awards(referee)]


def ranking(referee: Referee) -> list[Message]:
    """Each player's progress, the best first."""
    standings = {seat: referee.game.tabletop.standing(referee.state, seat) for seat in referee.turns.order}
    seats = sorted(standings, key=lambda seat: (seat != referee.turns.winner, -standings[seat].points))
    return [standings[seat].message for seat in seats]


def awards(referee: Referee) -> list[Message]:
    """Each gets one for something that they did, and if possible one that nobody else has."""
    on_offer = referee.game.words.awards
    deeds = Counter((event.seat, type(event)) for step in referee.steps() for event in step.events)
    given: dict[str, Wording] = {}
    for seat in sorted(referee.turns.order, key=lambda seat: seat == referee.turns.winner):
        earned = [wording for kind, wording in on_offer.items() if deeds[seat, kind]]
        fresh = [wording for wording in earned if wording not in given.values()]
        given[seat] = next(iter(fresh or earned), shared.AWARD_TO_THE_END)
    return [wording(seat) for seat, wording in given.items()]
