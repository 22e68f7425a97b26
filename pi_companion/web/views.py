"""A game as the JSON that the page draws. It holds only what a player at the table can see."""

import zlib
from collections.abc import Iterable
from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from pi_companion.games.game import AnyGame
from pi_companion.games.messages import Message, Role
from pi_companion.games.moves import Throw
from pi_companion.games.tabletop import Choice
from pi_companion.referee.referee import Referee
from pi_companion.session import computer_seats
from pi_companion.session.events import Played
from pi_companion.session.snapshot import Snapshot
from pi_companion.show import narration, prompts
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.ending import ranking
from pi_companion.show.gallery import picture_name
from pi_companion.show.goals import goals
from pi_companion.show.ways import way_on_map

_EARLIER_MOVES = 8


class Why(Struct):
    rule: str
    text: str
    source: str


class PageWords(Struct):
    text: str
    speech: str


class Said(Struct, rename="camel"):
    role: Role
    title: str
    text: str
    speech: str
    picture: str
    seat: str | None
    place: str | None
    origin: str | None
    why: Why | None
    #: The words for a page that has controls of its own, where they differ from the box's.
    on_page: PageWords | None


class ChoiceView(Said):
    #: A choice with no line leads to further steps.
    line: str
    steps: list["ChoiceView"]
    #: Its mark on the map, if its words point there.
    way: str


class Face(Struct):
    shows: str
    name: str
    picture: str


class SectionView(Struct):
    face: Face
    size: float


class ThrowView(Struct):
    seat: str | None
    line: str
    faces: list[Face]


class MarkerView(Struct):
    what: str
    at: str
    owner: str | None
    picture: str


class PlayerView(Struct, rename="camel"):
    seat: str
    name: str
    sitting_out: bool
    progress: str
    #: The score, where it is one number.
    number: int | None
    facts: list[Said]


class PositionView(Struct, rename="camel"):
    """Where a game stands."""

    name: str
    title: str
    #: Changes with the board, so that a page knows when to fetch it again.
    board: str | None
    over: bool
    next: str | None
    actor: str | None
    winner: str | None
    chance: Literal["roll", "spin"]
    sections: list[SectionView]
    last: ThrowView | None
    players: list[PlayerView]
    house: list[Said]
    ranking: list[Said]
    supply: list[Said]
    markers: list[MarkerView]


class GameView(PositionView):
    """The game on the table: also what may be done to it, and what led up to it."""

    id: int | None
    key: str
    #: The players to whom the latest tap can be given, and the questions about a tap that was missed.
    tap_owners: list[str]
    mends: list[Said]
    prompt: Said | None
    choices: list[ChoiceView]
    throws: list[ThrowView]
    computers: dict[str, str]
    to_carry_out: bool
    computer_chooses: bool
    can_help: bool
    begun: bool
    earlier: list[Said]


def said(catalogue: Catalogue, message: Message) -> Said:
    ruling = catalogue.game.words.rulings.get(message.rule) if catalogue.game else None
    on_page = catalogue.on_page(message)
    return Said(
        role=message.role,
        title=catalogue.title(message),
        text=catalogue.text(message),
        speech=catalogue.announcement(message),
        picture=picture_name(catalogue.game, catalogue.picture(message), message.other or message.seat),
        seat=message.seat,
        place=message.place,
        origin=message.origin,
        why=Why(message.rule, ruling.text, ruling.source) if ruling else None,
        on_page=PageWords(catalogue.text(on_page), catalogue.announcement(on_page)) if on_page else None,
    )


def offered(catalogue: Catalogue, choice: Choice, steps: Iterable[Choice] = ()) -> ChoiceView:
    """A choice with the given steps under it, and every step under those."""
    label = replace(said(catalogue, choice.suggestion), why=None)
    below = [offered(catalogue, step, step.steps()) for step in steps]
    return ChoiceView(**asdict(label), line=str(choice.move or ""), steps=below, way=way_on_map(choice.label))


