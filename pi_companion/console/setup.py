"""Before a game: which game, which board, which seats and in what order."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations

from pi_companion.console import enrolment, settings, words
from pi_companion.console.casting import Casting, is_cast, lacks_tokens
from pi_companion.console.menu import Entry, SetupMenu, back, command_entry, entry
from pi_companion.console.self_test import SelfTest
from pi_companion.console.state import ConsoleState
from pi_companion.errors import UserError
from pi_companion.games import words as shared
from pi_companion.games.computer_words import I_PLAY
from pi_companion.games.game import AnyGame
from pi_companion.games.messages import Message, quoted
from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.seats import SEATS
from pi_companion.session import commands
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.scene import Seats

MOST_PUT_ASIDE = 12
_LEVELS = {
    "easy": words.COMPUTER_EASY,
    "normal": words.COMPUTER_NORMAL,
    "hard": words.COMPUTER_HARD,
}
#: The level of each seat that the box plays.
Computers = Mapping[str, str]


def _seated(
    console: ConsoleState, label: Message, seats: tuple[str, ...], choose: Callable[[], object]
) -> Entry:
    return Entry(lambda: replace(console.scene(label), art=Seats(seats)), choose)


def _new_game_entries(console: ConsoleState) -> list[Entry]:
    return [
        entry(
            console,
            words.SETUP_GAME(item=name, text=quoted(game.words.title)),
            partial(_choose_board, console, game),
            game,
        )
        for name, game in GAMES.items()
    ]


def _carry_on_entries(console: ConsoleState) -> list[Entry]:
    """The games that were left unfinished, the latest first."""
    entries, on_the_table = [], console.snapshot.game.id if console.snapshot.game else None
    for saved in console.session.library.unfinished_games(MOST_PUT_ASIDE):
        if saved.id != on_the_table:
            players = ", ".join(map(Catalogue(names=saved.cast.names).name, saved.seats))
            label = words.CARRY_ON(item=GAMES[saved.game].words.title, text=players)
            entries.append(
                _seated(
                    console, label, saved.seats, partial(console.session.handle, commands.TakeUp(saved.id))
                )
            )
    return entries


def open_games(console: ConsoleState) -> None:
    console.open(
        SetupMenu(console, [*_new_game_entries(console), *_carry_on_entries(console), back(console)])
    )


def welcome(console: ConsoleState) -> SetupMenu:
    """With no game on the table."""
    first = []
    if latest := console.session.library.latest_game():
        label = words.SETUP_AGAIN(text=quoted(GAMES[latest.game].words.title))
        first = [_seated(console, label, latest.seats, partial(console.session.handle, commands.PlayAgain()))]
    elif not console.snapshot.preferences.self_tested:
        first = [entry(console, words.SETUP_SELF_TEST(), lambda: console.open(SelfTest(console)))]
    unfinished = _carry_on_entries(console)
    return SetupMenu(console, [*unfinished[:1], *first, *_new_game_entries(console), *unfinished[1:]])


def _choose_board(console: ConsoleState, game: AnyGame) -> None:
    without_map = partial(_choose_seat, console, Setup(game.name, ()), {})
    if not game.boards:
        without_map()
        return
    entries = [entry(console, words.SETUP_NO_MAP(), without_map)]
    for name, title in console.session.library.board_titles(game).items():
        label = words.SETUP_OUR_BOARD() if title is None else words.SETUP_MAP(text=title)
        entries.append(entry(console, label, partial(_load_board, console, game, name)))
    console.open(SetupMenu(console, [*entries, back(console)]))


def _load_board(console: ConsoleState, game: AnyGame, name: str) -> None:
    try:
        board = console.session.library.board(game, name)
    except UserError:
        console.show(console.scene(words.BOARD_REFUSED()))
    else:
        _choose_seat(console, Setup(game.name, (), board), {})


class _SeatMenu(SetupMenu):
    def lamp(self) -> str | None:
        return self.entries[self.index].scene().seat


def _choose_seat(console: ConsoleState, setup: Setup, computers: Computers) -> None:
    free = [seat for seat in SEATS if seat not in setup.seats]
    if not free:
        _get_ready(console, setup, computers)
        return
    game = GAMES[setup.game]
    question = words.SETUP_NEXT_SEAT if setup.seats else game.words.first_seat
    entries = [
        entry(
            console,
            question(seat),
            partial(_choose_seat, console, setup._replace(seats=(*setup.seats, seat)), computers),
            game,
        )
        for seat in free
    ]
    if setup.seats and game.computer:
        entries.append(
            entry(console, words.COMPUTER_JOIN(), partial(_choose_level, console, setup, computers))
        )
    if len(setup.seats) >= 2:
        entries.append(_everyone_entry(console, setup, computers))
    computer_came_last = any(seat in computers for seat in setup.seats[-1:])
    console.open(_SeatMenu(console, [*entries, back(console)], len(entries) - 1 if computer_came_last else 0))


def _choose_level(console: ConsoleState, setup: Setup, computers: Computers) -> None:
    """The box takes a free seat, and if it can, one with which the game could start."""
    free = [seat for seat in SEATS if seat not in setup.seats]
    seat = next(
        (seat for seat in free if GAMES[setup.game].rules.allows_seats((*setup.seats, seat))), free[0]
    )
    seated = setup._replace(seats=(*setup.seats, seat))
    computer = GAMES[setup.game].computer
    levels = computer.levels_on(setup.board) if computer else ()

    def choose(level: str) -> None:
        _choose_seat(console, seated, {**computers, seat: level})

    if len(levels) == 1:
        choose(levels[0])
        console.show(console.scene(I_PLAY(seat)))
        return
    entries = [entry(console, _LEVELS[level](seat), partial(choose, level)) for level in levels]
    console.open(_SeatMenu(console, [*entries, back(console)]))


def _everyone_entry(console: ConsoleState, setup: Setup, computers: Computers) -> Entry:
    """If so few may not have those seats, it offers the ones that they may."""
    allows, count = GAMES[setup.game].rules.allows_seats, len(setup.seats)
    label = words.SETUP_EVERYONE()
    if not allows(setup.seats):
        seats = next(filter(allows, combinations(SEATS, count)))
        computers = {
            new: computers[old] for old, new in zip(setup.seats, seats, strict=True) if old in computers
        }
        setup = setup._replace(seats=seats)
        label = words.OTHER_SEATS(
            number=count, text=tuple(shared.PLACE_NOUN(item=seat) for seat in setup.seats)
        )
    return _seated(console, label, setup.seats, partial(_get_ready, console, setup, computers))


class _ReadyMenu(enrolment.TokensMenu, SetupMenu):
    """The last list before a game. It has the steps in their order, and rests on the next one to take."""


def _get_ready(console: ConsoleState, setup: Setup, computers: Computers) -> None:
    def add_tokens() -> None:
        menu.index = entries.index(begin)
        enrolment.enrol_missing(console, game)

    game, known = GAMES[setup.game], console.snapshot.preferences
    casting = Casting(console, game, setup.seats, partial(_get_ready, console, setup, computers))
    start = commands.StartGame(setup, computers=computers)
    cast = entry(console, words.CAST(), casting.open)
    add = entry(console, words.ADD_TOKENS(), add_tokens)
    teach = command_entry(console, words.SETUP_TEACH(), start._replace(guided=True))
    play = _seated(console, words.SETUP_PLAY(), setup.seats, partial(console.session.handle, start))

    untagged, is_new = console.session.library.untagged(game), game.name not in known.played
    can_add = bool(untagged) and console.can_read_tags
    should_add = can_add and (is_new if untagged == game.tokens else lacks_tokens(known, game, untagged))
    steps = ((cast, game.characters), (add, can_add), (teach, game.tabletop.lessons), (play, True))
    entries = [step for step, is_offered in steps if is_offered]
    begin = teach if is_new and teach in entries else play
    due = cast if not is_cast(known, game, setup.seats) else add if should_add else begin

    menu = _ReadyMenu(console, [*entries, *settings.house_entries(console, game), back(console)], add)
    menu.index, menu.takes_tags = entries.index(due), can_add
    console.drop(_ReadyMenu)
    console.open(menu)
