"""Games and boards as the JSON that the page draws. It holds only what a player at the table can see."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import islice

from pi_companion.boards.board import Board, Space
from pi_companion.boards.files import shown_title
from pi_companion.games.game import AnyGame
from pi_companion.games.messages import SMALL_MAP, Message, Wording
from pi_companion.games.moves import Throw
from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.games.tabletop import Choice
from pi_companion.games.way_words import SIGNPOST_NOUNS
from pi_companion.languages import N_, marked_among
from pi_companion.referee.referee import Referee
from pi_companion.session import computer_seats
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import announcer
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.gallery import gallery_of
from pi_companion.show.words import NO_OUT_OF_REACH
from pi_companion.web.pictures import picture_name

Json = dict[str, object]
_EARLIER_MOVES = 8
_ON_PAGE = {NO_OUT_OF_REACH: N_("No move gets you that just now.")}


def said(catalogue: Catalogue, message: Message) -> Json:
    rule, picture = catalogue.wording(message).rule, catalogue.picture(message)
    ruling = catalogue.game.words.rulings.get(rule) if catalogue.game else None
    return {
        "title": catalogue.title(message),
        "text": catalogue.text(message),
        "speech": catalogue.announcement(message),
        "picture": "where" if picture == SMALL_MAP else picture_name(catalogue.game, picture),
        "seat": message.seat,
        "place": message.place,
        "origin": message.origin,
        "why": ruling and {"rule": rule, **ruling._asdict()},
        "onPage": _on_page(catalogue, message),
    }


def _on_page(catalogue: Catalogue, message: Message) -> Json | None:
    """The words for a page that has controls of its own, where they differ from the box's."""
    wording = catalogue.wording(message)
    texts = {**_ON_PAGE, **(catalogue.game.words.on_page if catalogue.game else {})}
    if wording not in texts:
        return None
    reworded = message._replace(wording=Wording(wording.title, texts[wording]))
    return {"text": catalogue.text(reworded), "speech": catalogue.announcement(reworded)}


def offered(catalogue: Catalogue, choices: Sequence[Choice]) -> list[Json]:
    """One level of a list. An entry with no line leads to further steps."""
    return [
        {**said(catalogue, choice.label), "why": None, "line": str(choice.move or "")} for choice in choices
    ]


def _every_step(catalogue: Catalogue, choices: Iterable[Choice]) -> list[Json]:
    listed = list(choices)
    entries = zip(offered(catalogue, listed), listed, strict=True)
    return [{**entry, "steps": _every_step(catalogue, choice.steps())} for entry, choice in entries]


def _lists(catalogue: Catalogue, referee: Referee) -> list[Json]:
    """The knob's lists, one inside another."""
    reports = referee.reports()
    first = referee.game.tabletop.choices(referee.phase, referee.state, reports) if reports else ()
    return _every_step(catalogue, first)


def board_key(setup: Setup) -> str | None:
    """Changes with the board, so that a page knows when to fetch it again."""
    return f"{zlib.crc32(setup.board.text.encode()):08x}" if setup.board else None


def drawn(board: Board) -> Json:
    game = GAMES[board.game]
    return {
        "name": shown_title(board.name),
        "namesPrinted": board.names_printed,
        "colours": {"ground": game.art.ground, "lines": game.art.lines},
        "spaces": [
            space._asdict() | _look(game, space) | _names(game, space) for space in board.spaces.values()
        ],
        "lines": board.lines(),
    }


def _look(game: AnyGame, space: Space) -> Json:
    """The tracer's colour for its kind, and a picture if the small map gives it one."""
    brushes = game.boards.tracing.brushes if game.boards else ()
    colour = next((brush.colour for brush in brushes if brush.kind == space.kind and not brush.seats), None)
    shown = space.holds or space.kind
    pictured = {shown, f"tiny-{shown}"} <= gallery_of(game.name).own_pictures.keys() and not space.seats
    is_named = game.words.place_name(space) is not None
    return {"colour": colour, "picture": picture_name(game, shown) if pictured and is_named else None}


def _names(game: AnyGame, space: Space) -> Json:
    return {
        "landmark": marked_among(game.boards.tracing.landmarks if game.boards else (), space.landmark),
        "signpost": SIGNPOST_NOUNS.get(f"signpost.{space.signpost}", ""),
    }


def face(game: AnyGame, shows: str) -> Json:
    """One face of a die, or one section of a spinner."""
    return {"shows": shows, "name": game.words.nouns.get(shows, shows), "picture": picture_name(game, shows)}


def position(referee: Referee, catalogue: Catalogue) -> Json:
    """Where a game stands."""
    game, turns = referee.game, referee.turns
    facts = list(game.tabletop.whereabouts(referee.state))
    return {
        "name": game.name,
        "title": game.words.title,
        "board": board_key(referee.setup),
        "over": referee.over,
        "next": turns.next,
        "actor": turns.actor,
        "winner": turns.winner,
        "chance": "spin" if game.rules.spinner else "roll",
        "sections": [face(game, shows) | {"size": size} for shows, size in game.spinner(referee.setup.board)],
        "last": _last_throw(referee),
        "players": [_player(referee, catalogue, seat, facts) for seat in turns.order],
        "house": [
            said(catalogue, holds() if referee.setup.house.get(rule, game.rules.house[rule]) else does_not())
            for rule, (holds, does_not) in game.words.house.items()
        ],
        "ranking": [said(catalogue, each) for each in announcer.ranking(referee)] if referee.over else [],
        "supply": [said(catalogue, fact) for fact in facts if not fact.seat],
        "markers": [
            marker._asdict() | {"picture": picture_name(game, marker.what)}
            for marker in game.tabletop.markers(referee.state)
        ],
    }


def _last_throw(referee: Referee) -> Json | None:
    for step in referee.steps():
        if isinstance(step.move, Throw):
            return {"seat": step.before.state.turns.next, **_thrown(referee.game, step.move)}
    return None


def _thrown(game: AnyGame, throw: Throw) -> Json:
    return {"line": str(throw), "faces": [face(game, shows) for shows in throw.faces]}


def _player(referee: Referee, catalogue: Catalogue, seat: str, facts: list[Message]) -> Json:
    return {
        "seat": seat,
        "name": catalogue.name(seat),
        "sittingOut": seat in referee.turns.sitting_out,
        "progress": catalogue.text(referee.game.tabletop.progress(referee.state, seat).message),
        "facts": [said(catalogue, fact) for fact in facts if fact.seat == seat],
    }


def what_next(current: CurrentGame, catalogue: Catalogue) -> Json:
    """What may be done to a game, and what led up to it."""
    referee, game = current.referee, current.referee.game
    earlier = (announcer.caused_by(game, step) for step in islice(referee.steps(), 1, 1 + _EARLIER_MOVES))
    return {
        "prompt": None if referee.over else said(catalogue, announcer.prompt(current)),
        "choices": [] if computer_seats.has_the_choice(current) else _lists(catalogue, referee),
        "throws": [_thrown(game, move) for move in referee.legal() if isinstance(move, Throw)],
        "needsResult": computer_seats.needs_result(current),
        "computers": dict(current.cast.computers),
        "toCarryOut": bool(computer_seats.to_carry_out(current)),
        "computerChooses": computer_seats.is_choosing(current),
        "canHelp": computer_seats.person_may_want_help(current),
        "begun": referee.last is not None,
        "earlier": [said(catalogue, message) for messages in earlier for message in reversed(messages)],
    }
