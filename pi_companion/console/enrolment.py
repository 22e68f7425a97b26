"""The menus and screens for teaching the box which tag is which token."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import Entry, Menu, back, entry
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.game import AnyGame
from pi_companion.games.messages import quoted
from pi_companion.games.registry import GAMES
from pi_companion.games.tabletop import TokenSet
from pi_companion.session import commands
from pi_companion.session.snapshot import Enrolment
from pi_companion.session.tokens import set_asked_for
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.scene import Scene


def open_tokens(console: ConsoleState) -> None:
    on_the_table = console.referee.game if console.snapshot.game else None
    games = sorted(
        (game for game in GAMES.values() if game.tokens), key=lambda game: game is not on_the_table
    )
    entries = [
        entry(
            console,
            words.TOKENS_GAME(item=game.name, text=quoted(game.words.title)),
            partial(_open_game, console, game),
            game,
        )
        for game in games
    ]
    console.open(Menu(console, [*entries, back(console)]))


class _AfreshQuestion(Menu):
    def __init__(self, console: ConsoleState, game: AnyGame) -> None:
        def afresh() -> None:
            console.drop(_AfreshQuestion)
            console.session.handle(commands.ForgetTokens(game.name))
            enrol_missing(console, game)

        super().__init__(console, [back(console), entry(console, words.TOKENS_AFRESH_SURE(), afresh)])


def add_entry(console: ConsoleState, game: AnyGame) -> Entry:
    return entry(console, words.ADD_TOKENS(), partial(enrol_missing, console, game))


class TokensMenu(Menu):
    """A list that offers to add a game's tokens. Whoever taps one too soon is asked for the first."""

    takes_tags = True

    def __init__(self, console: ConsoleState, game: AnyGame, entries: Sequence[Entry]) -> None:
        super().__init__(console, entries)
        self._game = game

    def tap(self, uid: str) -> None:
        enrol_missing(self.console, self._game)


def _open_game(console: ConsoleState, game: AnyGame) -> None:
    entries = [
        entry(console, words.TOKENS_REPLACE(), partial(_choose_lost, console, game)),
        entry(console, words.TOKENS_AFRESH(), lambda: console.open(_AfreshQuestion(console, game))),
    ]
    console.open(TokensMenu(console, game, [add_entry(console, game), *entries, back(console)]))


def enrol_missing(console: ConsoleState, game: AnyGame) -> None:
    """Once every token has a tag, asks for more of those that come in several pieces."""
    several = tuple(token for alike in game.tabletop.tokens if alike.copies > 1 for token in alike.tokens)
    if missing := console.session.library.untagged(game) or several:
        console.session.handle(commands.Enrol(game.name, missing))
    else:
        console.show(console.scene(words.TOKENS_COMPLETE()))


def _choose_lost(console: ConsoleState, game: AnyGame) -> None:
    def choose(alike: TokenSet) -> None:
        console.session.handle(commands.Enrol(game.name, alike.tokens, replacing_lost=True))

    entries = [
        entry(
            console,
            words.TOKENS_LOST(item=Catalogue(game).picture(each.label), text=(each.label,)),
            partial(choose, each),
            game,
        )
        for each in game.tabletop.tokens
    ]
    console.open(Menu(console, [*entries, back(console)]))


class Enrolling(Mode):
    """Shows which token the session is asking for. A push skips the ones like it."""

    stops_the_game = True

    def __init__(self, console: ConsoleState) -> None:
        super().__init__(console)
        self.replacing_lost = self._enrolment.replacing_lost

    @property
    def _enrolment(self) -> Enrolment:
        assert self.console.snapshot.enrolment is not None
        return self.console.snapshot.enrolment

    def scene(self) -> Scene:
        enrolment = self._enrolment
        game, alike = GAMES[enrolment.game], set_asked_for(enrolment)
        if enrolment.finding_lost:
            picture, number = Catalogue(game).picture(alike.label), len(enrolment.tokens) - 1
            return self.console.scene(words.TOKENS_TAP_OTHERS(item=picture, number=number), game)
        counted = len(alike.tokens) > 1 and not enrolment.replacing_lost
        if enrolment.wants_more:
            wording = words.ANY_MORE
        elif enrolment.replacing_lost:
            wording = words.TOKENS_TAP_NEW
        else:
            wording = words.TOKENS_TAP_EACH if counted else words.TOKENS_TAP
        request = wording(alike.label.seat, item=Catalogue(game).picture(alike.label), text=(alike.label,))
        position = (alike.tokens.index(enrolment.tokens[0]), len(alike.tokens)) if counted else None
        return replace(self.console.scene(request, game), position=position)

    def push(self) -> None:
        self.console.session.handle(commands.SkipTokens())

    def die(self) -> None:
        self.console.session.handle(commands.StopEnrolling())

    leave = die