def _lists(catalogue: Catalogue, referee: Referee) -> list[ChoiceView]:
    """The knob's lists, one inside another."""
    reports = referee.reports()
    first = referee.game.tabletop.choices(referee.phase, referee.state, reports) if reports else ()
    return [offered(catalogue, choice, choice.steps()) for choice in first]


def _face(game: AnyGame, shows: str) -> Face:
    return Face(shows, game.words.nouns.get(shows, shows), picture_name(game, shows))


def _thrown(game: AnyGame, seat: str | None, throw: Throw) -> ThrowView:
    return ThrowView(seat, str(throw), [_face(game, shows) for shows in throw.faces])


def _last_throw(referee: Referee) -> ThrowView | None:
    """None once a turn has begun with the family's own die, whose result the box was not told."""
    step = referee.turn_start
    if step is None or not isinstance(step.move, Throw):
        return None
    return _thrown(referee.game, step.before.state.turns.next, step.move)


def _player(referee: Referee, catalogue: Catalogue, seat: str, facts: list[Message]) -> PlayerView:
    standing = referee.game.tabletop.standing(referee.state, seat)
    progress = catalogue.text(standing.message)
    own = [said(catalogue, fact) for fact in facts if fact.seat == seat and fact != standing.message]
    return PlayerView(
        seat, catalogue.name(seat), seat in referee.turns.sitting_out, progress, standing.number, own
    )


def position(referee: Referee, catalogue: Catalogue) -> PositionView:
    game, turns, board = referee.game, referee.turns, referee.setup.board
    facts = list(game.tabletop.whereabouts(referee.state))
    return PositionView(
        name=game.name,
        title=referee.title,
        board=f"{zlib.crc32(board.text.encode()):08x}" if board else None,
        over=referee.over,
        next=turns.next,
        actor=turns.actor,
        winner=turns.winner,
        chance="spin" if game.rules.spinner else "roll",
        sections=[SectionView(_face(game, shows), size) for shows, size in game.spinner(board)],
        last=_last_throw(referee),
        players=[_player(referee, catalogue, seat, facts) for seat in turns.order],
        house=[said(catalogue, goal) for goal in goals(game, referee.setup)]
        + [
            said(catalogue, holds() if referee.setup.house.get(rule, game.rules.house[rule]) else does_not())
            for rule, (holds, does_not) in game.words.house.items()
        ],
        ranking=[said(catalogue, each) for each in ranking(referee)] if referee.over else [],
        supply=[said(catalogue, fact) for fact in facts if not fact.seat],
        markers=[
            MarkerView(what, at, owner, picture_name(game, what, owner))
            for what, at, owner in game.tabletop.markers(referee.state)
        ],
    )


def on_the_table(snapshot: Snapshot) -> GameView | None:
    if (current := snapshot.game) is None:
        return None
    referee, game, catalogue = current.referee, current.referee.game, Catalogue.of(current)
    in_the_news = [event.step for event in snapshot.news if isinstance(event, Played)]
    untold = (step for step in referee.steps() if step not in in_the_news)
    earlier = (narration.tell(current, step) for step in islice(untold, _EARLIER_MOVES))
    return GameView(
        **asdict(position(referee, catalogue)),
        id=current.id,
        key=snapshot.game_key,
        tap_owners=list(current.tap.others if current.tap else ()),
        mends=[said(catalogue, mend.question) for mend in current.mends],
        prompt=None if referee.over else said(catalogue, prompts.prompt(current)),
        choices=[]
        if computer_seats.has_the_choice(current) or current.doubtful_tap or current.mends
        else _lists(catalogue, referee),
        throws=[_thrown(game, referee.turns.next, move) for move in referee.throws_to_offer()],
        computers=dict(current.cast.computers),
        to_carry_out=computer_seats.needs_hands(current),
        computer_chooses=computer_seats.is_choosing(current),
        can_help=computer_seats.person_may_want_help(current),
        begun=referee.last is not None,
        earlier=[said(catalogue, message) for messages in earlier for message in reversed(messages)],
    )
