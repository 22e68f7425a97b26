"""The messages for the session's events, and for what can be asked about a game."""

from functools import partial

from pi_companion.games import words as shared
from pi_companion.games.events import Event
from pi_companion.games.game import AnyGame
from pi_companion.games.messages import Message, quoted
from pi_companion.games.moves import Move, OwnTurn, Repair, TurnStart, Undo
from pi_companion.games.registry import GAMES
from pi_companion.games.rules import OPENING, READY
from pi_companion.referee.record import HEADER_WORDS
from pi_companion.referee.referee import Referee, Step
from pi_companion.session import events
from pi_companion.session.events import SessionEvent
from pi_companion.session.snapshot import CurrentGame, Snapshot
from pi_companion.show import computer, computer_words, words
from pi_companion.show.catalogue import Catalogue

_PLAIN = {
    events.OutOfReach: words.NO_OUT_OF_REACH,
    events.ComputersChoice: computer_words.NO_MY_CHOICE,
    events.Stale: words.PAGE_STALE,
    events.CannotPlay: words.CANNOT_PLAY,
    events.GameTooLong: words.GAME_TOO_LONG,
    events.GamePutAside: words.ASIDE_DONE,
    events.PhoneTapped: words.TAG_PHONE,
    events.AlreadyCounted: words.TAG_COUNTED,
    events.TagTaken: words.TOKENS_TAKEN,
    events.SaveFailed: words.DISK_FAILED,
    events.SavingAgain: words.DISK_BACK,
    events.PhonePaired: words.PHONE_PAIRED,
}


def messages(event: SessionEvent, snapshot: Snapshot) -> list[Message]:
    """`snapshot` is the one that came with the event."""
    referee = snapshot.game.referee if snapshot.game else None
    match event:
        case events.Played(step) if referee and snapshot.game:
            retell = partial(referee.game.tabletop.retell, step.before.state, step.position.state)
            return computer.retold(snapshot.game, step, list(map(retell, caused_by(referee.game, step))))
        case events.Undone(step) if referee:
            return taken_back(referee.game, step)
        case events.Illegal(move) if referee:
            return [why_not(referee, move)]
        case events.GameStarted(guided=True) if referee:
            return list(referee.game.tabletop.lessons)
        case events.StrangeTag(None):
            return [words.TAG_UNKNOWN()]
        case events.StrangeTag(str(game)):
            return [
                (words.TAG_OTHER_GAME if referee else words.TAG_NO_GAME)(text=quoted(GAMES[game].words.title))
            ]
        case events.EnrolmentEnded(finished):
            return [words.TOKENS_DONE() if finished else words.TOKENS_STOPPED()]
        case events.PartReported(part, before, problem):
            notice = _part_notice(part, problem)
            return (
                [notice]
                if (before or problem) and not (before and _part_notice(part, before) == notice)
                else []
            )
    wording = _PLAIN.get(type(event))
    return [wording()] if wording else []


def _part_notice(part: str, problem: str) -> Message:
    failed, mended = words.PARTS[part]
    return failed(text=problem if "{text}" in failed.text else "") if problem else mended()


def news(snapshot: Snapshot) -> list[Message]:
    """The latest announcement about the game."""
    return [message for event in snapshot.news for message in messages(event, snapshot)]


def caused_by(game: AnyGame, step: Step) -> list[Message]:
    return [announcement(game, event) for event in step.events]


def announcement(game: AnyGame, event: Event) -> Message:
    return game.words.announce(event) or shared.announce(event)


def recalled(game: AnyGame, step: Step) -> tuple[Message]:
    """What the step was, as the `text` of a message about undoing it."""
    return (game.words.recall(step.move, step.events[0]) or shared.recall(step.move, step.events[0]),)


def taken_back(game: AnyGame, step: Step) -> list[Message]:
    """What was undone, and then whatever must be put back."""
    undone = set(game.tabletop.whereabouts(step.position.state))
    put_back = (fact for fact in game.tabletop.whereabouts(step.before.state) if fact not in undone)
    return [words.UNDONE(text=recalled(game, step)), *dict.fromkeys(put_back)]


def why_unreadable(line: str) -> Message:
    verb = line.lower().partition(" ")[0]
    return words.NO_HEADER_LATE(text=verb) if verb in HEADER_WORDS else words.NO_UNKNOWN_LINE(text=line[:40])


def why_not(referee: Referee, move: Move) -> Message:
    board = referee.setup.board
    if isinstance(move, Undo):
        return words.NO_NOTHING_TO_UNDO()
    if referee.over:
        return shared.NO_OVER()
    if isinstance(move, Repair):
        return shared.NO_IMPOSSIBLE_REPAIR()
    if isinstance(move, TurnStart) and referee.out_of_rounds and not referee.asking:
        return words.NO_ROUNDS_LEFT()
    if isinstance(move, OwnTurn) and not referee.asking:
        return shared.NO_NUMBER_MATTERS()
    if not referee.phases.knows(move) and not referee.asking:
        return shared.NO_HAS_MAP() if board else shared.NO_NEEDS_MAP(text=str(move)[:40])
    if strange := [space for space in move.spaces if board and space not in board.spaces]:
        return shared.NO_NO_SUCH_SPACE(text=strange[0][:40])
    return referee.game.tabletop.why_not(referee.phase, referee.state, move)


def prompt(game: CurrentGame) -> Message:
    """What to do now."""
    referee = game.referee
    if referee.over:
        return words.NOW_OVER()
    if computers_turn := computer.prompt(game):
        return computers_turn
    if game.stayed or referee.phase in (READY, OPENING):
        return next_up(game)
    return referee.game.tabletop.prompt(referee.phase, referee.state)


def next_up(game: CurrentGame) -> Message:
    """What to do once this turn is over."""
    referee = game.referee
    if computers_call := computer.call(game):
        return computers_call
    if referee.out_of_rounds:
        return words.NOW_ROUNDS_OVER()
    return referee.game.tabletop.prompt(OPENING if referee.phase == OPENING else READY, referee.state)


def ranking(referee: Referee) -> list[Message]:
    """Each player's progress, the best first."""
    progress = {seat: referee.game.tabletop.progress(referee.state, seat) for seat in referee.turns.order}
    seats = sorted(progress, key=lambda seat: (seat != referee.turns.winner, -progress[seat].score))
    return [progress[seat].message for seat in seats]


def latest_rule(snapshot: Snapshot, game: CurrentGame) -> str:
    """The ruling behind the latest announcement that had one, or else behind what comes next."""
    referee, catalogue = game.referee, Catalogue.of(game)
    refusals = [] if any(isinstance(event, events.Undone) for event in snapshot.news) else news(snapshot)
    earlier = (message for step in referee.steps() for message in reversed(caused_by(referee.game, step)))
    for candidates in (reversed(refusals), earlier, [prompt(game)]):
        if rule := next(filter(None, (catalogue.wording(message).rule for message in candidates)), ""):
            return rule
    return next(iter(referee.game.words.rulings), "")
