"""Teaching the box which tag is which token."""

from pi_companion.games.moves import Move
from pi_companion.games.registry import GAMES
from pi_companion.games.tabletop import TokenSet
from pi_companion.session import commands, events
from pi_companion.session.events import SessionEvents
from pi_companion.session.snapshot import Enrolment
from pi_companion.session.table import TableState
from pi_companion.storage.stores import Token


def obey(table: TableState, command: commands.TokenCommand) -> SessionEvents:
    enrolment = table.snapshot.enrolment
    if isinstance(command, commands.ForgetTokens):
        table.journal.tokens.forget(command.game, str(command.token) if command.token else None)
        return (events.StoreChanged(),)
    if enrolment and command.owner not in ("", enrolment.owner):
        return (events.EnrolmentBusy(),)
    match command:
        case commands.Enrol(game, tokens, replacing_lost, owner):
            finding_lost = replacing_lost and len(tokens) > 1
            enrolment = Enrolment(game, tokens, replacing_lost, owner=owner, finding_lost=finding_lost)
            return _go_on(table, enrolment, tokens, finished=True)
        case commands.SkipTokens() if enrolment:
            return _skip(table, enrolment)
    return _go_on(table, enrolment, (), finished=False) if enrolment else ()


def _skip(table: TableState, enrolment: Enrolment) -> SessionEvents:
    """In the search for a lost token, it means that all of those not yet tapped are lost."""
    alike = set_asked_for(enrolment).tokens
    if enrolment.finding_lost and len(enrolment.tokens) < len(alike):
        return _go_on(table, enrolment._replace(finding_lost=False), enrolment.tokens, finished=False)
    rest = tuple(token for token in enrolment.tokens if token not in alike)
    return _go_on(table, enrolment, rest, finished=enrolment.wants_more)


def set_asked_for(enrolment: Enrolment) -> TokenSet:
    return next(each for each in GAMES[enrolment.game].tabletop.tokens if enrolment.tokens[0] in each.tokens)


def tap(table: TableState, enrolment: Enrolment, uid: str, *, random: bool) -> SessionEvents:
    if random:
        return _refuse(table, enrolment, events.PhoneTapped())
    return (_rule_out if enrolment.finding_lost else _enrol)(table, enrolment, uid)


def _refuse(table: TableState, enrolment: Enrolment, refusal: events.Refusal) -> SessionEvents:
    table.snapshot = table.snapshot._replace(enrolment=enrolment._replace(refusal=refusal))
    return (refusal,)


def _rule_out(table: TableState, enrolment: Enrolment, uid: str) -> SessionEvents:
    line = table.journal.tokens.lines_of(uid).get(enrolment.game)
    unseen = tuple(token for token in enrolment.tokens if str(token) != line)
    if unseen == enrolment.tokens:
        return _refuse(table, enrolment, events.TagNotAsked())
    return _go_on(table, enrolment._replace(finding_lost=len(unseen) > 1), unseen, finished=False)


def _enrol(table: TableState, enrolment: Enrolment, uid: str) -> SessionEvents:
    """A new tag takes the place of the token's old one, unless the game has several such pieces."""
    tags, token = table.journal.tokens, Token(uid, enrolment.game, str(enrolment.tokens[0]))
    if tags.lines_of(uid).get(token.game, token.line) != token.line:
        return _refuse(table, enrolment, events.TagTaken())
    copies = set_asked_for(enrolment).copies
    if copies > 1:
        tags.add([token])
    else:
        tags.replace(token)
    has_room = _tag_count(table, token.game, enrolment.tokens[0]) < copies and not enrolment.replacing_lost
    return _go_on(table, enrolment, enrolment.tokens if has_room else enrolment.tokens[1:], finished=True)


def _tag_count(table: TableState, game: str, token: Move) -> int:
    return sum((tag.game, tag.line) == (game, str(token)) for tag in table.journal.tokens.all())


def _go_on(
    table: TableState, enrolment: Enrolment, tokens: tuple[Move, ...], *, finished: bool
) -> SessionEvents:
    if not tokens:
        table.snapshot = table.snapshot._replace(enrolment=None)
        return (events.EnrolmentEnded(finished),)
    enrolment = enrolment._replace(tokens=tokens, refusal=None)
    has_one = not enrolment.replacing_lost and _tag_count(table, enrolment.game, tokens[0]) > 0
    wants_more = has_one and set_asked_for(enrolment).copies > 1
    table.snapshot = table.snapshot._replace(enrolment=enrolment._replace(wants_more=wants_more))
    return (events.EnrolmentAdvanced(),)
