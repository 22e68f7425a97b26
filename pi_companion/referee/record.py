"""The game record: a whole game as plain text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pi_companion.boards.board import Board
from pi_companion.errors import UserError, did_you_mean
from pi_companion.games.goals import Goal
from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.referee.cast import LEVELS, Cast, clean_name
from pi_companion.seats import SEATS

MAX_BYTES = 2 * 1024 * 1024
#: The longest game that the box plays, undos included. A record that is only read may be longer.
MAX_MOVES = 10_000
_CAST_WORDS = ("name", "character", "computer")
HEADER_WORDS = ("game", "players", "board", "house", "needs", "gets", *_CAST_WORDS)
_ESCAPE = "\x1b"
_YES_NO = {"yes": True, "no": False}


class NumberedLine(NamedTuple):
    number: int
    text: str


class Record(NamedTuple):
    setup: Setup
    cast: Cast
    lines: list[NumberedLine]


def write_record(setup: Setup, cast: Cast, lines: Iterable[str], board: str) -> str:
    header = [
        f"game {setup.game}",
        *([f"board {board}"] if board else []),
        f"players {' '.join(setup.seats)}",
    ]
    header += [f"house {rule} {'yes' if on else 'no'}" for rule, on in setup.house.items()]
    for seat, (needs, gets) in setup.goals.items():
        header += [f"needs {seat} {needs}"] * (needs > 0) + [f"gets {seat} {gift}" for gift in gets]
    for word, labels in zip(_CAST_WORDS, cast.of(setup.seats), strict=True):
        header += [f"{word} {seat} {label}" for seat, label in labels.items()]
    return "".join(f"{line}\n" for line in (*header, *lines))


def parse_record(text: str, source: str, find_board: Callable[[str], Board]) -> Record:
    """Reads the header, and leaves the other lines for the referee to judge."""
    header = _Header(source)
    lines: list[NumberedLine] = []
    for number, raw in enumerate(text.split("\n"), start=1):
        line = NumberedLine(number, raw.partition("#")[0].strip())
        if not line.text:
            continue
        if _ESCAPE in line.text:
            raise header.error(line, "This line has a terminal's colour codes in it. Remove them.")
        word, *rest = line.text.split(None, 1)
        if lines or (word := word.lower().removesuffix(":")) not in HEADER_WORDS:
            lines.append(line)
        else:
            header.entries[word].append(NumberedLine(number, "".join(rest)))
    header.ends_at = lines[0] if lines else NumberedLine(1, "")
    setup = header.setup(find_board)
    return Record(setup, header.cast(setup.seats), lines)


class _Header:
    def __init__(self, source: str) -> None:
        self.source = source
        self.entries: dict[str, list[NumberedLine]] = {word: [] for word in HEADER_WORDS}
        self.ends_at = NumberedLine(1, "")

    def error(self, line: NumberedLine, problem: str) -> UserError:
        return UserError(f"{self.source}:{line.number}: {problem}")

    def single(self, word: str) -> NumberedLine | None:
        lines = self.entries[word]
        if len(lines) > 1:
            raise self.error(lines[1], f'There is already a "{word}" line. Keep one of them.')
        return lines[0] if lines else None

    def required(self, word: str, example: str) -> NumberedLine:
        if line := self.single(word):
            return line
        before = f' before "{self.ends_at.text[:40]}"' if self.ends_at.text else ""
        raise self.error(
            self.ends_at, f'The record needs a "{word}" line{before}. Add one, such as "{example}".'
        )

    def setup(self, find_board: Callable[[str], Board]) -> Setup:
        line = self.required("game", "game giants")
        game = line.text.lower()
        if game not in GAMES:
            raise self.error(line, f'I do not know the game "{game[:40]}".{did_you_mean(game[:40], GAMES)}')
        seats = self.seats(game)
        return Setup(game, seats, self.board(game, find_board), self.house(game), self.goals(game, seats))

    def seats(self, game: str) -> tuple[str, ...]:
        line = self.required("players", "players red green")
        seats = tuple(re.findall(r"[^\s,;]+", line.text.lower()))
        for seat in seats:
            self.check_seat(line, seat)
        if len(set(seats)) < len(seats) or len(seats) < 2:
            raise self.error(line, "A game has 2 to 4 players. List each seat once, in playing order.")
        if not GAMES[game].rules.allows_seats(seats):
            wording = GAMES[game].words.wrong_seats
            raise self.error(
                line, f"{wording.text} Printed rule ({wording.rule})." if wording.rule else wording.text
            )
        return seats

    def check_seat(self, line: NumberedLine, seat: str) -> None:
        if seat not in SEATS:
            raise self.error(line, f'"{seat[:40]}" is not a seat.{did_you_mean(seat[:40], SEATS)}')

    def board(self, game: str, find_board: Callable[[str], Board]) -> Board | None:
        example = "board my-board.toml"
        line = self.required("board", example) if GAMES[game].needs_board else self.single("board")
        if line is None:
            return None
        try:
            board = find_board(line.text.strip('"'))
        except UserError as error:
            raise self.error(line, str(error)) from None
        if board.game != game:
            raise self.error(line, f'That board is for "{board.game}", not "{game}". Name another board.')
        return board

    def house(self, game: str) -> dict[str, bool]:
        known, house = GAMES[game].rules.house, {}
        for line in self.entries["house"]:
            rule, _, answer = " ".join(line.text.lower().split()).partition(" ")
            if rule not in known:
                hint = did_you_mean(rule[:40], known) if known else " It has none, so remove this line."
                raise self.error(line, f'"{rule[:40]}" is not a house rule of this game.{hint}')
            if answer not in _YES_NO:
                raise self.error(line, f'Write "house {rule} yes" or "house {rule} no".')
            house[rule] = _YES_NO[answer]
        return house

    def goals(self, game: str, seats: tuple[str, ...]) -> dict[str, Goal]:
        shortcuts, goals = GAMES[game].rules.shortcuts, defaultdict[str, Goal](Goal)
        for line, seat, count in self.of_players("needs", seats, range(1, shortcuts.most_needed + 1)):
            if goals[seat].needs:
                raise self.error(line, f'There is already a "needs {seat}" line. Keep one of them.')
            goals[seat] = goals[seat]._replace(needs=int(count))
        for _, seat, gift in self.of_players("gets", seats, shortcuts.gifts):
            goals[seat] = goals[seat]._replace(gets=tuple(dict.fromkeys((*goals[seat].gets, gift))))
        return dict(goals)

    def of_players(
        self, word: str, seats: tuple[str, ...], values: Iterable[object]
    ) -> Iterator[tuple[NumberedLine, str, str]]:
        """Each line that gives a player one of these values, with the seat and the value."""
        allowed = list(map(str, values))
        for line in self.entries[word]:
            seat, _, value = " ".join(line.text.lower().split()).partition(" ")
            if not allowed:
                raise self.error(line, f'This game takes no "{word}" line. Remove it.')
            self.check_seat(line, seat)
            if seat not in seats:
                raise self.error(line, f'"{seat}" is not playing. Name one of: {", ".join(seats)}.')
            if value not in allowed:
                raise self.error(line, f'After "{word} {seat}", write one of: {", ".join(allowed)}.')
            yield line, seat, value

    def cast(self, seats: tuple[str, ...]) -> Cast:
        names, characters = self.by_seat("name", clean_name), self.by_seat("character", clean_name)
        computers = self.by_seat("computer", _level)
        if set(seats) <= computers.keys():
            raise self.error(
                self.entries["computer"][-1], "The box cannot play every seat. Remove one computer line."
            )
        return Cast(names, characters, computers).of(seats)

    def by_seat(self, word: str, clean: Callable[[str], str]) -> dict[str, str]:
        labels = {}
        for line in self.entries[word]:
            seat, _, label = " ".join(line.text.split()).partition(" ")
            self.check_seat(line, seat.lower())
            try:
                labels[seat.lower()] = clean(label)
            except UserError as error:
                raise self.error(line, str(error)) from None
        return labels


def _level(text: str) -> str:
    if text.lower() not in LEVELS:
        raise UserError(f'"{text[:40]}" is not a level.{did_you_mean(text[:40].lower(), LEVELS)}')
    return text.lower()
