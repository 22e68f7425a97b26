"""The end of a game: the last round, who was ahead, and a true and kind word for every player."""

from collections import Counter

from pi_companion.games import words as shared
from pi_companion.games.computer_words import THANKS
from pi_companion.games.messages import Message, Role, Wording
from pi_companion.games.moves import TurnStart
from pi_companion.games.repairs import EndEarly
from pi_companion.referee.referee import Referee, Step
from pi_companion.session.computer_seats import level_of
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import words


def with_bedtime(referee: Referee, step: Step, told: list[Message]) -> list[Message]:
    """Warns of the last round and the last turn before their throws, and says why the game then stops."""
    before, after = referee.at(step.previous, step.before), referee.at(step, step.position)
    if isinstance(step.move, EndEarly) and before.out_of_rounds:
        return [words.ROUNDS_OVER()._replace(role=Role.ORDER)]
    if isinstance(step.move, TurnStart) and after.turns.actor:
        if before.begins_last_round:
            return [words.LAST_ROUND()._replace(role=Role.ORDER), *told]
        if after.out_of_rounds:
            return [words.LAST_TURN()._replace(role=Role.ORDER), *told]
    return told


def ending(game: CurrentGame) -> list[Message]:
    """A game that stopped early has a ranking first. The box takes no award, and says thank you instead."""
    referee = game.referee
    places = [] if referee.turns.winner else ranking(referee)
    computers = [seat for seat in referee.turns.order if level_of(game, seat)]
    return [
        *(place for place in places if place.wording is not shared.PROGRESS_UNKNOWN),
        *awards(referee, [seat for seat in referee.turns.order if seat not in computers]),
        *(THANKS(seat)._replace(repeats=referee.length) for seat in computers[:1]),
    ]


def ranking(referee: Referee) -> list[Message]:
    """Each player's progress, the best first."""
    standings = {seat: referee.game.tabletop.standing(referee.state, seat) for seat in referee.turns.order}
    seats = sorted(standings, key=lambda seat: (seat != referee.turns.winner, -standings[seat].points))
    return [standings[seat].message for seat in seats]


def awards(referee: Referee, seats: list[str]) -> list[Message]:
    """Each gets one for something that they did, and if possible one that nobody else has."""
    on_offer = referee.game.words.awards
    deeds = Counter((event.seat, type(event)) for step in referee.steps() for event in step.events)
    given: dict[str, Wording] = {}
    for seat in sorted(seats, key=lambda seat: seat == referee.turns.winner):
        earned = [wording for kind, wording in on_offer.items() if deeds[seat, kind]]
        fresh = [wording for wording in earned if wording not in given.values()]
        given[seat] = next(iter(fresh or earned), shared.AWARD_TO_THE_END)
    return [wording(seat) for seat, wording in given.items()]
