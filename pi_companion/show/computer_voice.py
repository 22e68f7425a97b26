"""A computer seat speaks for itself, where a person would be spoken to."""

from itertools import islice

from pi_companion.games import computer_words as words
from pi_companion.games.events import Event, Threw, Won
from pi_companion.games.messages import Message, Role, Spoken, phrase
from pi_companion.games.moves import Roll
from pi_companion.session.computer_seats import is_choosing, level_of
from pi_companion.session.snapshot import CurrentGame

#: How many moves back it looks for what it has said already.
_MEMORY = 100


def in_its_voice(game: CurrentGame, told: list[Message]) -> list[Message]:
    """Rewords the game's latest move. Without a map, a computer's throw is told by its order alone."""
    if not game.cast.computers:
        return told
    if isinstance(told[0].event, Threw) and (given := order(game)):
        return [given._replace(event=told[0].event)]
    if told[-1].role is Role.QUESTION and is_choosing(game):
        told = told[:-1] if game.referee.asks_the_way else [*told[:-1], told[-1]._replace(role=Role.ORDER)]
    return [
        in_first_person(game, each) if level_of(game, each.seat) else _with_apology(game, each)
        for each in told
    ]


def order(game: CurrentGame) -> Message | None:
    """Without a map: what is to be done with the piece of a computer whose turn it is."""
    referee, computer = game.referee, game.referee.game.computer
    if referee.setup.board or not (computer and level_of(game, referee.turns.actor)):
        return None
    if not (referee.turn_start and isinstance(began := referee.turn_start.events[0], Threw)):
        return None
    given = computer.order(referee.phase, referee.state)
    return given._replace(repeats=_times_before(game, began)) if given else None


def in_first_person(game: CurrentGame, message: Message) -> Message:
    """The computer's own words for a message about its seat. Any other message stays as it is."""
    computer, usual, event = game.referee.game.computer, message.wording, message.event
    if not (computer and level_of(game, message.seat)):
        return message
    if isinstance(event, Threw):
        if isinstance(event.throw, Roll):
            return message._replace(wording=words.I_ROLLED, number=event.throw.total)
        return message._replace(wording=words.I_SPUN, item=event.throw.faces[0])
    if not (own := computer.own_words.get(usual) or words.OWN_WORDS.get(usual)):
        return message
    if message.names_actor and message.actor != message.seat:
        # With the tapper's name in front, "me" would seem to be the tapper.
        words_of_its_own = (message._replace(wording=phrase(own.full)),)
        message = message._replace(text=words_of_its_own)
        own_speech = own._replace(full=words.THAT_WAS, brief=None)
    else:
        own_speech = own
    title = usual.title if "{seat}" in usual.title else "{seat}"
    return message._replace(
        wording=usual._replace(title=title, text=own.full, spoken=own_speech, on_page=""),
        names_actor=message.names_actor and message.actor == message.seat,
        repeats=_times_before(game, event) if event and not isinstance(event, Won) else message.repeats,
    )


def _with_apology(game: CurrentGame, message: Message) -> Message:
    """From the one who did the harm, the usual openers would sound like gloating."""
    computer, usual = game.referee.game.computer, message.wording
    if not (
        computer and isinstance(message.event, computer.harms) and level_of(game, game.referee.turns.actor)
    ):
        return message
    full, brief, _ = usual.spoken or Spoken(usual.text)
    spoken = Spoken(brief if brief and message.repeats else full, openers=words.SORRY)
    return message._replace(wording=usual._replace(spoken=spoken))


def _times_before(game: CurrentGame, event: Event) -> int:
    past = (each for step in islice(game.referee.steps(), _MEMORY) for each in step.events)
    return sum(type(each) is type(event) and each.seat == event.seat and each is not event for each in past)
